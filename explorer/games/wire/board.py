"""The board of What's Up, wherever it is drawn: the table, the players' wires and the count of turns with no take."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from birdtable.core import Event
from birdtable.core.wire import View
from birdtable.core.wire.cards import COLOURS, DEALT, PLACES, UNSEEN, Card
from birdtable.core.wire.rules import flocks_to_win, needs, score
from birdtable.explorer.games.pieces import piece
from birdtable.explorer.ui.chances import share
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


class Aid(NamedTuple):
    """What pointing at a card, or at a face of the graph, shows."""

    face: str = ""
    backs: tuple[tuple[str, float], ...] = ()  # each with its chance
    hint: str = ""
    take: Fraction | None = None  # the chance of a take, which stands on the card

    @property
    def pointed(self) -> dict[str, object]:
        """The value that pointing gives the graph's parameter `pointed`."""
        return {"face": self.face, "backs": dict(self.backs)}


@dataclass(frozen=True)
class Board:
    """What to show, and what may be pressed. Its style sheet is board.css."""

    view: View
    events: Sequence[Event] = ()  # of the move that is to be shown happening
    parts: Collection[str] = ("table", "wires")  # and `dry`, the count of turns with no take
    status: str = ""  # text or markup above the table
    places: Sequence[str] = ()  # only this part of the table

    act: str = ""  # makes each place a button that sends it
    pressable: Collection[str] | None = None  # the places that are not disabled; None for those of the legal moves
    wire_act: str = ""  # is sent with the seat of a wire

    aids: Mapping[str, Aid] = field(default_factory=dict)
    marks: Mapping[str, str] = field(default_factory=dict)  # by place, CSS classes such as `marked`
    notes: Mapping[str, str] = field(default_factory=dict)  # by place, what the marks mean, for a screen reader
    tags: Sequence[str] = ()  # by seat, a word beside the name

    backs: Collection[str] = ()  # the places whose backs show, in a corner
    backs_below: bool = False  # under their cards instead, where they cover nothing
    shows_taken: bool = False  # both faces of each card that was taken
    related: str = ""  # a face: the cards with known backs that have it stand out

    def html(self, words: Words) -> Markup:
        """`words` knows the players."""
        view = self.view
        places = self.places or (PLACES if view.rules.placement == "free" else DEALT)
        pressable = self._legal_places() if self.pressable is None else self.pressable
        return render(
            "games/wire/board",
            words,
            board=self,
            view=view,
            places=[self._place(name, name in pressable, words) for name in places if "table" in self.parts],
            wires=[(name, *self._wire(seat, words)) for seat, name in enumerate(words.names[: len(view.flocks)], 1)],
            taken=sorted(card for card in view.taken if self.shows_taken and card.down != UNSEEN),
            goal=flocks_to_win(view.rules, len(view.flocks)),
        )

    def _wire(self, seat: int, words: Words) -> tuple[int, Markup]:
        """A seat's score, and its flocks drawn."""
        flocks = self.view.flocks[seat - 1]
        taken = next((event.facts["face"] for event in self.events if (event.kind, event.seat) == ("take", seat)), "")
        held = tuple(zip(COLOURS, flocks, strict=True))
        return score(flocks, self.view.rules), piece(
            "games/wire/flocks",
            words.lang,
            held=held,
            needed=needs(flocks),
            landing=taken,
            act=self.wire_act,
            seat=seat,
        )

    def _place(self, name: str, is_pressable: bool, words: Words) -> Markup:
        view, card = self.view, self.view.table.get(name)
        move = self.events[0] if self.events and self.events[0].facts["place"] == name else None
        flip = move if move and move.kind != "put" else None
        back = card.down if card and name in self.backs and card.down != UNSEEN else ""
        classes = (
            "place",
            "moved" if move else "",
            "lifted" if name == view.lifted else "",
            "" if card else "empty",
            self.marks.get(name, ""),
            self.face_classes(card) if card and back and self.shows_taken else "",
        )
        return piece(
            "games/wire/place",
            words.lang,
            name=name,
            classes=" ".join(filter(None, classes)),
            face=card.up if card else "",
            back=back,
            turning=flip and (flip.kind, flip.facts["was"], flip.facts["face"], view.turns),
            act=self.act,
            is_pressable=is_pressable,
            is_for_a_put=bool(self.act and is_pressable and view.lifted),
            note=self.notes.get(name, ""),
            aid=self.aids.get(name) or Aid(),
            share=share,
        )

    def _legal_places(self) -> Collection[str]:
        view = self.view
        if view.lifted:
            return [place for place in PLACES if place == view.lifted or place not in view.table]
        return () if view.end else view.table

    def face_classes(self, card: Card) -> str:
        """For a card whose faces are both on show: `has-FACE` for each, and `related`."""
        return f"has-{card.up} has-{card.down}" + (" related" if self.related in (card.up, card.down) else "")
