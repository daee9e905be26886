"""What every notebook starts with: the reader's language, the address's parameters, and the bar at the top."""

from typing import cast

import marimo as mo
import traitlets
from markupsafe import Markup

from birdtable.apps.kit.board import Board
from birdtable.apps.kit.widget import Widget
from birdtable.apps.marimo_internals.page import look
from birdtable.explorer.ui.host import shell
from birdtable.explorer.ui.html import render, scripts
from birdtable.explorer.ui.pages import PAGES
from birdtable.explorer.ui.scene import Screen
from birdtable.explorer.ui.words import Words, choose_language


def header_html(route: str, words: Words, is_editing: bool = False) -> Markup:
    """The bar at the top of a notebook's page, with its styles and art.

    It has no links in the editor, which serves no other page and keeps the language in which it was opened.
    """
    return Markup(shell(["ui/header"])) + render("apps/kit/header", words, route=route, is_editing=is_editing)


class Header(Widget):
    _esm = str(scripts("apps/marimo_internals/page", "ui/languages", "ui/troubles", "apps/kit/header"))
    html = traitlets.Unicode().tag(sync=True)
    lang = traitlets.Unicode().tag(sync=True)
    title = traitlets.Unicode().tag(sync=True)
    look = traitlets.Unicode(str(look())).tag(sync=True)


class Page:
    """The page at a route."""

    def __init__(self, route: str) -> None:
        request = mo.app_meta().request
        self.route = route
        self._query = mo.query_params().to_dict()
        self.words = Words(
            choose_language(self.query("lang"), request.headers.get("accept-language", "") if request else "")
        )

    def query(self, name: str) -> str:
        """A parameter of the address, or "". Anyone can type anything there."""
        value = self._query.get(name, "")
        return value if isinstance(value, str) else value[-1]

    def header(self, title: str = "") -> Header:
        html = str(header_html(self.route, self.words, mo.app_meta().mode == "edit"))
        title = title or (PAGES[self.route].full_title(self.words) if self.route in PAGES else self.route)
        return Header(html=html, lang=self.words.lang, title=f"{title} · Birdtable")

    def screen(self, route: str = "") -> Screen:
        """The logic of this page, or of the one at another route, for this reader and address."""
        screens = {page.route: page for page in PAGES.values() if page.screen}
        if not (page := screens.get(route or self.route)):
            raise ValueError(f"{route or self.route} has no board. These have: {', '.join(screens)}")
        return cast(Screen, page.make_screen(self.words, self.query))

    def board(self, route: str = "") -> Board:
        """The board of this page, or of the one at another route. Make it in a cell that reads nothing that changes."""
        return Board(self.screen(route))
