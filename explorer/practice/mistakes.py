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
from birdtable.core.engine import GAMES
from birdtable.explorer.games.library import MISTAKES, Library
from birdtable.explorer.games.saved_game import Listing, SavedGame, game_key
from birdtable.explorer.games.settings import Settings, replay_as_played
from birdtable.explorer.practice.choices import BadChoice, bad_choices, choice_puzzle
from birdtable.explorer.practice.forgotten import Forgotten, forgotten_place
from birdtable.explorer.practice.puzzle import Puzzle
from birdtable.explorer.ui.stored import Format, Latest, Stored, Want
from birdtable.explorer.ui.words import Words

FORMAT = Format("birdtable-mistakes/1")
MOST_OF_A_GAME = 3
"""Only a game's costliest mistakes become puzzles."""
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
    for game in GAMES:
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
        self._found: dict[Listing, dict[str, tuple[Record, BadChoice]]] = {}  # by `_search_game`, which is slow
        for game in self.library.listed():
            entry = stored.read(_key(game), FORMAT)
            self._by_game[game] = {mistake.name: mistake for mistake in _read(game, entry.get("mistakes"))}
            if entry.get("changed") != game.changed:
                self._unsearched.append(game)
        for key in [key for key in stored if key.startswith(MISTAKES) and "/game-" in key]:
            if key.removeprefix(MISTAKES) not in stored:  # an earlier release has deleted its game
                del stored[key]

    def all(self) -> list[Mistake]:
        return [mistake for mistakes in self._by_game.values() for mistake in mistakes.values()]

    def due(self, today: date) -> list[Mistake]:
        return [mistake for mistake in self.all() if mistake.due and mistake.due <= today]

    def counts(self, today: date) -> Counts:
        """How many mistakes are due, unlearned and learned, including those that the browser has not sent."""
        unsent, learned = self.stored.unsent, sum(mistake.due is None for mistake in self.all())
        return Counts(
            len(self.due(today)) + sum(unsent(_due_by(game, today, MOST_DUE)) for game in GAMES),
            len(self.all()) - learned + sum(unsent(_due_by(game, date.max)) for game in GAMES),
            learned + sum(unsent(_with_mistakes(game, "learned")) for game in GAMES),
        )

    @property
    def has_more_to_search(self) -> bool:
        return bool(self._unsearched)

    def search(self, today: date) -> None:
        """Look through a few more of the games that are new or have changed."""
        for game in self._unsearched[:GAMES_AT_ONCE]:
            self._search_game(game, today)
            self.stored.ask_again(_unsearched_games(game.game))

    def _search_game(self, game: Listing, today: date) -> dict[str, tuple[Record, BadChoice]]:
        """Returns its mistakes by name. Any that were kept and are mistakes no longer are dropped."""
        if game not in self._found:
            self._found[game] = {_name(record, bad.number): (record, bad) for record, bad in self._bad_choices(game)}
        found = self._found[game]
        known, played = self._by_game[game], min(date.fromtimestamp(game.changed / 1000), today)
        costliest = sorted(found, key=lambda name: -found[name][1].cost)
        names = [name for rank, name in enumerate(costliest) if rank < MOST_OF_A_GAME or name in known]
        self._by_game[game] = {name: known.get(name, Mistake(game, name, played, played)) for name in names}
        if game in self._unsearched:
            self._unsearched.remove(game)
        self._write(game)
        return found

    def _bad_choices(self, game: Listing) -> Iterator[tuple[Record, BadChoice]]:
        """The people's mistakes that make a fair puzzle. A card that was forgotten on several turns counts once."""
        forgotten = set()
        with suppress(BadInput):  # My games tells of a game that cannot be read
            for record in _finished(self.library.load(game.key)):
                moments = replay_as_played(record)
                for bad in bad_choices(moments, range(1, len(moments)), Settings.of(record).people):
                    card = (place := forgotten_place(bad)) and (bad.view.seat, bad.view.table[place])
                    if card not in forgotten and (card or bad.weighed.is_clear):
                        yield record, bad
                    if card:
                        forgotten.add(card)

    def puzzle(self, mistake: Mistake, today: date, words: Words) -> tuple[Puzzle, Record] | None:
        """The puzzle and its game; None if it has turned out to be no mistake, or the game no longer has that move."""
        is_kept = mistake.name in self._by_game[mistake.game]
        found = self._search_game(mistake.game, today).get(mistake.name) if is_kept else None
        if len(self.due(today)) < 2:
            for game in GAMES:
                self.stored.ask_again(_due_by(game, today, MOST_DUE))
        if found is None:
            return None
        record, bad = found
        if place := forgotten_place(bad):
            return Forgotten(record.upto(bad.number - 1), place, words), record
        return choice_puzzle(record, bad, words), record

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
    """A game's finished records: its own, and those among its other lines."""
    return [record for record in (saved.record, *saved.lines) if position(record).end]


def _read(game: Listing, written: object) -> Iterator[Mistake]:
    """The stored mistakes that can be read."""
    for name, days in written.items() if isinstance(written, dict) else ():
        with suppress(KeyError, TypeError, ValueError):
            due = None if days["due"] is None else date.fromisoformat(days["due"])
            mistake = Mistake(game, name, date.fromisoformat(days["last"]), due)
            if mistake.number > 0:
                yield mistake
