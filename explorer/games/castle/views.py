"""The Angry Birds Card Game, drawn: the castles before the King Pig, the dice and a hand."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from birdtable.core import Event
from birdtable.core.castle import View
from birdtable.core.castle.cards import Cards, Dice
from birdtable.explorer.games.pieces import piece
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


class Blocks(NamedTuple):
    """Makes one castle's cards buttons, which send `act` with their position. Those at `marked` are ringed.

    So many `gaps` follow the cards, as buttons too.
    """

    seat: int
    act: str
    marked: tuple[int, ...] = ()
    gaps: int = 0


class Fallen(NamedTuple):
    """The cards that a move knocked out of one castle."""

    position: int  # from which they fell
    cards: Cards
    key: object  # a new one plays the fall again


def field(
    view: View,
    names: Sequence[str],
    words: Words,
    events: Sequence[Event] = (),
    tags: Sequence[str] = (),
    blocks: Sequence[Blocks] = (),
    extras: Mapping[int, Markup] | None = None,
    key: object = "",
    unbuilt: Collection[int] = (),
) -> Markup:
    """Every castle, with what `events` knocked out or added. A new `key` plays that again. `extras` go by seat.

    The seats in `unbuilt` have no cards yet, and are not at the King.
    """
    fallen: dict[int, Fallen] = {}
    added: dict[int, int] = {}
    for kind, _, seat, facts in events:
        if kind in ("hit", "boom"):
            cards = facts["knocked"] if kind == "hit" else (facts["card"],)
            fallen[seat] = Fallen(facts.get("position", 1), cards, key)
        elif kind in ("plus", "pig", "reroll"):
            added[facts["target"]] = len(facts["knocked"]) if kind == "reroll" else facts.get("n", 1)
    buttons = {each.seat: each for each in blocks}
    castles = [
        piece(
            "games/castle/castle",
            words.lang,
            cards=cards,
            blocks=buttons.get(seat),
            fallen=fallen.get(seat),
            added=added.get(seat, 0),
            is_built=seat not in unbuilt,
        )
        for seat, cards in enumerate(view.castles, 1)
    ]
    return render(
        "games/castle/field",
        words,
        view=view,
        names=names,
        tags=tags,
        castles=castles,
        extras=extras or {},
        flick=next((event.kind for event in events if event.kind in ("flick", "end")), None),
        key=key,
    )


def dice(rolled: Dice | None, words: Words, key: object = "") -> Markup:
    """The two dice, blank before a roll. A new `key` tumbles them."""
    return render("games/castle/dice", words, rolled=rolled, key=key)


def hand(cards: Cards, words: Words, act: str | None = None, playable: Collection[str] = (), armed: str = "") -> Markup:
    """Power cards. With an `act` each is a button that sends its name, whether or not it is `playable`."""
    return render("games/castle/hand", words, cards=cards, act=act, playable=playable, armed=armed)
