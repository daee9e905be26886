"""Tapping in a position of What's Up: one tap a card, row by row."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from markupsafe import Markup

from birdtable.core import BadInput, observe, position
from birdtable.core.reading import as_count, as_list, as_mapping, as_text
from birdtable.core.wire import HOUSE_NUMBERS, Rules
from birdtable.core.wire import odds as wire_odds
from birdtable.core.wire.cards import BACKS, COLOURS, DEALT, DECK, FACES, FULL_FLOCK, PLACES, SEEN_EARLIER, UNSEEN, Card
from birdtable.core.wire.notation import parse_card
from birdtable.core.wire.setup import held_faces, start_without_table
from birdtable.core.wire.unknown import spare_pairs
from birdtable.explorer.games.wire.board import Aid, Board
from birdtable.explorer.table.layout import Layout
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.presses import Acts, choice, number

_NO_CARDS = observe(start_without_table(Rules(), 2, {}))


class WireLayout(Layout):
    game = "wire"
    cursor: str | None
    setting_backs = False

    def read_setup(self, setup: Mapping[str, Any]) -> None:
        seen = as_list(setup.get("seen", []), "")
        self.table: dict[str, Card] = {}
        for place, text in as_mapping(setup.get("table", {}), "").items():
            card = parse_card(as_text(text, ""), "")
            self.table[choice(place, PLACES)] = card._replace(flipped=SEEN_EARLIER) if place in seen else card
        self.flocks = [[0] * len(COLOURS) for _ in range(self.most_players)]
        for counts, held in zip(self.flocks, as_list(setup.get("flocks", []), ""), strict=False):
            counts[:] = [as_count(as_mapping(held, "").get(colour, 0), "", 0, FULL_FLOCK) for colour in COLOURS]
        self.dry = as_count(setup.get("dry", 0), "", 0, HOUSE_NUMBERS["stall"][-1])
        self.find_gap()

    def setup(self) -> dict[str, Any]:
        table = {place: self.table[place].text for place in PLACES if place in self.table}
        if not self.under_way:
            return {"table": table}
        flocks = [dict(zip(COLOURS, counts, strict=True)) for counts in self.flocks[: self.players]]
        seen = [place for place in table if self.table[place].flipped]
        return {"table": table, "flocks": flocks, "seen": seen, "dry": self.dry}

    @property
    def places(self) -> Sequence[str]:
        """The places to draw: the larger table with free placement, or while any card lies outside the smaller one."""
        is_free = self.under_way and self.rules.get("placement") == "free"
        return PLACES if is_free or not set(self.table) <= set(DEALT) else DEALT

    @property
    def stall(self) -> int:
        return Rules(**self.rules).stall

    @property
    def held(self) -> list[Card]:
        flocks = [tuple(counts) for counts in self.flocks[: self.players]] if self.under_way else []
        return [Card(face, UNSEEN) for face in held_faces(flocks)]

    @property
    def lacking(self) -> int:
        """How many cards of the deck are neither on the table nor in a flock. Negative if there are too many."""
        return len(DECK) - len(self.table) - len(self.held)

    def missing(self) -> str:
        if not self.lacking:
            return ""
        if not self.under_way:
            return self.words("table.count", done=len(self.table), whole=len(DECK))
        key = "table.wire.too-few" if self.lacking > 0 else "table.wire.too-many"
        return self.words(key, table=len(self.table), held=len(self.held), whole=len(DECK), n=abs(self.lacking))

    def suspects(self) -> list[str]:
        """The places of the cards that no deck can give together."""
        try:
            position(self.record())
        except BadInput as error:
            if error.reason == "record.faces-crowded":
                faces = error.facts["faces"].split(", ")
                return [place for place, card in self.table.items() if card.up in faces and card.down == UNSEEN]
            if error.reason == "record.face-too-often":
                return [place for place, card in self.table.items() if error.facts["face"] in card[:2]]
        return []

    def explain(self, error: BadInput) -> str:
        return self.words("table.wire.crowded") if error.reason == "record.faces-crowded" else super().explain(error)

    def copies_left(self, face: str) -> int:
        """How many more cards may show a face, if the card at the cursor is replaced."""
        others = [card for place, card in self.table.items() if place != self.cursor] + self.held
        return len(BACKS[face]) - sum(face in card[:2] for card in others)

    def find_gap(self, after: str | None = None) -> None:
        places = self.places
        later = places[places.index(after) + 1 :] if after in places else places
        gaps = [place for place in (later if self.under_way else (*later, *places)) if place not in self.table]
        self.cursor = gaps[0] if gaps and self.lacking > 0 else None

    def card_acts(self) -> Acts:
        return {
            "select": self._select,
            "face": self._set_face,
            "no-card": self._remove,
            "side": lambda side: setattr(self, "setting_backs", side == "back"),
            "back": self._set_back,
            "seen": self._set_seen,
            "flock": self._grow_flock,
            "dry": lambda turns: setattr(self, "dry", number(turns, range(self.stall))),
        }

    @property
    def selected(self) -> Card | None:
        return self.table.get(self.cursor or "")

    @property
    def shows_back_keys(self) -> bool:
        return self.under_way and self.setting_backs and self.selected is not None

    def _select(self, place: str) -> None:
        self.cursor = choice(place, self.places)
        self.selections += 1

    def _place(self) -> str:
        if self.cursor is None:
            raise BadInput("table.choose-a-place")
        return self.cursor

    def _set_face(self, face: str) -> None:
        place = self._place()
        if self.copies_left(choice(face, FACES)) <= 0:
            raise BadInput("table.wire.no-more", face=face)
        if place not in self.table or self.table[place].up != face:
            self.table[place] = Card(face, UNSEEN)
        self.find_gap(after=place)

    def _remove(self, _: str) -> None:
        place = self._place()
        self.table.pop(place, None)
        self.find_gap(after=place)

    def _set_back(self, back: str) -> None:
        card = self.selected
        if card is None:
            raise BadInput("table.choose-a-place")
        is_seen = choice(back, (*BACKS[card.up], UNSEEN)) != UNSEEN and (card.flipped or card.down == UNSEEN)
        self.table[self._place()] = Card(card.up, back, SEEN_EARLIER if is_seen else 0)

    def _set_seen(self, is_on: str) -> None:
        if (card := self.selected) and card.down != UNSEEN and self.sets_hidden_cards:
            self.table[self._place()] = card._replace(flipped=SEEN_EARLIER if is_on else 0)

    def _grow_flock(self, value: str) -> None:
        """One card more; after a full flock, none."""
        seat, _, colour = value.partition(" ")
        counts, index = self.flocks[number(seat, self.seats) - 1], COLOURS.index(choice(colour, set(COLOURS)))
        counts[index] = (counts[index] + 1) % (FULL_FLOCK + 1)

    def fill_at_random(self, rng: Random) -> None:
        spare = spare_pairs([*self.table.values(), *self.held], rng)
        if spare is None:
            raise BadInput("table.wire.cannot-fill")
        gaps = [place for place in (*DEALT, *self.places) if place not in self.table]
        for place, pair in zip(dict.fromkeys(gaps), spare, strict=False):
            self.table[place] = Card(rng.choice(pair), UNSEEN)
        self.cursor = None

    def prompt(self) -> str:
        if self.cursor is None:
            return self.words("table.layout.change")
        return self.words("table.wire.tap-back" if self.shows_back_keys else "table.wire.tap-face", place=self.cursor)

    def cards_html(self, odds: bool = False) -> Markup:
        values = {"layout": self, "board": self._board(odds).html(self.words), "faces": FACES, "backs": BACKS}
        return render("table/wire/layout", self.words, **values)

    def _board(self, odds: bool) -> Board:
        """The board. At a real table a known back shows only while it is being set, or it would spoil the game."""
        take = wire_odds.take(observe(position(self.record()))) if odds else {}
        known = [place for place, card in self.table.items() if card.down != UNSEEN]
        shown = known if self.sets_hidden_cards else [self.cursor] if self.cursor and self.shows_back_keys else []
        marked = {
            "marked": [self.cursor] if self.cursor else [],
            "suspect": [] if odds else self.suspects(),
            "back-known": [place for place in known if place not in shown],
            "back-hidden": [place for place in known if place in shown and not self.table[place].flipped],
        }
        marks = {place: [mark for mark, places in marked.items() if place in places] for place in self.places}
        return Board(
            _NO_CARDS._replace(table=self.table),
            parts=("table",),
            places=self.places,
            act="select",
            pressable=self.places,
            aids={place: Aid(take=chance) for place, chance in take.items()},
            marks={place: " ".join(each) for place, each in marks.items() if each},
            notes={
                place: ", ".join(self.words(f"table.wire.{mark}") for mark in each)
                for place, each in marks.items()
                if each
            },
            backs=shown,
        )

    def details_html(self) -> Markup:
        return render(
            "table/wire/details", self.words, layout=self, colours=COLOURS, dry_turns=max(self.stall, self.dry + 1)
        )
