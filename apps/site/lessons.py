"""The lessons on the static site: their list, and each one's page, worksheet and key."""

from functools import cache

from birdtable.apps.kit.shipped import listing, shipped_script
from birdtable.apps.site.links import file_name
from birdtable.explorer.exhibits.deck import deck
from birdtable.explorer.old_lessons.handout import handout
from birdtable.explorer.old_lessons.paper import paper
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


def index(words: Words, on_site: bool) -> str:
    return render(
        "apps/site/lessons" if on_site else "lessons/index", words, route="/probability", lessons=listing(words)
    )


@cache
def site_files(words: Words) -> dict[str, str]:
    files = {}
    for lesson in listing(words):
        script = shipped_script(lesson.number, words)
        files[file_name(lesson.route)] = handout(script, on_site=True)
        files[f"worksheet-{lesson.number}.html"] = paper(script)
        files[f"key-{lesson.number}.html"] = paper(script, key=True)
    return files | {"deck.html": deck(words)}
