"""The first scene of a live page, drawn for a visitor who has nothing saved."""

from typing import NamedTuple

from markupsafe import Markup

from birdtable.apps.kit.shipped import shipped_script
from birdtable.explorer import lessons
from birdtable.explorer.old_lessons.screen import LessonScreen
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.host import shell
from birdtable.explorer.ui.pages import PAGES
from birdtable.explorer.ui.scene import Query, Screen
from birdtable.explorer.ui.stored import Stored
from birdtable.explorer.ui.words import Words

_LESSONS = {lessons.route(number): number for number in lessons.NUMBERS}


class FirstScene(NamedTuple):
    html: Markup  # with its styles and art
    storage: str  # the screen's: a browser that keeps anything there opens on another scene
    seed: str  # the page must then open on the same deal


def _screen(route: str, words: Words, query: Query) -> Screen | None:
    if PAGES[route].screen:
        return PAGES[route].make_screen(words, query)
    if route in _LESSONS and not query("stage") and not query("projector"):  # a later stage may be slow to draw
        return LessonScreen(shipped_script(_LESSONS[route], words), query)
    return None


def _room_for(figure: Figure) -> Markup:
    """An empty picture of a chart's size. Drawing the chart would take longer than all the rest."""
    spec = figure.drawing.spec
    if "container" in (spec["width"], spec["height"]):
        return Markup()
    padding = spec.get("padding", 0)
    sides = padding if isinstance(padding, dict) else dict.fromkeys(("left", "right", "top", "bottom"), padding)
    width, height = spec["width"] + sides["left"] + sides["right"], spec["height"] + sides["top"] + sides["bottom"]
    return Markup('<svg viewBox="0 0 {} {}"></svg>').format(width, height)


def first_scene(route: str, words: Words, query: Query) -> FirstScene | None:
    """None for a page that does not open on a screen."""
    if not (screen := _screen(route, words, query)):
        return None
    screen.open(Stored())
    scene = screen.scene()
    html = Markup('{}<div class="paper stage">{}</div>').format(Markup(shell(screen.styles)), scene.filled(_room_for))
    return FirstScene(html, screen.storage, scene.address.get("seed") or "")
