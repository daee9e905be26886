"""The courses as static pages: the live screen, walked through every press that it offers, and written down.

A page holds each distinct line of markup once. Runs of lines make blocks, and a node, which is one spot of the screen,
is a list of blocks with the node that each of its presses leads to. site.js only follows those.
"""

import json
import re
from html import unescape
from typing import Any, Generic, TypeVar

from markupsafe import Markup

from birdtable.explorer.learn import progress
from birdtable.explorer.learn.course import CHECK, Course, Spot, course_styles
from birdtable.explorer.learn.games import GAMES
from birdtable.explorer.learn.task import Press
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

T = TypeVar("T")
DEALS = 20
_PRESS = re.compile(r'data-act="([^"]+)"(?: data-value="([^"]*)")?')
_BLOCK = re.compile(r"\n(?=<(?:div|nav|details|section)\b)")
_NOT_WALKED = ("go", "csv", "export")  # `go` leads to a step's start from anywhere; the others need the live app


class Numbers(dict[T, int], Generic[T]):
    """Gives each new key the next number."""

    def __missing__(self, key: T) -> int:
        self[key] = len(self)
        return self[key]


def offered(html: str) -> list[Press]:
    """The presses that some markup offers within its step."""
    found = dict.fromkeys(_PRESS.findall(html))
    return [(act, unescape(value)) for act, value in found if act not in _NOT_WALKED]


def _with_charts(html: Markup, figures: list[Figure], drawn: dict[str, Markup]) -> str:
    """As `Scene.still`, but no chart is drawn twice."""
    for figure in figures:
        key, slot = repr((figure.name, figure.rows)), Markup('data-figure="{}">').format(figure.name)
        drawn[key] = drawn.get(key) or figure.svg()
        html = html.replace(slot, slot + drawn[key])
    return str(html)


def machine(game: str, words: Words) -> tuple[list[str], dict[str, Any]]:
    """The lines of markup, and all else that the script needs."""
    course, drawn = Course(game, words, dealer=lambda: 0), dict[str, Markup]()
    lines, blocks, said, presses = Numbers[str](), Numbers[tuple[int, ...]](), Numbers[str](), Numbers[str]()
    effects, spots = Numbers[str](), Numbers[Spot]()
    starts = {
        step: [spots[Spot(step, deal=deal)] for deal in range(DEALS if step == CHECK else 1)] for step in course.titles
    }
    nodes: list[list[Any]] = []
    waiting = list(spots)
    for course.spot in waiting:
        scene, leads = course.scene(), []
        for act, value in offered(scene.html):
            if (spot := course.after(act, value)) not in spots:
                waiting.append(spot)
            leads += [presses[f"{act} {value}"], spots[spot]]
        parts = _BLOCK.split(_with_charts(scene.html, list(scene.figures), drawn))
        page = [blocks[tuple(lines[line] for line in part.split("\n"))] for part in parts]
        nodes.append([course.spot.step, page, leads, said[scene.say], effects[json.dumps(course.effect())]])
    tables = {"blocks": list(blocks), "said": list(said), "presses": list(presses), "starts": starts, "nodes": nodes}
    kept = {
        "progress": {"format": progress.FORMAT.name, "key": f"birdtable/{course.storage}/{progress.KEY}"},
        "check": {"format": progress.CHECK_FORMAT.name, "key": f"birdtable/{course.storage}/{progress.CHECK_KEY}"},
    }
    return list(lines), {**kept, **tables, "effects": [json.loads(effect) for effect in effects]}


def site_files(words: Words) -> dict[str, str]:
    files = {}
    for game in GAMES:
        lines, data = machine(game, words)
        files[f"{game}-learn.html"] = str(
            render(
                "learn/site",
                words,
                route=f"/{game}/learn",
                game=game,
                sheets=course_styles(game),
                lines=Markup("\n".join(lines)),
                machine=Markup(json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")),
            )
        )
    return files
