"""The board and the charts of each step of a walkthrough, by the views and charts of the play pages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from birdtable.core import Event, Moment, observe
from birdtable.core.castle.odds import win_chances
from birdtable.core.wire import View
from birdtable.core.wire.odds import take
from birdtable.core.wire.review import GOOD_ODDS
from birdtable.explorer.games.castle import views as castle
from birdtable.explorer.games.castle.charts import castle_progress, dice_grid, win_chart
from birdtable.explorer.games.wire import views as wire
from birdtable.explorer.games.wire.graph import transition_graph
from birdtable.explorer.ui.chances import share
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words
from birdtable.explorer.walkthroughs.choices import Choices
from birdtable.explorer.walkthroughs.film import Stock, film
from birdtable.explorer.walkthroughs.light import light

CHAPTER = 40
"""The turns that one drawing of a castle chart spans, so that a long game costs no more for each move."""
LEAST_TURNS = 12


class Shot(NamedTuple):
    """The position after a move, with some events shown on it."""

    number: int
    events: Sequence[Event] = ()
    asks: bool = False  # it goes with a question, whose answer it must not give away


class Chart(NamedTuple):
    figure: Figure
    svg: Markup


class Scenes:
    def __init__(self, moments: Sequence[Moment], names: Sequence[str], choices: Choices, words: Words) -> None:
        self.moments, self.names, self.choices, self.words = moments, names, choices, words
        self.stock = Stock()

    def draw(self, shots: Sequence[Shot]) -> tuple[list[Markup], Sequence[Chart]]:
        """A scene for each shot, and the charts as the last one leaves them."""
        is_wire = self.moments[0].state.game == "wire"
        charts = self._graphs(shots) if is_wire else list(self._races(shots))
        boards = map(self._wire, shots) if is_wire else map(self._castle, shots, self._grids(shots))
        scenes = [
            light(render("walkthroughs/scene", self.words, board=board, charts=own))
            for board, own in zip(boards, charts, strict=True)
        ]
        return scenes, charts[-1]

    def _film(self, figures: Sequence[Figure]) -> list[Chart]:
        return list(map(Chart, figures, film(figures, self.stock))) if figures else []

    def _graphs(self, shots: Sequence[Shot]) -> list[tuple[Chart, ...]]:
        graphs = [transition_graph(observe(self.moments[shot.number].state), self.words) for shot in shots]
        return [(chart,) for chart in self._film(graphs)]

    def _wire(self, shot: Shot) -> Markup:
        state, words, choices = self.moments[shot.number].state, self.words, self.choices
        view, badges = observe(state), None
        if choices.odds and view.next and not view.lifted and not shot.asks:
            badges = _likeliest(view)
        known = view._replace(table=state.table) if choices.show_all else view
        peek = [place for place, card in known.table.items() if choices.show_all or (choices.show and card.flipped)]
        return render(
            "walkthroughs/wire",
            words,
            name=view.next and self.names[view.next - 1],
            has_odds=bool(badges),
            dry=wire.dry_turns(view, words),
            table=wire.table(known, words, shot.events[-1:] if _is_put(shot) else shot.events, aids=badges, peek=peek),
            wires=wire.wires(view, self.names, words, shot.events),
        )

    def _races(self, shots: Sequence[Shot]) -> Iterator[tuple[Chart, ...]]:
        """Each shot's progress and chances so far, on the axes of its chapter."""
        turns = [moment.state.turns for moment in self.moments]
        opening = {turn: number for number, turn in enumerate(turns)}  # the last moment of each turn
        charts = (castle_progress, win_chart) if self.choices.odds else (castle_progress,)
        for chapter, group in groupby(shots, lambda shot: max(turns[shot.number] - 1, 0) // CHAPTER):
            numbers, first = [shot.number for shot in group], chapter * CHAPTER
            start, span = opening[first] if first else 0, [first, max(turns[numbers[-1]], first + LEAST_TURNS)]
            figures = (
                [_spanning(chart(self.moments[start : number + 1], self.names, self.words), span) for number in numbers]
                for chart in charts
            )
            yield from zip(*map(self._film, figures), strict=True)

    def _grids(self, shots: Sequence[Shot]) -> list[Chart | None]:
        """For each shot of a roll, the 36 rolls that it was one of."""
        rolls = [_roll(shot) if self.choices.odds else None for shot in shots]
        keys = [roll and (roll.facts["front"], roll.facts["dice"]) for roll in rolls]
        distinct = list(dict.fromkeys(filter(None, keys)))
        grids = self._film([dice_grid((front,), self.words, dice) for front, dice in distinct])
        return [grids[distinct.index(key)] if key else None for key in keys]

    def _castle(self, shot: Shot, grid: Chart | None) -> Markup:
        state, words, roll = self.moments[shot.number].state, self.words, _roll(shot)
        view = observe(state)
        wins = enumerate(win_chances(view) if self.choices.odds else (), 1)
        extras = {seat: Markup('<span class="wins">{}</span>').format(share(win, words)) for seat, win in wins}
        hands = [(self.names[seat - 1], observe(state, seat).hand) for seat in sorted(self.choices.show)]
        rolled = roll.facts["dice"] if roll else view.turn.dice if view.turn.stands else None
        return render(
            "walkthroughs/castle",
            words,
            field=castle.field(view, self.names, words, shot.events, extras=extras),
            dice=rolled and castle.dice(rolled, words),
            has_odds=bool(extras),
            grid=grid,
            hands=[(name, castle.hand(cards, words)) for name, cards in hands if cards],
        )


def _likeliest(view: View) -> dict[str, wire.Aid]:
    """The chance of a take, for the cards with good odds or else the best: thirty figures would hide the birds."""
    chances = take(view)
    least = min(max(chances.values()), GOOD_ODDS)
    return {
        place: wire.Aid(view.table[place].up, {}, "", chance)
        for place, chance in chances.items()
        if chance >= least > 0
    }


def _is_put(shot: Shot) -> bool:
    return bool(shot.events) and shot.events[-1].kind == "put"


def _roll(shot: Shot) -> Event | None:
    return next((event for event in shot.events if event.kind in ("hit", "miss")), None)


def _spanning(figure: Figure, turns: Sequence[int]) -> Figure:
    corners = [row | {"turn": turn} for row, turn in zip(figure.rows["frame"], turns, strict=True)]
    return replace(figure, rows={**figure.rows, "frame": corners})
