"""Opens the lessons' notebooks with no browser."""

import re
from functools import cache
from html import unescape
from types import SimpleNamespace

from birdtable.apps.kit.lesson_files import LESSONS
from birdtable.apps.kit.running import run_notebook
from birdtable.apps.kit.shipped import shipped_script
from birdtable.explorer.old_lessons.screen import LessonScreen
from birdtable.explorer.ui.words import Words


@cache
def cells(number):
    """All that a lesson's cells define, as attributes."""
    return SimpleNamespace(**run_notebook(LESSONS[number], Words()).names)


def at_address(script, **address):
    return LessonScreen(script, lambda name: "" if address.get(name) is None else str(address[name]))


def opened(number, lang="en", **address):
    return at_address(shipped_script(number, Words(lang)), **address)


def edited(original, folder, *edits):
    """The path of a copy of a notebook in which each (old, new) was replaced, once."""
    source = original.read_text(encoding="utf-8")
    for old, new in edits:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    (path := folder / "mine.py").write_text(source, encoding="utf-8")
    return path


def run(path, lang="en"):
    return SimpleNamespace(**run_notebook(path, Words(lang)).names)


def text(html):
    """What can be read on a page, with single spaces."""
    return " ".join(unescape(re.sub(r"<style.*?</style>|<[^>]*>", " ", str(html), flags=re.DOTALL)).split())


def finished(screen):
    """The scene once any long computation is done."""
    for _ in range(40):
        if (scene := screen.scene()).wait != 1:
            return scene
    raise AssertionError("The stage never stops working.")


def tap(screen, selector_text):
    """Presses the button of the lesson's own whose markup holds this text."""
    buttons = re.findall(r"<button.*?</button>", screen.scene().html, re.DOTALL)
    found = re.search(r'data-act="(\w+)"[^>]* data-value="([^"]*)"', next(b for b in buttons if selector_text in b))
    screen.act(found[1], unescape(found[2]))
