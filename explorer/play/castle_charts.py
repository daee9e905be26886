"""The charts beside the board on the play page of the Angry Birds Card Game, and the roll that they follow."""

from typing import NamedTuple

from markupsafe import Markup

from birdtable.core.castle import View
from birdtable.core.castle.cards import Cards, Dice
from birdtable.explorer.games.castle.charts import castle_progress, charted_seat, dice_grid, waiting_chart
from birdtable.explorer.games.chance import chance_chart
from birdtable.explorer.games.session import Session
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


class Roll(NamedTuple):
    number: int = 0  # of its move
    dice: Dice | None = None
    castle: Cards = ()  # as it stood before the roll


def last_roll(session: Session) -> Roll:
    """The dice that lie on the table. A Reroll or a flick takes them away."""
    for number in range(session.cursor, 0, -1):
        kind, _, seat, facts = session.moments[number].events[0]
        if kind in ("hit", "miss"):
            return Roll(number, facts["dice"], session.moments[number - 1].state.castles[seat - 1])
        if kind in ("reroll", "flick"):
            break
    return Roll()


def castle_charts(session: Session, view: View, words: Words, odds: bool) -> tuple[Markup, list[Figure]]:
    """While a roll stands, the grid shows the card that it was rolled for. A cleared castle needs no grid."""
    names, seat, so_far = session.names, charted_seat(view), session.so_far
    _, dice, castle = last_roll(session) if view.turn.stands else Roll(castle=view.castles[seat - 1])
    races = [castle_progress(so_far, names, words), *([chance_chart(so_far, names, words)] if odds else [])]
    grid = dice_grid(castle, view.rules.die, words, dice, names[seat - 1]) if castle and not view.end else None
    waiting = waiting_chart(view, names, words) if odds and not view.end else None
    html = render("play/castle_charts", words, view=view, names=names, races=races, grid=grid, waiting=waiting)
    return html, [figure for figure in (*races, grid, waiting) if figure]
