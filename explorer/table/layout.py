"""A position while someone taps it in. It may be unfinished or impossible, and every change can be undone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from functools import partial
from random import Random
from typing import Any

from markupsafe import Markup

from birdtable.core import BadInput, Record, position
from birdtable.core.engine import GAMES
from birdtable.core.reading import LONGEST_NAME, as_count, as_list, as_mapping, as_text
from birdtable.explorer.games.names import default_names, number_namesakes
from birdtable.explorer.games.option import changed_texts, describe, rules_from
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.presses import Acts, number
from birdtable.explorer.ui.stored import Format
from birdtable.explorer.ui.words import Words

LAYOUT_FORMAT = Format("birdtable-layout/1")
Snapshot = Mapping[str, Any]
"""A layout as plain data: `players`, `rules` and `setup` as in a record, and `under_way`."""


def layout_key(game: str, page: str) -> str:
    """Where the browser keeps the layout of a page."""
    return f"{game}/layout-{page}"


class Layout(ABC):
    """What the games' layouts share: the players, the options, whose turn it is, and undo.

    A game's own lists have an entry for every seat there can be, so that removing a player loses nothing.
    """

    game: str

    def __init__(self, words: Words, sets_hidden_cards: bool = False) -> None:
        self.words, self.sets_hidden_cards = words, sets_hidden_cards
        self.most_players = GAMES[self.game].SEATS[-1]
        self.typed_names = [""] * self.most_players
        self.usual_names = list(default_names(words))  # those that a blank stands for
        self.players, self.next = GAMES[self.game].SEATS[0], 1
        self.options = TAUGHT[self.game].OPTIONS
        self.rules: dict[str, Any] = {}
        self.under_way = False  # False for a fresh deal, which needs fewer controls
        self.selections = 0  # how often a place was chosen by hand: each time, the keys take the focus
        self.history: list[tuple[Snapshot, Any]] = []
        self.cursor: Any = None  # where the next card goes
        self.read_setup({})

    @abstractmethod
    def setup(self) -> dict[str, Any]:
        """The cards as a record's `setup`, less `next`."""

    @abstractmethod
    def read_setup(self, setup: Mapping[str, Any]) -> None:
        """Take the cards of a `setup` that may be unfinished, and put the cursor on the first gap."""

    @abstractmethod
    def missing(self) -> str:
        """What is still to be tapped in, or an empty string."""

    @abstractmethod
    def find_gap(self) -> None:
        """Put the cursor where a card is missing, or nowhere."""

    @abstractmethod
    def card_acts(self) -> Acts: ...

    @abstractmethod
    def fill_at_random(self, rng: Random) -> None:
        """Deal whatever is missing."""

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def cards_html(self, odds: bool = False) -> Markup:
        """The cards and the keys that set them. With `odds`, which need a good position, those stand on the cards."""

    @abstractmethod
    def details_html(self) -> Markup:
        """The controls that only a game under way needs."""

    @property
    def names(self) -> tuple[str, ...]:
        typed = (" ".join(name.split()) for name in self.typed_names[: self.players])
        names = tuple(name or usual for name, usual in zip(typed, self.usual_names, strict=False))
        if number_namesakes(names) == names:
            return names
        return number_namesakes(tuple(name[: LONGEST_NAME - len(" (1)")] for name in names))

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    def record(self) -> Record:
        first = self.next if self.under_way and self.next in self.seats else 1
        return Record(self.game, self.names, self.setup() | {"next": first}, deepcopy(self.rules))

    def problem(self) -> str:
        """Why this is no position yet, or an empty string."""
        if missing := self.missing():
            return missing
        try:
            position(self.record())
        except BadInput as error:
            return self.explain(error)
        return ""

    def checked_record(self) -> Record:
        """The record, or `BadInput` with the problem."""
        if problem := self.problem():
            raise BadInput("table.not-yet", problem=problem)
        return self.record()

    def explain(self, error: BadInput) -> str:
        return explain_on_page(error, self.words, self.names)

    def snapshot(self) -> Snapshot:
        setup = self.setup() | {"next": self.next}
        players = self.typed_names[: self.players]
        return {"players": players, "rules": deepcopy(self.rules), "setup": setup, "under_way": self.under_way}

    def restore(self, snapshot: object) -> None:
        """Raises `BadInput` for data that is no snapshot, and may then have taken part of it."""
        fields = as_mapping(snapshot, "")
        names, setup = as_list(fields.get("players"), ""), as_mapping(fields.get("setup"), "")
        self.players = as_count(len(names), "", GAMES[self.game].SEATS[0], self.most_players)
        self.typed_names[: self.players] = [as_text(name, "")[:LONGEST_NAME] for name in names]
        self.rules = self._read_rules(as_mapping(fields.get("rules"), ""))
        self.next = as_count(setup.get("next", 1), "", 1, self.most_players)
        self.under_way = fields.get("under_way") is True
        self.read_setup(setup)

    def _read_rules(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Each option by itself: whether they go together is part of `problem`."""
        try:
            return rules_from(self.options, changed_texts(self.options, given))
        except (TypeError, AttributeError, ValueError):
            raise BadInput("page.nonsense") from None

    @property
    def option_texts(self) -> dict[str, str]:
        return changed_texts(self.options, self.rules)

    def show(self, record: Record, names: Sequence[str]) -> None:
        """Lay out the position at which a record begins."""
        state = position(record.upto(0))
        setup = GAMES[self.game].setup_of(state, None, reveal=True)
        self.restore({"players": names, "rules": state.rules._asdict(), "setup": setup, "under_way": True})

    def acts(self) -> Acts:
        changes: Acts = {
            "players": self._set_players,
            **{f"setup-{name}": partial(self._set_option, name) for each in self.options for name in each.usual_texts},
            "next": lambda seat: setattr(self, "next", number(seat, self.seats)),
            "clear": self._clear,
            "fill": lambda _: self.fill_at_random(Random()),
            **self.card_acts(),
        }
        return {
            **{act: partial(self._undoably, change) for act, change in changes.items()},
            **{f"name-{seat}": partial(self._set_name, seat) for seat in self.seats},
            "undo": self._undo,
        }

    def _undoably(self, change: Callable[[str], object], value: str) -> None:
        before = self.snapshot(), self.cursor
        change(value)
        if self.snapshot() != before[0]:
            self.history.append(before)

    def _undo(self, _: str) -> None:
        if not self.history:
            raise BadInput("table.nothing-to-undo")
        names = list(self.typed_names)
        snapshot, cursor = self.history.pop()
        self.restore(snapshot)
        self.typed_names, self.cursor = names, cursor

    def _clear(self, _: str) -> None:
        self.next = 1
        self.read_setup({})

    def _set_name(self, seat: int, name: str) -> None:
        self.typed_names[seat - 1] = name[:LONGEST_NAME]

    def _set_players(self, count: str) -> None:
        self.players = number(count, GAMES[self.game].SEATS)
        self.find_gap()

    def _set_option(self, field: str, text: str) -> None:
        self.rules = rules_from(self.options, self.option_texts | {field: text})

    def players_html(self) -> Markup:
        changed = describe(self.options, self.rules, self.words)
        return render("table/players", self.words, layout=self, game=GAMES[self.game], changed=changed)
