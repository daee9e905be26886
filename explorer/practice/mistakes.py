"""The reader's own mistakes in the finished games of My games, and the days on which they come back.

A mistake is due at once, and again on the day after each try. It is learned when it is answered rightly on a later day
than the game and the last try. docs/storage.md describes what is kept.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple
from zlib import crc32

from birdtable.core import BadInput, Record, position
from birdtable.explorer.games.library import MISTAKES, Library
from birdtable.explorer.games.saved_game import Listing, SavedGame, game_key
from birdtable.explorer.games.settings import Settings
from birdtable.explorer.practice import castle, forgotten
from birdtable.explorer.practice.puzzle import Puzzle
from birdtable.explorer.ui.stored import Format, Latest, Stored, Want
from birdtable.explorer.ui.words import Words

FORMAT = Format("birdtable-mistakes/1")
FINDERS = {"wire": (forgotten.bad_moves, forgotten.again), "castle": (castle.bad_moves, castle.again)}
"""By game: what finds the mistakes of a record, and what makes a puzzle of one."""
GAMES_AT_ONCE = 3
"""Reviewing a game is slow, so a large library is searched a few games at a time."""
MOST_DUE = 10
"""The games with a mistake that is due, of which the browser sends so many at a time."""


class Mistake(NamedTuple):
    game: Listing
    name: str  # the move's number and a checksum of the moves so far, which tells the lines of a game apart
    last: date  # of the game, or of the last try
    due: date | None  # None once it is learned

    @property
    def number(self) -> int:
        return int(self.name.partition("-")[0])

    @property
    def id(self) -> str:
        return f"{self.game.game}-{self.game.id}-{self.name}"


def _name(record: Record, number: int) -> str:
    return f"{number}-{crc32(' '.join(record.moves[:number]).encode()):08x}"


def _key(game: Listing) -> str:
    return MISTAKES + game.key


def _unsearched_games(game: str) -> Latest:
    return Latest(game_key(game, ""), GAMES_AT_ONCE, without=MISTAKES)


def _with_mistakes(game: str, label: str, last_label: str = "", most: int = 0) -> Latest:
    return Latest(MISTAKES + game_key(game, ""), most, label, last_label, is_counted=True)


def _due_by(game: str, day: date, most: int = 0) -> Latest:
    return _with_mistakes(game, "due ", f"due {day}", most)


def wants(stored: Stored, today: date, linked_id: str) -> Iterator[Want]:
    """The latest games, the next to search, those with a mistake due, and the one that a link names."""
    for game in FINDERS:
        yield from (Latest(game_key(game, ""), MOST_DUE), _unsearched_games(game))
        yield from (_due_by(game, today, MOST_DUE), _due_by(game, date.max), _with_mistakes(game, "learned"))
    if linked := re.fullmatch(r"([a-z]+)-([\w-]+)-\d+-[0-9a-f]{8}", linked_id):
        yield game_key(*linked.groups())
    for key in stored:
        if "/game-" in key:
            yield from (key.removeprefix(MISTAKES), MISTAKES + key.removeprefix(MISTAKES))


class Counts(NamedTuple):
    due: int
    waiting: int  # due now or later
    learned: int


class Mistakes:
    def __init__(self, stored: Stored) -> None:
        self.stored, self.library = stored, Library(stored)
        self._by_game: dict[Listing, dict[str, Mistake]] = {}  # the latest game first
        self._unsearched: list[Listing] = []
        for game in self.library.listed():
            entry = stored.read(_key(game), FORMAT)
            self._by_game[game] = {mistake.name: mistake for mistake in _read(game, entry.get("mistakes"))}
            if entry.get("changed") != game.changed and game.game in FINDERS:
                self._unsearched.append(game)
        for key in [key for key in stored if key.startswith(MISTAKES) and "/game-" in key]:
            if key.removeprefix(MISTAKES) not in stored:  # an earlier release has deleted its game
                del stored[key]

    def all(self) -> list[Mistake]:
        return [mistake for mistakes in self._by_game.values() for mistake in mistakes.values()]

    def due(self, today: date) -> list[Mistake]:
        return [mistake for mistake in self.all() if mistake.due and mistake.due <= today]

    def counts(self, today: date) -> Counts:
        """Of all the games, those that the browser has not sent too."""
        unsent, learned = self.stored.unsent, sum(mistake.due is None for mistake in self.all())
        return Counts(
            len(self.due(today)) + sum(unsent(_due_by(game, today, MOST_DUE)) for game in FINDERS),
            len(self.all()) - learned + sum(unsent(_due_by(game, date.max)) for game in FINDERS),
            learned + sum(unsent(_with_mistakes(game, "learned")) for game in FINDERS),
        )

    def search(self, today: date) -> None:
        """Look through some more of the games that are new or have changed: at least until a mistake is due."""
        searched = 0
        while self._unsearched and (searched < GAMES_AT_ONCE or not self.due(today)):
            game = self._unsearched.pop(0)
            try:
                finished = _finished(self.library.load(game.key))
            except BadInput:  # My games tells of a game that cannot be read
                finished = []
            self._search_game(game, finished, today)
            searched += 1
        for name in FINDERS:
            if searched and not self._unsearched:
                self.stored.ask_again(_unsearched_games(name))
            if len(self.due(today)) < 2 and self.stored.unsent(due := _due_by(name, today, MOST_DUE)):
                self.stored.ask_again(due)

    def _search_game(self, game: Listing, finished: list[Record], today: date) -> None:
        played = min(date.fromtimestamp(game.changed / 1000), today)
        find, _ = FINDERS[game.game]
        names = [
            _name(record, number)
            for record in finished
            for number, seat in find(record)
            if seat in Settings.of(record).people
        ]
        known = self._by_game[game]
        self._by_game[game] = {name: known.get(name, Mistake(game, name, played, played)) for name in names}
        self._write(game)

    def puzzle(self, mistake: Mistake, words: Words) -> tuple[Puzzle, Record] | None:
        """The puzzle and its game; None, and the mistake is dropped, if the game no longer has that move."""
        find, again = FINDERS[mistake.game.game]
        with suppress(BadInput):
            for record in _finished(self.library.load(mistake.game.key)):
                is_same = _name(record, mistake.number) == mistake.name
                if is_same and any(bad.number == mistake.number for bad in find(record)):
                    return again(record, mistake.number, words), record
        del self._by_game[mistake.game][mistake.name]
        self._write(mistake.game)
        return None

    def count(self, id: str, is_right: bool, today: date) -> Mistake | None:
        """Note a try, and return the mistake as it now stands; None if another tab has deleted its game."""
        mistake = next((each for each in self.all() if each.id == id), None)
        if mistake:
            is_learned = is_right and (mistake.due is None or today > mistake.last)
            mistake = mistake._replace(last=today, due=None if is_learned else today + timedelta(days=1))
            self._by_game[mistake.game][mistake.name] = mistake
            self._write(mistake.game)
        return mistake

    def _write(self, game: Listing) -> None:
        mistakes = self._by_game[game].values()
        days = {each.name: {"last": str(each.last), "due": each.due and str(each.due)} for each in mistakes}
        changed = None if game in self._unsearched else game.changed
        self.stored.write(_key(game), FORMAT, {"changed": changed, "mistakes": days})


def _finished(saved: SavedGame) -> list[Record]:
    """A finished game still counts once "try again" has made it one of the lines."""
    return [record for record in (saved.record, *saved.lines) if position(record).end]


def _read(game: Listing, written: object) -> Iterator[Mistake]:
    """The stored mistakes that can be read."""
    for name, days in written.items() if isinstance(written, dict) else ():
        with suppress(KeyError, TypeError, ValueError):
            due = None if days["due"] is None else date.fromisoformat(days["due"])
            mistake = Mistake(game, name, date.fromisoformat(days["last"]), due)
            if mistake.number > 0:
                yield mistake
