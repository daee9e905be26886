"""What a walkthrough asks of a game: a picture of each step, and questions that can judge a reader's answer."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple, Protocol

from markupsafe import Markup

from birdtable.core import Event, Moment, Record
from birdtable.explorer.games.seat_lines import LEAST_TURNS, with_turns
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.question import Question
from birdtable.explorer.ui.words import Words


class Story(NamedTuple):
    """A replayed game, and how much of it the reader may see."""

    moments: Sequence[Moment]
    names: Sequence[str]
    words: Words
    show: Collection[int] = ()  # the seats whose hidden cards show
    show_all: bool = False  # so do the cards that no seat has seen
    odds: bool = True  # if not, no chance is given as a figure


class Shot(NamedTuple):
    """The position after a move, with some events shown on it."""

    number: int
    events: Sequence[Event] = ()
    question: Question | None = None  # whose answer the picture must not give away


class Chart(NamedTuple):
    figure: Figure
    svg: Markup

    def html(self, words: Words) -> Markup:
        return render("games/story", words, figure=self.figure, svg=self.svg)


class Picture(NamedTuple):
    board: Markup
    charts: Sequence[Chart]


Draw = Callable[[Sequence[Figure]], Sequence[Chart]]
"""Draws several states of one chart, on the same axes. One call costs far less than a call for each."""


ChartOfGame = Callable[[Sequence[Moment], Sequence[str], Words], Figure]
CHAPTER = 40
"""The turns that one drawing of a chart spans, so that a long game costs no more for each move."""


def charts_so_far(story: Story, shots: Sequence[Shot], draw: Draw, chart: ChartOfGame) -> Iterator[Chart]:
    """A chart of `seat_lines` for each shot: the game up to there, on the axes of its chapter."""
    turns = [moment.state.turns for moment in story.moments]
    last_move_of_turn = {turn: number for number, turn in enumerate(turns)}
    for chapter, group in groupby(shots, lambda shot: max(turns[shot.number] - 1, 0) // CHAPTER):
        numbers, first_turn = [shot.number for shot in group], chapter * CHAPTER
        start = last_move_of_turn[first_turn] if first_turn else 0
        last_turn = max(turns[numbers[-1]], first_turn + LEAST_TURNS)
        figures = (chart(story.moments[start : number + 1], story.names, story.words) for number in numbers)
        yield from draw([with_turns(figure, first_turn, last_turn) for figure in figures])


class Storyteller(Protocol):
    """A game's module `story` meets this protocol. Its pictures go with `board.css` and `story.css`."""

    def extra_style(self, words: Words) -> Markup:
        """Any CSS that depends on the language."""

    @property
    def FOLLOW_UPS(self) -> Collection[str]:
        """The kinds of move that share the step of the move before."""

    def seats_to_show(self, names: Sequence[str], words: Words) -> dict[str, str]:
        """The choices between showing no hidden card and showing all: a seat's number → what the menu calls it."""

    def pictures(self, story: Story, shots: Sequence[Shot], draw: Draw) -> Iterator[Picture]:
        """One for each shot."""

    def revealed(self, story: Story, number: int) -> str:
        """What a move shows to this reader that the coach keeps from an onlooker, or an empty string."""

    @property
    def CHOICES_ON_BOARD(self) -> bool:
        """Whether a choice is made by pressing the part of the board that has its name."""

    def as_seen(self, record: Record, story: Story) -> Record:
        """The record with a `?` for each card that only a player knows. Raises `BadInput` if it cannot be told."""

    def question(self, story: Story, number: int) -> Question:
        """What to ask just before a move, where no choice is clearly best."""

    def puzzle(self, story: Story) -> tuple[Sequence[str], Question]:
        """The last mover's choices, as far as the reader can know them; and what to ask if none is clearly best."""

    def last_position(self, story: Story, marks: Mapping[str, str], ready: bool) -> Markup:
        """A board with all that an answer depends on. `marks` and `ready` are for any answers that are on it."""
