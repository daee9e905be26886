"""The whole static site: every part's pages in every language, with their live addresses turned into file names."""

import re
from collections.abc import Collection, Iterator

from birdtable.apps.site import showcase
from birdtable.explorer.learn import site as courses
from birdtable.explorer.lessons import NUMBERS
from birdtable.explorer.lessons.deck import deck
from birdtable.explorer.lessons.worksheet import find, worksheet
from birdtable.explorer.referee import site as referee
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import LANGUAGES, Words

LIVE = "live.html"
"""Where a link leads whose page needs the live app."""

# A link may stand in JSON, which puts a backslash before its quotes.
_LINK = re.compile(r'(href=\\?")(/[\w/.-]*)\?lang=\w+(?:&amp;)?([^"\\#]*)')
_SWITCH = re.compile(r'(href=\\?")\?lang=(\w+)')


def file_name(route: str) -> str:
    """
    >>> file_name("/"), file_name("/wire/learn"), file_name("/walkthroughs/wire.json")
    ('index.html', 'wire-learn.html', 'walkthroughs-wire.json')
    """
    name = route.strip("/").replace("/", "-") or "index"
    return name if "." in name else f"{name}.html"


def _pages(words: Words) -> Iterator[tuple[str, str]]:
    lessons = [find(number)(words, seed=1) for number in NUMBERS]
    yield "index.html", render("apps/site/static_home", words, route="/")
    yield LIVE, render("apps/site/live", words, route="")
    yield from courses.site_files(words).items()
    yield from referee.site_files(words).items()
    yield file_name(showcase.ROUTE), showcase.index(words)
    for name in showcase.NAMES:
        yield file_name(f"{showcase.ROUTE}/{name}"), showcase.shown(name, words)
    yield "probability.html", render("apps/site/lessons", words, route="/probability", lessons=lessons)
    for number in NUMBERS:
        yield f"worksheet-{number}.html", worksheet(number, words)
        yield f"key-{number}.html", worksheet(number, words, key=True)
    yield "deck.html", deck(words)


def _linked(name: str, text: str, names: Collection[str], words: Words) -> str:
    """A file of one language, whose links lead to the files beside it and to itself in the other languages."""

    def beside(link: re.Match[str]) -> str:
        start, target, query = link[1], file_name(link[2]), link[3]
        return start + (LIVE if target not in names else f"{target}?{query}" if query else target)

    text, switches = _SWITCH.subn(rf"\1../\2/{name}", _LINK.sub(beside, text))
    if not switches:
        return text
    page, end, rest = text.rpartition("</body>")
    return f"{page}{render('apps/site/tail', words)}\n{end}{rest}"


def language_files(words: Words) -> dict[str, str]:
    pages = {name: str(text) for name, text in _pages(words)}
    return {name: _linked(name, text, pages, words) for name, text in pages.items()}


def site() -> dict[str, str]:
    """Path within the site → its text. The same every time."""
    files = {f"{lang}/{name}": text for lang in LANGUAGES for name, text in language_files(Words(lang)).items()}
    return {"index.html": str(render("apps/site/root", Words(), route=""))} | files
