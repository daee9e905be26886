"""The position editor: set up any position, see its odds, play on from it, link to it or export it."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from birdtable.core import BadInput, Record, dumps, observe, position
from birdtable.explorer.games import links
from birdtable.explorer.games.library import STORAGE
from birdtable.explorer.games.names import default_names, names_text, read_names_text
from birdtable.explorer.table.games import TABLE_GAMES, styles_of
from birdtable.explorer.table.layout import LAYOUT_FORMAT, Layout, layout_key
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Download, Query, Scene, Screen
from birdtable.explorer.ui.stored import Stored, Want
from birdtable.explorer.ui.words import Words
from birdtable.explorer.walkthroughs.puzzle import puzzle_file

LONGEST_TITLE = 120
FIRST_DEAL = 1
"""The seed of the cards that it opens on: the same as in the picture that is shown while the page loads."""


class Editor(Screen):
    """`?position=` is the last good position, as all can see it unless more is asked for.

    The browser keeps the whole layout, which may be unfinished, and the one that a link took the place of.
    """

    storage = STORAGE

    def __init__(self, game: str, words: Words, query: Query) -> None:
        self.game, self.words, self.table_game = game, words, TABLE_GAMES[game]
        self.styles = styles_of(game)
        self.scripts = (*self.table_game.scripts, "ui/copy")
        self.stored, self.key, self.layout = Stored(), layout_key(game, "edit"), self._new_layout()
        self.link, self._names = query("position"), query("names")
        self.title, self.notice, self.shows_odds, self.links_hidden_cards = "", "", True, False
        self._displaced: object = None  # the snapshot of the layout that a link took the place of
        self._is_open = False

    def _new_layout(self) -> Layout:
        layout = self.table_game.layout(self.words, sets_hidden_cards=True)
        layout.under_way = True
        layout.fill_at_random(Random(FIRST_DEAL))
        return layout

    def _restored(self, snapshot: object) -> Layout | None:
        with suppress(BadInput):
            layout = self._new_layout()
            layout.restore(snapshot)
            return layout
        return None

    def wants(self, stored: Stored) -> list[Want]:
        return [self.key]

    def open(self, stored: Stored) -> None:
        self.stored = stored
        if self._is_open:
            return
        self._is_open, kept = True, stored.read(self.key, LAYOUT_FORMAT)
        own = self._restored(kept)
        self.layout = own or self.layout
        if own and self.link in ("", kept.get("link")) and not self._names:
            self.link, self.title = str(kept.get("link") or ""), str(kept.get("title") or "")
            self._displace(self._restored(kept.get("displaced")))
            self._renew_link()
        elif self.link:
            self._open_link(own)
        else:
            self._renew_link()

    def _displace(self, layout: Layout | None) -> None:
        """Let Undo bring back the layout that was here before a link."""
        if layout:
            self._displaced = layout.snapshot()
            self.layout.history.append((layout.snapshot(), layout.cursor))

    def _open_link(self, own: Layout | None) -> None:
        try:
            record = links.decode(self.link, default_names(self.words), self.game)
        except BadInput as error:
            self.notice = explain_on_page(error, self.words)
            return
        self._displace(own)
        self.layout.show(record, read_names_text(self._names, [""] * len(record.players)))
        self._keep()

    def _renew_link(self) -> None:
        with suppress(BadInput):  # while the layout is no position, the link stays the last good one
            self.link = links.encode(self.record(), reveal=self.links_hidden_cards)

    def _keep(self) -> None:
        self._renew_link()
        displaced = self._displaced if self.layout.history else None
        about = {"link": self.link, "title": self.title, "displaced": displaced}
        self.stored.write(self.key, LAYOUT_FORMAT, {**self.layout.snapshot(), **about})

    def record(self) -> Record:
        """Raises `BadInput` while the layout is no position."""
        return replace(self.layout.checked_record(), title=self.title.strip())

    def act(self, act: str, value: str) -> Download | None:
        self.notice, download = "", None
        try:
            if act == "download":
                download = Download(f"{self.game}-position.json", dumps(self.record()).encode())
            elif act == "puzzle":
                download = puzzle_file(self.record(), self.words)
            elif act == "odds":
                self.shows_odds = bool(value)
            elif act == "link-hidden":
                self.links_hidden_cards = bool(value)
            elif act == "title":
                self.title = value[:LONGEST_TITLE]
            elif answer := self.layout.acts().get(act):
                answer(value)
        except BadInput as error:
            self.notice = explain_on_page(error, self.words, self.layout.names)
        self._keep()
        return download

    def scene(self) -> Scene:
        words, problem, record = self.words, self.layout.problem(), self.layout.record()
        view = observe(position(record)) if self.shows_odds and not problem else None
        odds = self.table_game.tell_odds(view, record.players, words) if view else ""
        figures = self.table_game.position_figures(view, words) if view else []
        whole = "" if problem else links.encode(record, reveal=True)
        html = render(
            "table/editor",
            words,
            page=self,
            problem=problem,
            odds=odds,
            figures=figures,
            whole=whole,
            has_hidden_cards=whole and whole != links.encode(record),
            names=names_text(record.players),
        )
        said = self.notice or f"{self.layout.prompt()} {problem}"
        return Scene(html, figures, said, {} if problem or self.notice else {"position": self.link, "names": None})
