"""Trying a move again: one move in a copy of a game, judged against the move that was played."""

from dataclasses import replace

from markupsafe import Markup

from birdtable.core import BadInput, choices, deal_unknown, step
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.review import Verdict, verdicts
from birdtable.explorer.games.session import Pending, Session
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

EQUAL = 0.001
"""Chances that differ by less than this count as equal."""


class Retry(Session):
    """The `original` game up to just before a judged move. It takes one move, and never changes the original."""

    def __init__(self, original: Session, first: Verdict, words: Words) -> None:
        super().__init__(deal_unknown(original.record, original.settings.seed).upto(first.number - 1))
        self.original, self.first, self.words = original, first, words
        self.settings, self.before = original.settings, self.state
        self._game = TAUGHT[self.record.game]

    @property
    def is_tried(self) -> bool:
        return len(self.record.moves) == self.first.number

    def pending(self) -> Pending | None:
        if self.is_tried or not self.is_live:
            return None
        return Pending(self.first.seat, choices(self.state, self.first.seat), automatic=False)

    def move(self, move: str) -> None:
        if self.is_tried:
            raise BadInput("review.tried")
        if self._choice_of(move) is None:
            step(self.state, move)  # what the rules forbid is refused in their words
            raise BadInput("review.own-move", name=self.names[self.first.seat - 1])
        super().move(move)

    def task(self) -> str:
        return self.words(f"review.{self.record.game}.task", name=self.names[self.first.seat - 1])

    def _choice_of(self, move: str) -> str | None:
        """The choice that became a move, such as `roll` for `roll red blue`."""
        offered = choices(self.before, self.first.seat)
        return next((choice for choice in offered if f"{move} ".startswith(f"{choice} ")), None)

    def grade(self) -> str:
        """How the new choice compares, by its odds and not by its luck: a key under `review.grade`."""
        worths = self._game.choice_worths(self.before)
        moves = (self.record.moves[-1], self.original.record.moves[self.first.number - 1])
        now, then = (worths[self._choice_of(move) or ""] for move in moves)
        if max(worths.values()) - now < EQUAL:
            return "best" if now - then >= EQUAL else "best-again"
        return "same" if abs(now - then) < EQUAL else "better" if now > then else "worse"

    def judgement(self) -> list[str]:
        """The grade, what the new move did, and what was best."""
        judged = verdicts(replace(self.record, players=self.names), self.words, self.settings.flick_chance)
        now = [verdict.sentence for verdict in judged if verdict.number == self.first.number]
        best = self._game.tell_best(self.before, self.names, self.words)
        return [self.words(f"review.grade.{self.grade()}"), *now, best]

    def said(self) -> str:
        """For a screen reader."""
        return " ".join(self.judgement()) if self.is_tried else ""

    def html(self) -> Markup:
        first_time = self._game.cost_sentence(self.first.facts, self.names, self.words)
        return render("play/retry", self.words, retry=self, first=self.first, first_time=first_time)
