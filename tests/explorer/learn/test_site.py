"""The static pages, read as their script reads them, against the live screen."""

import json
import re
from copy import copy

import pytest

from birdtable.explorer.learn.course import DEALS_AHEAD, Course
from birdtable.explorer.learn.games import GAMES
from birdtable.explorer.ui.ahead import offered, page_ahead
from birdtable.explorer.ui.pages import PAGES
from birdtable.explorer.ui.stored import Stored
from birdtable.explorer.ui.words import Words

WORDS = Words("ru")
each_game = pytest.mark.parametrize("game", GAMES)


def script(page, id):
    return re.search(rf'id="{id}">(.*?)</script>', page, re.DOTALL)[1]


def without_charts(html):
    return re.sub(r'(data-figure="\w+">)<svg.*?</svg>', r"\1", html, flags=re.DOTALL)


def pressed(course, press):
    """A copy of a course and of its storage, after a press."""
    course = copy(course)
    course.stored = Stored(course.stored)
    course.act(*press)
    return course


@each_game
def test_every_press_on_the_site_gets_the_live_reply(game):
    page = page_ahead(PAGES[f"/{game}/learn"], WORDS)
    site = json.loads(script(page, "scenes"))
    lines, texts = site["lines"], site["texts"]
    assert len(site["starts"]["check"]) == DEALS_AHEAD
    ways = [
        (node, Course(game, WORDS, step, dealer=lambda deal=deal: deal))
        for step, nodes in site["starts"].items()
        for deal, node in enumerate(nodes)
    ]
    seen = {}
    for node, live in ways:
        if node in seen:
            assert seen[node] == live.spot
            continue
        seen[node], (blocks, leads, said, about) = live.spot, site["scenes"][node]
        live.marks = frozenset()
        scene, html = live.scene(), "\n".join(lines[line] for block in blocks for line in site["blocks"][block])
        assert (without_charts(html), texts[said]) == (str(scene.html), scene.say)
        assert (without_charts(html) != html) == bool(scene.figures)
        assert json.loads(texts[about]) == [scene.address, list(live.mark_changes())]
        onward = [tuple(texts[press].split(" ", 1)) for press in leads[::2]]
        assert onward == offered(html, ("go", "export"))
        ways += [(to, pressed(live, press)) for press, to in zip(onward, leads[1::2], strict=True)]
    assert len(seen) == len(site["scenes"])
