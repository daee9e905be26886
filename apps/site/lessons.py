"""The list of lessons; and for the static site, each one's page and worksheet, and the teacher's page and key.

What students are sent to, a lesson or the list, has no link to what is the teacher's.
"""

from collections.abc import Mapping
from pathlib import Path

from birdtable.apps.kit.notebook_errors import errors_of
from birdtable.apps.kit.rehearsal import lesson_script
from birdtable.apps.kit.shipped import Listed, listing
from birdtable.apps.kit.vega import vega_bundle
from birdtable.apps.site.links import VEGA, file_name
from birdtable.core import BadInput
from birdtable.explorer.lessons.deck import deck
from birdtable.explorer.lessons.page import page
from birdtable.explorer.lessons.worksheet import worksheet
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

TEACHERS = "/teachers"
"""The route of the static site's list for teachers, and the start of their lessons' routes."""


def index(words: Words, on_site: bool, own: Mapping[str, Path] | None = None, teachers: str = "") -> str:
    template = "apps/site/lessons" if on_site else "lessons/index"
    return render(template, words, route="/probability", lessons=listing(words, own), teachers=teachers)


def site_files(words: Words, own: Mapping[str, Path] | None = None) -> dict[str, str]:
    """`own` gives a user's notebooks by route. Raises `BadInput` if one cannot run."""
    files = {"probability.html": index(words, True, own), "deck.html": deck(words), VEGA: vega_bundle()}
    files[file_name(TEACHERS)] = index(words, True, own, TEACHERS)
    for lesson in listing(words, own):
        try:
            files |= _files(lesson, words)
        except BadInput as error:
            raise BadInput(error.reason, str(lesson.path), **error.facts) from None
    return files


def _files(lesson: Listed, words: Words) -> dict[str, str]:
    script, sheet, key = lesson_script(lesson.path, words), f"worksheet-{lesson.name}.html", f"key-{lesson.name}.html"
    home = lesson.home._replace(vega_url=VEGA, sheet=sheet)
    teachers_home = home._replace(
        list_route=TEACHERS,
        previous=home.previous and TEACHERS + home.previous,
        following=home.following and TEACHERS + home.following,
        has_article=False,
        has_notes=True,
        key=key,
        for_students=lesson.route,
        has_totals=script.number == 2,  # lesson 3 uses the class's dice too, but needs each roll
    )
    with errors_of(lesson.path):
        return {
            file_name(lesson.route): page(script, home),
            file_name(TEACHERS + lesson.route): page(script, teachers_home),
            sheet: worksheet(script),
            key: worksheet(script, key=True),
        }
