"""The home page, live or on the static site."""

from birdtable.core.engine import GAMES
from birdtable.explorer.games import library
from birdtable.explorer.learn.course import CHECK
from birdtable.explorer.learn.steps import steps
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


def home_page(words: Words, template: str = "apps/site/home", **values: object) -> str:
    """`template` may be one that extends the live page's, and `values` are for it."""
    courses = {game: [*steps(game), CHECK] for game in GAMES}
    return render(template, words, route="/", courses=courses, resumable=library.PAGES, **values)
