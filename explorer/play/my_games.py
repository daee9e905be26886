"""My games: every game that this browser keeps, to resume, review, rename, download, delete or back up."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from birdtable.core import BadInput, dumps
from birdtable.core.engine import GAMES
from birdtable.explorer.games.library import MISTAKES, STORAGE, Library, index_key
from birdtable.explorer.games.names import read_names
from birdtable.explorer.games.old_scores import adopt_old_scores, old_scores
from birdtable.explorer.games.saved_game import Listing
from birdtable.explorer.play.game_card import Card, card_of
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Download, Query, Scene, Screen
from birdtable.explorer.ui.stored import Latest, Stored, Want
from birdtable.explorer.ui.text import without_controls
from birdtable.explorer.ui.words import Words

PAGE_SIZE = 24
MOST_UNDATED = 500
_KINDS = [f"{game}/{kind}-" for game in GAMES for kind in ("game", "unreadable")]
_RESTORE_OUTCOMES = ("begun", "progress", "nothing-new", "unreadable", "one-game", "newer", "too-big", "no-room")


class Deleted(NamedTuple):
    """A game that can be put back until the page is left."""

    listing: Listing
    title: str
    texts: dict[str, str]


class MyGames(Screen):
    storage = STORAGE
    styles = ("play/my_games",)
    scripts = ("play/revealing", "play/backup")

    def __init__(self, words: Words, query: Query) -> None:
        self.words, self.library = words, Library(Stored())
        self.newer_pages: list[int] = []  # for each page before the one on show, the date of its last game
        self.deleted: dict[str, Deleted] = {}
        self.renaming, self.typed, self.problem = "", dict[str, str](), ""  # the game's key, and its form
        self.last_touched = ""  # the key of the game that takes the keyboard's focus when its buttons change
        self.said = self.backup_note = ""

    @property
    def _before(self) -> int | None:
        """The page on show has the games that changed before this."""
        return self.newer_pages[-1] if self.newer_pages else None

    def wants(self, stored: Stored) -> Iterator[Want]:
        """A page of games, all those that have no date, and their practice records, which Undo must put back too."""
        yield from old_scores(stored)
        yield from map(index_key, GAMES)
        for kind in _KINDS:
            yield from (Latest(kind, PAGE_SIZE + 1, before=self._before), Latest(kind, 0, is_counted=True))
        listed = Library(stored).listed()
        if any(not each.changed for each in listed):
            yield from (Latest(kind, MOST_UNDATED, before=1) for kind in _KINDS)
        yield from (MISTAKES + each.key for each in listed)

    def _older(self) -> list[Listing]:
        """The games of this page and some of the next, with those that were just deleted."""
        games = [*self.library.listed(), *(each.listing for each in self.deleted.values())]
        older = [each for each in games if self._before is None or each.changed < self._before]
        return sorted(older, key=lambda each: -each.changed)

    def _page(self) -> list[Listing]:
        """The games on show. A page runs on until the date changes, since the next page is found by date."""
        older = self._older()
        return [each for each in older if each.changed >= older[:PAGE_SIZE][-1].changed]

    def _turn_page(self) -> None:
        if len(self._older()) > len(page := self._page()):
            self.newer_pages.append(page[-1].changed)

    def open(self, stored: Stored) -> None:
        adopt_old_scores(stored)
        self.library = Library(stored)
        self.deleted = {key: each for key, each in self.deleted.items() if key not in stored}

    def act(self, act: str, value: str) -> Download | None:
        self.said = self.backup_note = ""
        listing = next((each for each in self.library.listed() if each.key == value), None)
        card = card_of(listing, self.library, self.words) if listing else None
        if card or value in self.deleted:
            self.last_touched = value
        if act == "download" and card:
            return self._download(card)
        if act == "delete" and card:
            self.deleted[value] = Deleted(card.listing, card.title, self.library.delete(value))
            self.said = self.words("games.deleted", title=card.title)
        elif act == "restore" and value in self.deleted:
            self.library.stored.update(self.deleted.pop(value).texts)
        elif act == "rename" and card and card.record:
            names = {f"name-{seat}": name for seat, name in enumerate(card.record.players, 1)}
            self.renaming, self.typed, self.problem = value, {"title": card.record.title, **names}, ""
        elif act in self.typed:
            self.typed[act] = without_controls(value, " ")
        elif act == "save":
            self._save_names()
        elif act == "cancel":
            self.renaming = ""
        elif act == "restored":
            self.said = self.backup_note = self._tell_restored(value)
        elif act == "more":
            self._turn_page()
        elif act == "newer":
            del self.newer_pages[-1:]
        return None

    def _tell_restored(self, outcome: str) -> str:
        """backup.js sends one of `_RESTORE_OUTCOMES`, or "games" and their number."""
        if games := re.fullmatch("games ([0-9]{1,9})", outcome):
            return self.words("games.backup.games", n=int(games[1]))
        return self.words(f"games.backup.{outcome}") if outcome in _RESTORE_OUTCOMES else ""

    def _download(self, card: Card) -> Download:
        listing = card.listing
        if card.record is None:
            text = self.library.stored[listing.key]
            return Download(f"{listing.game}-{listing.id}.txt", text.encode(errors="replace"))
        name = listing.id if listing.seed is None else listing.seed
        return Download(f"{listing.game}-{name}.json", dumps(card.record).encode())

    def _save_names(self) -> None:
        if self.renaming not in self.library.stored:
            return
        title, *typed_names = self.typed.values()
        try:
            saved, names = self.library.load(self.renaming), read_names(typed_names)
        except BadInput as error:
            self.problem = self.said = explain_on_page(error, self.words)
            return
        record, *lines = (replace(each, players=names, title=title.strip()) for each in (saved.record, *saved.lines))
        self.library.keep(replace(saved, record=record, lines=tuple(lines)))
        self.renaming = ""

    def scene(self) -> Scene:
        page, unsent = self._page(), (self.library.stored.unsent(Latest(kind, 0, is_counted=True)) for kind in _KINDS)
        count = len(self.library.listed()) + sum(unsent)
        shown = [self.deleted.get(each.key) or card_of(each, self.library, self.words) for each in page]
        has_older = len(self._older()) > len(page)
        html = render("play/my_games", self.words, screen=self, cards=shown, count=count, has_older=has_older)
        return Scene(html, say=self.said)
