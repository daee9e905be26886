"""A game's review in words. It keeps what the players chose apart from what chance did, and says what was better."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import copysign
from typing import Any, NamedTuple

from birdtable.core import WAIT, Moment, Record, observe, step
from birdtable.core.castle.setup import read_flick_chance
from birdtable.core.castle.state import FLICK_CHANCE
from birdtable.core.engine import GAMES
from birdtable.core.record import replay_assuming
from birdtable.core.review import Judged, Review, review_game
from birdtable.explorer.games.advice import name_of, why_better
from birdtable.explorer.games.chance import wins_at
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.ui.words import Words

BIG_MISTAKE = 0.15
LEAST_SWING = 1e-9


class Verdict(NamedTuple):
    """What the review says of one choice. It is a mistake if it cost more than the evaluator's error."""

    judged: Judged
    kind: str  # `mistake`, `big-mistake` or `forgot`; else what chance made of it, such as `lucky`
    name: str
    what: str  # what was done, with no word of what was better
    effect: str  # how it moved its player's chance to win, if it clearly did
    better: str  # for a mistake, the choice to make instead
    advice: str  # for a mistake, that choice and why
    swing: float  # how much it mattered, for ranking the moves of one game
    is_real_choice: bool  # some of its choices were clearly better than others

    @property
    def number(self) -> int:
        """Of the move; for a card held back, of the move that came instead. It was chosen at `upto(number - 1)`."""
        return self.judged.number

    @property
    def seat(self) -> int:
        return self.judged.seat

    @property
    def is_mistake(self) -> bool:
        return bool(self.better)

    @property
    def sentence(self) -> str:
        return " ".join(filter(None, (self.what, self.advice or self.effect)))


class Account(NamedTuple):
    """One seat's game. Cost and luck are in points of its chance to win, on average over its moves.

    Their sums could pass 100, since luck can give back again and again what the choices lose.
    """

    cost: float
    luck: float
    real_choices: int
    mistakes: int


@lru_cache(maxsize=32)  # the page's review, its exports and each language ask for the same game
def _review(start: Any, moves: tuple[str, ...]) -> Review:
    moments = [Moment("", start, ())]
    for move in moves:
        moments.append(Moment(move, *step(moments[-1].state, move)))
    return review_game(moments)


class Report:
    """The review of a replayed game. `words` must be `at_table`."""

    def __init__(self, moments: Sequence[Moment], words: Words) -> None:
        self.moments, self.words, game = moments, words, moments[0].state.game
        self.margin, self._game_review = GAMES[game].evaluator.MARGIN, TAUGHT[game].review
        self._wins, self._moves = _review(moments[0].state, tuple(moment.move for moment in moments[1:]))
        self.verdicts = [self._verdict(move) for move in self._moves if move.facts or move.cost >= self.margin]

    def view(self, move: Judged) -> Any:
        """What the chooser saw."""
        return observe(self.moments[move.number - 1].state, move.seat)

    def _is_real_choice(self, move: Judged) -> bool:
        return max(move.worths.values()) - min(move.worths.values()) >= self.margin

    def _verdict(self, move: Judged) -> Verdict:
        view, words, better, advice = self.view(move), self.words, "", ""
        if move.cost < self.margin:
            kind = self._game_review.outcome(move)
        else:
            forgotten = self._game_review.forgotten(move, self.margin)
            kind = "forgot" if forgotten else "big-mistake" if move.cost >= BIG_MISTAKE else "mistake"
            better = forgotten or move.best
            why = why_better(view, better, move.choice, words)
            advice = f"{words('review.better', choice=name_of(view, better, words))} {why}"
        before, after = (self._wins[number][move.seat - 1] for number in (move.number - 1, move.number))
        swing = move.cost if move.choice == WAIT else max(move.cost, abs(after - before))
        effect = self._effect(move) if move.choice != WAIT and abs(after - before) >= self.margin else ""
        name, what = words(f"review.verdict.{kind}"), self._game_review.what(move, view, words)
        return Verdict(move, kind, name, what, effect, better, advice, swing, self._is_real_choice(move))

    def _effect(self, move: Judged) -> str:
        states = (self.moments[number].state for number in (move.number - 1, move.number))
        before, after = (wins_at(state).texts(self.words)[move.seat - 1] for state in states)
        return self.words.about("review.effect", move.seat, before=before, after=after)

    def mistakes(self, seat: int) -> list[Verdict]:
        """A seat's mistakes, the costliest first."""
        own = [verdict for verdict in self.verdicts if verdict.seat == seat and verdict.is_mistake]
        return sorted(own, key=lambda verdict: -verdict.judged.cost)

    def distinct_mistakes(self, seat: int) -> list[Verdict]:
        """As `mistakes`, but a card that was held back twice in one turn is there once."""
        costliest: dict[tuple[int, str], Verdict] = {}
        for verdict in self.mistakes(seat):
            costliest.setdefault((verdict.judged.turn, verdict.better), verdict)
        return list(costliest.values())

    def account(self, seat: int) -> Account:
        own = [move for move in self._moves if move.seat == seat]
        cost, luck = _mean_points([move.cost for move in own]), _mean_points([move.luck for move in own])
        return Account(cost, luck, sum(map(self._is_real_choice, own)), len(self.mistakes(seat)))

    def overall(self, seat: int) -> str:
        """One seat's game in a sentence: "Your choices cost 1.4 points a move; luck gave you 0.9."."""
        cost, luck, _, _ = self.account(seat)
        choices = self.words.about("review.cost" if cost else "review.no-cost", seat, points=self.words.number(cost, 1))
        key = "review.luck-gave" if luck > 0 else "review.luck-took" if luck else "review.luck-even"
        return f"{choices} {self.words.about(key, seat, points=self.words.number(abs(luck), 1))}"


def points(chance: float) -> int:
    return round(100 * chance)


def _mean_points(chances: Sequence[float]) -> float:
    """To a tenth of a point. It is 0 only if even their sum rounds to no point.

    >>> _mean_points([0.9, 0.8]), _mean_points([-0.04] + [0] * 99), _mean_points([0.004]), _mean_points([])
    (85.0, -0.1, 0, 0)
    """
    total = sum(chances)
    return copysign(max(round(100 * abs(total) / len(chances), 1), 0.1), total) if points(total) else 0


def signed(value: float, words: Words, digits: int = 0) -> str:
    """
    >>> [signed(value, Words()) for value in (9, 0, -14)], signed(-1.4, Words("cs"), 1)
    (['+9', '0', '−14'], '−1,4')
    """
    return ("+" if value > 0 else "−") + words.number(abs(value), digits) if value else "0"


def verdicts(
    record: Record, words: Words | None = None, flick_chance: Fraction | float | str = FLICK_CHANCE
) -> list[Verdict]:
    """One for each flip in wire. In castle, one for each roll, flick and power card, and for any other mistake."""
    moments = replay_assuming(record, read_flick_chance(flick_chance))
    return Report(moments, (words or Words()).at_table(record.players)).verdicts


def turning_points(judged: Sequence[Verdict], most: int = 3) -> list[Verdict]:
    """The moves that mattered most, in the order of play."""
    weighty = sorted((verdict for verdict in judged if verdict.swing > LEAST_SWING), key=lambda verdict: -verdict.swing)
    return sorted(weighty[:most], key=lambda verdict: verdict.number)
