"""Tapping in a position of the Angry Birds Card Game: each castle, front first."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any

from markupsafe import Markup

from birdtable.core import BadInput, observe
from birdtable.core.castle import Rules, State
from birdtable.core.castle.cards import CASTLE_SIZE, DECK, HAND_LIMIT, HAND_SIZE, POWERS, STRUCTURES, UNKNOWN
from birdtable.core.castle.setup import LONGEST_CASTLE, MOST_SKIPS
from birdtable.core.reading import as_count, as_list, one_of
from birdtable.explorer.games.castle.views import Blocks, field
from birdtable.explorer.table.layout import Layout
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.presses import Acts, choice, number

NO_CARD = ""
USUAL_SKIPS = 4
"""The list of turns owed goes up to this, unless a seat owes more."""


class CastleLayout(Layout):
    game = "castle"
    cursor: tuple[int, int] | None  # a seat, and an index in its castle or just past its end

    def read_setup(self, setup: Mapping[str, Any]) -> None:
        def by_seat(key: str, usual: Any) -> list[Any]:
            given = as_list(setup.get(key, []), "")
            return [given[index] if index < len(given) else usual for index in range(self.most_players)]

        castles = by_seat("castles", None)
        self.castles = [[one_of(card, STRUCTURES, "") for card in as_list(cards or [], "")] for cards in castles]
        self.at_king = {seat for seat, cards in enumerate(castles, 1) if cards == [] and self.under_way}
        self.hands = []
        for cards in by_seat("hands", [UNKNOWN] * HAND_SIZE):
            hand = [one_of(card, (*POWERS, UNKNOWN), "") for card in as_list(cards, "")]
            self.hands.append([*hand, *[NO_CARD] * HAND_LIMIT][:HAND_LIMIT])
        self.skips = [as_count(count, "", 0, MOST_SKIPS) for count in by_seat("skips", 0)]
        self.find_gap()

    @property
    def has_powers(self) -> bool:
        return self.rules.get("powers") != "off"

    @property
    def deck(self) -> dict[str, int]:
        return {**DECK, **self.rules.get("deck", {})}

    def setup(self) -> dict[str, Any]:
        unbuilt = self._unbuilt()
        setup: dict[str, Any] = {
            "castles": [None if seat in unbuilt else list(self.castles[seat - 1]) for seat in self.seats]
        }
        if self.has_powers:
            hands = self.hands[: self.players] if self.under_way else [[UNKNOWN] * HAND_SIZE] * self.players
            setup["hands"] = [[card for card in hand if card != NO_CARD] for hand in hands]
        return setup | ({"skips": self.skips[: self.players]} if self.under_way else {})

    @property
    def size(self) -> int:
        """How many cards a fresh castle has."""
        return int(self.rules.get("size", CASTLE_SIZE))

    def _unbuilt(self) -> list[int]:
        """The seats with no cards yet. Under way, that leaves out those of whom it was said that they have none."""
        empty = (seat for seat in self.seats if not self.castles[seat - 1])
        return [seat for seat in empty if not (self.under_way and seat in self.at_king)]

    def missing(self) -> str:
        if self.under_way:
            names = [self.names[seat - 1] for seat in self._unbuilt()]
            return self.words("table.castle.unbuilt", names=self.words.join(names)) if names else ""
        sizes, whole = [len(castle) for castle in self.castles[: self.players]], self.size * self.players
        if max(sizes) > self.size:
            return self.words("table.castle.too-long", seat=self.names[sizes.index(max(sizes))], most=self.size)
        return self.words("table.count", done=sum(sizes), whole=whole) if sum(sizes) < whole else ""

    def find_gap(self, first: int = 1) -> None:
        """Under way a castle may be of any length, so only one that is not begun has a gap."""
        short = (
            self._unbuilt() if self.under_way else [at for at in self.seats if len(self.castles[at - 1]) < self.size]
        )
        seat = min(short, key=lambda at: (at < first, at), default=None)
        self.cursor = (seat, len(self.castles[seat - 1])) if seat else None

    def _gaps(self, seat: int) -> int:
        """How many empty places are drawn behind a castle."""
        size = len(self.castles[seat - 1])
        return int(size < LONGEST_CASTLE) if self.under_way else max(0, self.size - size)

    def card_acts(self) -> Acts:
        return {
            **{f"select-{seat}": partial(self._select, seat) for seat in self.seats},
            "card": self._set_card,
            "no-card": self._remove,
            "hand": self._set_hand_card,
            "hand-size": self._set_hand_size,
            "skips": self._set_skips,
        }

    def _select(self, seat: int, position: str) -> None:
        size = len(self.castles[seat - 1])
        self.cursor = seat, min(number(position, range(1, size + self._gaps(seat) + 1)) - 1, size)
        self.selections += 1

    def _slot(self) -> tuple[int, int]:
        if self.cursor is None:
            raise BadInput("table.choose-a-place")
        return self.cursor

    def _set_card(self, card: str) -> None:
        seat, index = self._slot()
        castle = self.castles[seat - 1]
        is_new = index == len(castle)
        castle[index : index + 1] = [choice(card, STRUCTURES)]
        if self.under_way and is_new and len(castle) < LONGEST_CASTLE:
            self.cursor = seat, len(castle)
        else:
            self.find_gap(first=seat)

    def _remove(self, _: str) -> None:
        """Remove the card at the cursor. At a castle's end there is none, and that says that it is whole."""
        seat, index = self._slot()
        del self.castles[seat - 1][index : index + 1]
        if self.under_way and not self.castles[seat - 1]:
            self.at_king.add(seat)
        self.find_gap(first=seat)

    def _set_hand_card(self, value: str) -> None:
        seat, _, rest = value.partition(" ")
        index, _, card = rest.partition(" ")
        hand = self.hands[number(seat, self.seats) - 1]
        hand[number(index, range(HAND_LIMIT))] = choice(card, (*POWERS, UNKNOWN, NO_CARD))

    def _set_hand_size(self, value: str) -> None:
        seat, _, size_text = value.partition(" ")
        size = number(size_text, range(HAND_LIMIT + 1))
        self.hands[number(seat, self.seats) - 1] = [UNKNOWN] * size + [NO_CARD] * (HAND_LIMIT - size)

    def _set_skips(self, value: str) -> None:
        seat, _, count = value.partition(" ")
        self.skips[number(seat, self.seats) - 1] = number(count, range(MOST_SKIPS + 1))

    def fill_at_random(self, rng: Random) -> None:
        """Make each castle up to a fresh one's size, as far as the pile lasts."""
        castles = self.castles[: self.players]
        standing = Counter(card for castle in castles for card in castle)
        pile = list((Counter({card: self.deck[card] for card in STRUCTURES}) - standing).elements())
        rng.shuffle(pile)
        for castle in castles:
            while pile and len(castle) < self.size:
                castle.append(pile.pop())
        self.cursor = None

    def explain(self, error: BadInput) -> str:
        if error.reason != "record.not-in-deck":
            return super().explain(error)
        card = self.words.term(f"game.card.{error.facts['value']}")
        return self.words("table.castle.not-in-deck", card=card, most=error.facts["most"])

    def prompt(self) -> str:
        if self.cursor is None:
            return self.words("table.layout.change")
        seat, index = self.cursor
        key = "table.castle.tap-card" if index else "table.castle.tap-front"
        return self.words(key, seat=self.names[seat - 1], number=index + 1)

    def cards_html(self, odds: bool = False) -> Markup:
        castles = tuple(tuple(castle) for castle in self.castles[: self.players])
        setup = self.setup()
        hands, skips = setup.get("hands", [()] * self.players), setup.get("skips", [0] * self.players)
        state = State(Rules(), castles, hands, (), (), skips, next=self.next if self.under_way else 1)
        chosen = {self.cursor[0]: (self.cursor[1] + 1,)} if self.cursor else {}
        blocks = [Blocks(seat, f"select-{seat}", chosen.get(seat, ()), self._gaps(seat)) for seat in self.seats]
        shown = field(observe(state), self.names, self.words, blocks=blocks, unbuilt=self._unbuilt())
        return render("table/castle/layout", self.words, layout=self, field=shown, structures=STRUCTURES)

    def details_html(self) -> Markup:
        most_skips = max(USUAL_SKIPS, *self.skips)
        return render("table/castle/details", self.words, layout=self, powers=POWERS, most_skips=most_skips)
