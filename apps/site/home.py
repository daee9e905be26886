"""The home page, live or on the static site."""

from birdtable.core.engine import GAMES
from birdtable.explorer.games.saved_game import PAGES
from birdtable.explorer.learn.course import CHECK
from birdtable.explorer.learn.steps import steps
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


def home_page(words: Words, on_site: bool, plays: bool = True) -> str:
    """`plays` is false for a static site that was built with no engine."""
    template = "apps/site/static_home" if on_site else "apps/site/home"
    courses = {game: [*steps(game), CHECK] for game in GAMES}
    for_teachers = "/teachers" if on_site else "/probability"
    return render(template, words, route="/", courses=courses, resumable=PAGES, plays=plays, for_teachers=for_teachers)
