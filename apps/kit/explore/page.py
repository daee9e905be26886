"""The top and the end of an exploration's page."""

from functools import cached_property

import marimo as mo
from markupsafe import Markup

from birdtable.apps.kit.explore.cells import is_served
from birdtable.apps.kit.explore.pieces import ENGLISH, code_html
from birdtable.apps.kit.page import Page
from birdtable.apps.marimo_internals.runtime import cell_code
from birdtable.explorer.ui.command import command
from birdtable.explorer.ui.html import render, style_sheets
from birdtable.explorer.ui.pages import PAGES
from birdtable.explorer.ui.words import SOURCE

NAMES = tuple(route.removeprefix("/explore/") for route in PAGES if route.startswith("/explore/"))
"""Our own explorations, each at `/explore/NAME`."""

STYLES = ("apps/marimo_internals/exploration", "apps/kit/source", "apps/kit/explore/page")


class Exploration:
    """Marks a notebook as an exploration. As the first cell's output, it gives the page its look and its top bar."""

    def __init__(self, title: str, route: str = "") -> None:
        self.title, self.route = title, route

    @cached_property
    def _page(self) -> Page:
        return Page(self.route)

    def _display_(self) -> mo.Html:
        words = self._page.words
        self._header = self._page.header(self.title)
        self._header.lang = SOURCE  # of the page as a whole
        top = Markup('<div class="explore-top" lang="{}"><style>{}</style>{}').format(
            words.lang,
            style_sheets(*STYLES),
            Markup(mo.as_html(self._header).text),
        )
        if words.lang != SOURCE:
            top += Markup('<p class="explore-note">{}</p>').format(words("explore.in-english"))
        return mo.Html(f"{top}</div>")

    def imports(self) -> mo.Html | None:
        """The notebook's setup cell, folded away, for a reader who does not have the editor."""
        if mo.app_meta().mode not in ("run", "script") or not (code := cell_code("setup")):
            return None
        folded = Markup('<details class="shown imports"><summary>{}</summary>{}</details>')
        return mo.Html(str(folded.format(ENGLISH("explore.imports"), code_html(code))))

    def end(self) -> mo.Html | None:
        """The last cell's output: on a served page, how to get a copy of it, and links to the other explorations."""
        if not is_served():
            return None
        return mo.Html(
            str(render("apps/kit/explore/end", self._page.words, route=self.route, others=NAMES, program=command()))
        )
