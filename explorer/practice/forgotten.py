"""One's own mistakes in What's Up: a card that was forgotten, or a far likelier flip that was passed over."""

from collections.abc import Iterator
from fractions import Fraction

from markupsafe import Markup

from birdtable.core import Record, observe, replay
from birdtable.core.wire import odds
from birdtable.core.wire.cards import SEEN_EARLIER
from birdtable.core.wire.review import Flip, review_moves
from birdtable.explorer.games.wire.questions import by_elimination, open_board
from birdtable.explorer.practice.puzzle import BadMove, Puzzle
from birdtable.explorer.practice.wire import best_places, has_clear_lead, take_puzzle
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

LEAST_LOSS = Fraction(2, 5)
"""A flip is a mistake if another had a chance of a take that was higher by this much."""
FLIP_MS = 2200
MOST_LATER_FLIPS = 4
"""Of the flips between the one to remember and the mistake, only the last so many are replayed."""


def bad_moves(record: Record) -> Iterator[BadMove]:
    """The forgotten cards come first. One that a player passed over on several turns counts once."""
    moments, passed_over = replay(record), set()
    for flip in sorted(review_moves(moments), key=lambda flip: not flip.forgot):
        if flip.wins:
            continue
        if flip.forgot:
            card = flip.seat, flip.forgotten, flip.shown_on
            if card not in passed_over:
                passed_over.add(card)
                yield BadMove(flip.number, flip.seat)
        elif flip.best - flip.chance >= LEAST_LOSS and not flip.blocks:
            view = observe(moments[flip.number - 1].state)
            chances = odds.take(view)
            if has_clear_lead(chances) and best_places(by_elimination(view)) <= best_places(chances):
                yield BadMove(flip.number, flip.seat)


def again(record: Record, number: int, words: Words) -> Puzzle:
    """The position before one of `bad_moves`."""
    moments = replay(record.upto(number))
    flip = review_moves(moments[-2:])[0]._replace(number=number)
    if flip.forgot:
        return Forgotten(record.upto(number - 1), flip, words)
    return take_puzzle(record.upto(number - 1), "question.take", words("practice.flip.hint"), words)


class Forgotten(Puzzle):
    """The flip that showed the card is replayed among others, and then the card must be found with no back on show."""

    def __init__(self, record: Record, flip: Flip, words: Words) -> None:
        asked = take_puzzle(record, "practice.forgot.ask", words("practice.forgot.hint"), words, flip.forgotten or "")
        super().__init__(record, asked.question, asked.draw, asked.hint)
        self.words, self.moments = words, replay(record)
        self.frames = self._moves_to_replay(flip)
        self.shown = -1  # the index of the frame on show: before the first, and past the last for the question

    def _moves_to_replay(self, flip: Flip) -> list[int]:
        """Each `put` comes along, so that no card moves unseen. 0 stands for the backs known from the start."""
        flips = {self.moments[n].state.turns: n for n, move in enumerate(self.record.moves, 1) if "flip" in move}
        if flip.shown_on == SEEN_EARLIER:
            turns, first = set(), [0]
        else:
            assert flip.shown_on, "A forgotten card was shown on some turn."
            decoys = flip.number % 3  # so that the flip to remember is not always the first
            turns, first = set(range(flip.shown_on - decoys, flip.shown_on + 1)), []
        turns |= {turn for turn in list(flips)[-MOST_LATER_FLIPS:] if turn > (flip.shown_on or 0)}
        return [*first, *(n for n in range(1, len(self.moments)) if self.moments[n].state.turns in turns)]

    @property
    def is_replaying(self) -> bool:
        return self.shown < len(self.frames)

    def press(self, act: str, value: str) -> None:
        if act == "rewatch":
            self.shown, self.wait = 0, FLIP_MS
        elif not self.is_replaying:
            super().press(act, value)
        elif act in ("watch", "step") or (act == "tick" and self.wait):
            self.shown += 1
            self.wait = FLIP_MS if act != "step" and self.is_replaying else None

    def text(self) -> str:
        if not self.is_replaying:
            return self.question.text
        if self.shown < 0:
            return self.words("practice.forgot.watch")
        if not self.frames[self.shown]:
            return self.words("practice.forgot.known")
        kind, _, seat, facts = self.moments[self.frames[self.shown]].events[0]
        faces = {name: self.words.term(f"game.face.{facts[name]}") for name in ("was", "face") if name in facts}
        return self.words(f"practice.forgot.{kind}", seat=self.record.players[seat - 1], place=facts["place"], **faces)

    def controls(self) -> Markup:
        return Markup() if self.chosen else render("practice/replay", self.words, puzzle=self)

    def board(self) -> Markup:
        if self.chosen:
            return super().board()
        names, words = self.record.players, self.words
        if not self.is_replaying:
            return open_board(observe(self.moments[-1].state), names, words, backs=False)
        if self.shown < 0:
            return open_board(observe(self.moments[max(self.frames[0] - 1, 0)].state), names, words, False, backs=False)
        _, state, events = self.moments[self.frames[self.shown]]
        return open_board(observe(state), names, words, False, backs=not events, events=events)
