"""What's Up, drawn: the table, the players' wires and the count of dry turns."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from birdtable.core import Event
from birdtable.core.wire import View
from birdtable.core.wire.cards import COLOURS, DEALT, PLACES
from birdtable.core.wire.rules import DRY_TURNS, FLOCKS_TO_WIN, needs, score
from birdtable.explorer.ui.chances import share
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


class Aid(NamedTuple):
    """What pointing at a card, or at a face of the graph, shows."""

    face: str
    backs: Mapping[str, float]
    hint: str
    take: Fraction | None = None  # the chance of a take, which stands on the card


def table(
    view: View,
    words: Words,
    events: Sequence[Event] = (),
    act: str | None = None,
    ready: bool = True,
    aids: Mapping[str, Aid] | None = None,
    marked: Collection[str] = (),
    peek: Collection[str] = (),
    places: Sequence[str] = (),
    classes: Mapping[str, str] | None = None,
) -> Markup:
    """The cards, with the move that made `events` shown on them.

    With an `act`, each place is a button that sends it, disabled unless `ready`. `marked` places are ringed, and the
    cards at `peek` show their back in a corner. With `places`, only that part of the table is drawn.
    `classes` gives a place further CSS classes.
    """
    return render(
        "games/wire/table",
        words,
        view=view,
        places=places or (PLACES if view.rules.placement == "free" else DEALT),
        event=events[0] if events else None,
        act=act,
        ready=ready,
        aids=aids or {},
        marked=marked,
        peek=peek,
        classes=classes or {},
        share=share,
    )


def wires(
    view: View,
    names: Sequence[str],
    words: Words,
    events: Sequence[Event] = (),
    tags: Sequence[str] = (),
    act: str | None = None,
) -> Markup:
    """Each player's flocks, with an outline where the next bird would sit. `act` is sent with the seat of a wire."""
    players = [
        {
            "name": name,
            "held": dict(zip(COLOURS, held, strict=True)),
            "needs": needs(held),
            "score": score(held, view.rules),
        }
        for name, held in zip(names, view.flocks, strict=True)
    ]
    taken = next(((event.seat, event.facts["face"]) for event in events if event.kind == "take"), None)
    goal = FLOCKS_TO_WIN[len(names)]
    return render("games/wire/wires", words, view=view, players=players, taken=taken, tags=tags, act=act, goal=goal)


def dry_turns(view: View, words: Words) -> Markup:
    return render("games/wire/dry", words, dry=view.dry, most=DRY_TURNS)
