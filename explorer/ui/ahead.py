"""A screen as one HTML file with no Python behind it: every scene that presses can lead to is drawn ahead.

A screen with one scene needs to do nothing for this. One with several gives a `Plan`, and meets `Branching`.
The file holds each distinct line of markup once. Runs of lines make blocks, and a scene is a list of blocks, with the
scene that each of its presses leads to. ahead.js only follows those.
"""

import json
import re
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from html.parser import HTMLParser
from typing import Any, Generic, Protocol, TypeVar

from markupsafe import Markup

from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.pages import Page
from birdtable.explorer.ui.presses import Press
from birdtable.explorer.ui.scene import Scene
from birdtable.explorer.ui.words import Words

T = TypeVar("T")
_BLOCK = re.compile(r"\n(?=<(?:div|nav|details|section)\b)")
"""Where markup is cut, so that scenes can share the parts that they have in common."""

_LINK = re.compile(r'href=(\\?")(/[^?"]*)\?[^"\\]*\1')
"""A link to one of our pages, which may stand in JSON: its quotation mark, and the route."""


@dataclass(frozen=True)
class Plan:
    """What a screen's method `plan` gives."""

    starts: Mapping[str, Sequence[Hashable]] = field(default_factory=dict)  # the spots that the page can open on
    skipped: Collection[str] = ()  # acts that are not followed: the guide answers them, or they need Python
    guide: str = "ui/guide"  # the script that chooses which scene to show
    facts: Mapping[str, Any] = field(default_factory=dict)  # for the guide
    note: Callable[[], Any] = lambda: None  # for the guide too, on the spot in hand
    without_scripts: Markup = field(default_factory=Markup)  # shown to a reader who has them off


class Branching(Protocol):
    """A screen whose scene follows from its `spot` alone."""

    spot: Any

    def after(self, act: str, value: str) -> Hashable:
        """The spot to which a press leads from this one."""

    def scene(self) -> Scene: ...


class _Controls(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.presses: list[Press] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if act := attributes.get("data-act"):
            self.presses.append((act, attributes.get("data-value") or ""))


@lru_cache(maxsize=8192)
def _presses_in(markup: str) -> list[Press]:
    controls = _Controls()
    controls.feed(markup)
    return controls.presses


def offered(html: str, skipped: Collection[str] = ()) -> list[Press]:
    """The presses that some markup offers, once each. The host's own act, `csv`, is none of a screen's.

    >>> offered('<a data-value="Tom &amp; Jo" data-act=name>x</a> data-act="text" <a data-act="go">', ["go"])
    [('name', 'Tom & Jo')]
    """
    lines = (f"{line}>" for line in str(html).split(">\n") if "data-act" in line)  # most recur, and are parsed once
    found = dict.fromkeys(press for line in lines for press in _presses_in(line))
    return [(act, value) for act, value in found if act not in ("csv", *skipped)]


class _Numbers(dict[T, int], Generic[T]):
    """Gives each new key the next number."""

    def __missing__(self, key: T) -> int:
        self[key] = len(self)
        return self[key]


def walk(screen: Branching, plan: Plan) -> dict[str, Any]:
    """Every scene that presses lead to from the plan's starts, as ahead.js reads them."""
    lines, blocks, texts, spots = _Numbers[str](), _Numbers[str](), _Numbers[str](), _Numbers[Hashable]()
    charts: dict[str, Markup] = {}

    def chart(figure: Figure) -> Markup:
        key = repr((figure.name, figure.rows))
        charts[key] = charts.get(key) or figure.svg()
        return charts[key]

    starts = {name: [spots[spot] for spot in each] for name, each in plan.starts.items()}
    scenes, waiting = [], list(spots)
    for screen.spot in waiting:
        scene, leads = screen.scene(), []
        for act, value in offered(scene.html, plan.skipped):
            if (spot := screen.after(act, value)) not in spots:
                waiting.append(spot)
            leads += [texts[f"{act} {value}"], spots[spot]]
        markup = [blocks[block] for block in _BLOCK.split(str(scene.filled(chart)))]
        scenes.append([markup, leads, texts[scene.say], texts[json.dumps([scene.address, plan.note()])]])
    by_lines = [[lines[line] for line in block.split("\n")] for block in blocks]
    return {"lines": list(lines), "blocks": by_lines, "texts": list(texts), "starts": starts, "scenes": scenes}


def page_ahead(page: Page, words: Words, is_alone: bool = False) -> str:
    """The whole file. A screen's only scene stands in it as plain markup, which can be read with scripts off.

    One that `is_alone` has no header, and no link to another page.
    """
    screen = page.make_screen(words, lambda name: "")
    plan = screen.plan() if hasattr(screen, "plan") else Plan()
    only_scene = "" if plan.starts else screen.scene().still()
    written = walk(screen, plan) | {"facts": plan.facts}
    values = {"screen": screen, "plan": plan, "only_scene": only_scene, "written": written}
    html = str(render("ui/ahead", words, route=page.route, title=page.full_title(words), is_alone=is_alone, **values))
    return (
        _LINK.sub(lambda link: f"href={link[1]}#{link[1]}" if link[2] == page.route else "", html) if is_alone else html
    )
