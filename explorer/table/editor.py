"""The position editor: set up any position, see its odds, play on from it, link to it or export it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from birdtable.core import BadInput, Record, dumps, observe, position
from birdtable.explorer.games import links
from birdtable.explorer.games.library import STORAGE
from birdtable.explorer.games.settings import default_names
from birdtable.explorer.table.games import TABLE_GAMES, styles_of
from birdtable.explorer.table.layout import LAYOUT_FORMAT, Layout, layout_key
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Download, Query, Scene
from birdtable.explorer.ui.stored import Stored, Want
from birdtable.explorer.ui.words import Words
from birdtable.explorer.walkthroughs.puzzle import puzzle_file

LONGEST_TITLE = 120
FIRST_DEAL = 1
"""The seed of the cards that it opens on: the same as in the picture that is shown while the page loads."""


class Editor:
    """`?position=` is the last good position. The browser keeps the layout too, which may be unfinished."""

    storage = STORAGE

    def __init__(self, game: str, words: Words, query: Query) -> None:
        self.game, self.words, self.kinds = game, words, TABLE_GAMES[game]
        self.styles: Sequence[str] = styles_of(game)
        self.scripts: Sequence[str] = (*self.kinds.scripts, "ui/copy")
        self.stored, self.key, self.layout = Stored(), layout_key(game, "edit"), self._new_layout()
        self.link, self.title, self.notice, self.shows_odds = query("position"), "", "", True
        self._is_open = False

    def _new_layout(self) -> Layout:
        layout = self.kinds.layout(self.words, sets_hidden_cards=True)
        layout.under_way = True
        layout.fill_at_random(Random(FIRST_DEAL))
        return layout

    def wants(self, stored: Stored) -> list[Want]:
        return [self.key]

    def open(self, stored: Stored) -> None:
        self.stored = stored
        if self._is_open:
            return
        self._is_open, kept, has_kept = True, stored.read(self.key, LAYOUT_FORMAT), False
        with suppress(BadInput):
            layout = self._new_layout()
            layout.restore(kept)
            self.layout, has_kept = layout, True
        if has_kept and self.link in ("", kept.get("link")):
            self.link, self.title = str(kept.get("link") or ""), str(kept.get("title") or "")
        elif self.link:
            self._open_link(keeps_earlier=has_kept)
        self._renew_link()

    def _renew_link(self) -> None:
        if not self.layout.problem():
            self.link = links.encode(self.record(), reveal=True)

    def _open_link(self, keeps_earlier: bool) -> None:
        try:
            record = links.decode(self.link, default_names(self.words), self.game)
        except BadInput as error:
            self.notice = explain_on_page(error, self.words)
            return
        if keeps_earlier:  # so that Undo brings back what was here before the link
            self.layout.history.append((self.layout.snapshot(), self.layout.cursor))
        self.layout.show(record, names=[""] * len(record.players))

    def record(self) -> Record:
        return replace(self.layout.record(), title=self.title.strip())

    def act(self, act: str, value: str) -> Download | None:
        self.notice, download = "", None
        try:
            if act in ("download", "puzzle"):
                download = self._export(act)
            elif act == "odds":
                self.shows_odds = bool(value)
            elif act == "title":
                self.title = value.encode(errors="replace").decode()[:LONGEST_TITLE]
            elif answer := self.layout.acts().get(act):
                answer(value)
        except BadInput as error:
            self.notice = explain_on_page(error, self.words, self.layout.names)
        self._renew_link()
        self.stored.write(self.key, LAYOUT_FORMAT, {**self.layout.snapshot(), "link": self.link, "title": self.title})
        return download

    def _export(self, act: str) -> Download | None:
        self.notice = self.layout.problem()
        if self.notice:
            return None
        if act == "puzzle":
            return puzzle_file(self.record(), self.words)
        return Download(f"{self.game}-position.json", dumps(self.record()).encode())

    def scene(self) -> Scene:
        words, problem, record = self.words, self.layout.problem(), self.record()
        has_odds = self.shows_odds and not problem
        odds = self.kinds.tell_odds(observe(position(record)), record.players, words) if has_odds else ""
        figures = self.kinds.position_figures(observe(position(record)), words) if has_odds else []
        link = "" if problem else self.link
        html = render("table/editor", words, page=self, problem=problem, odds=odds, figures=figures, position=link)
        said = self.notice or f"{self.layout.prompt()} {problem}"
        address = {"position": link} if link and not self.notice else {}
        return Scene(html, figures, said, address)
