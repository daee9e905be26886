"""The whole static site: every part's pages in every language, with their live addresses turned into file names."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from birdtable.apps.kit.explore.document import Drawn, draw
from birdtable.apps.pages import NOTEBOOKS
from birdtable.apps.site import lessons, showcase
from birdtable.apps.site.engine import Engine
from birdtable.apps.site.home import home_page
from birdtable.apps.site.licences import licences
from birdtable.apps.site.links import LIVE, VEGA, file_name, relinked
from birdtable.apps.site.offline import install_files, offline_files
from birdtable.apps.site.screen_page import screen_page
from birdtable.explorer.lessons.page import Home
from birdtable.explorer.ui.ahead import page_ahead
from birdtable.explorer.ui.html import render, scripts
from birdtable.explorer.ui.pages import AHEAD, ENGINE, PAGES, pages_on_site
from birdtable.explorer.ui.words import LANGUAGES, Words

NO_ENGINE = f"{LIVE}?play"
"""Where a link to a screen leads on a site that has no engine. tail.html hides the buttons that lead there."""

_SWITCH = re.compile(r'(href=\\?")\?lang=(\w+)')


@cache
def _explorations() -> list[Drawn]:
    """The explorations, each drawn once for all the languages, since they are in English."""
    return [draw(path) for route, path in NOTEBOOKS.items() if route.startswith("/explore/")]


def _pages(words: Words, plays: bool) -> Iterator[tuple[str, str]]:
    """Every page that is drawn ahead. `plays` says whether the site has the engine, and so the screens."""
    yield from ((file_name(page.route), page.code(words, on_site=True)) for page in PAGES.values() if page.html)
    if not plays:
        yield "index.html", home_page(words, on_site=True, plays=False)
    yield LIVE, render("apps/site/live", words, route="", plays=plays)
    yield from ((file_name(page.route), page_ahead(page, words)) for page in pages_on_site(AHEAD) if page.screen)
    for name in showcase.NAMES:
        yield file_name(f"{showcase.ROUTE}/{name}"), showcase.shown(name, words)
    for exploration in _explorations():
        yield (
            file_name(exploration.route),
            exploration.page(words, Home(vega_url=VEGA, has_header=True, route=exploration.route)),
        )


def _for_any_host(name: str, text: str) -> str:
    """A page that begins by putting right what a host may have made of its address."""
    script = f"{scripts('apps/site/clean_urls')}meetCleanUrls({json.dumps(name == 'index.html')});"
    return text.replace("</title>", f"</title>\n<script>{script}</script>", 1) if name.endswith(".html") else text


def _with_site_links(name: str, text: str, targets: Mapping[str, str], words: Words) -> str:
    """A file of one language, whose links lead to the files beside it and to itself in the other languages."""
    text, switches = _SWITCH.subn(rf"\1../\2/{name}", relinked(text, targets))
    if not switches:
        return text
    page, end, rest = text.rpartition("</body>")
    return f"{page}{render('apps/site/tail', words)}\n{end}{rest}"


def language_files(words: Words, engine: Engine | None = None, own: Mapping[str, Path] | None = None) -> dict[str, str]:
    """The pages of one language, by file name. With no engine there are none for the screens."""
    pages = {name: str(text) for name, text in _pages(words, plays=engine is not None)} | lessons.site_files(words, own)
    targets = {name: name for name in pages}
    screens = {file_name(page.route): page for page in pages_on_site(ENGINE)}
    targets |= {name: name if engine else NO_ENGINE for name in screens}
    if engine:
        pages |= {name: str(screen_page(page, words, engine, targets)) for name, page in screens.items()}
        pages["licences.html"] = str(
            render("apps/site/licences", words, route="", licences=licences(bool(engine.numpy)))
        )
    return {name: _for_any_host(name, _with_site_links(name, text, targets, words)) for name, text in pages.items()}


def site(engine: Engine | None = None, own: Mapping[str, Path] | None = None) -> dict[str, bytes]:
    """Path within the site → its bytes. The same every time. `own` gives a user's lessons by route."""
    languages = {}
    for words in map(Words, LANGUAGES):
        pages = {name: text.encode() for name, text in language_files(words, engine, own).items()}
        languages[words.lang] = pages | install_files(words)
    # In the order of writing: what a page needs is there before the page is, and the service worker comes last.
    return {
        **(engine.files if engine else {}),
        **{f"{lang}/{name}": data for lang, files in languages.items() for name, data in files.items()},
        "index.html": _for_any_host("index.html", str(render("apps/site/root", Words(), route=""))).encode(),
        **offline_files(languages, engine),
    }
