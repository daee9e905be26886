"""Trying a choice again, in a copy of the game. The new choice is judged by its chances, never by what came of it."""

from contextlib import suppress

from markupsafe import Markup

from birdtable.core import WAIT, BadInput, choices, deal_unknown, evaluate, step
from birdtable.explorer.games.advice import name_of, why_better
from birdtable.explorer.games.review import Report, points
from birdtable.explorer.games.session import Pending, Session
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render


class Retry(Session):
    """The `original` game up to the choice that one verdict is about. It takes one choice, and changes nothing else."""

    def __init__(self, original: Session, report: Report, index: int) -> None:
        self.report, self.index, self.verdict, self.words = report, index, report.verdicts[index], report.words
        record = original.record
        with suppress(BadInput):  # a real box may hold other cards than we count, and then hands stay unknown
            record = deal_unknown(record, original.settings.seed)
        super().__init__(record.upto(self.verdict.number - 1))
        self.settings, self.view = original.settings, report.view(self.verdict.judged)
        self.load(self.record)  # under the original's chance of a flick
        self.worths = dict(self.verdict.judged.worths)
        self.tried: str | None = None

    def pending(self) -> Pending | None:
        if self.tried or not self.is_live:
            return None
        return Pending(self.verdict.seat, tuple(self.verdict.judged.worths), automatic=False)

    def waive(self, seat: int) -> None:
        if self.pending() and WAIT in self.worths:
            self.tried = WAIT

    def move(self, move: str) -> None:
        if self.tried:
            raise BadInput("review.tried")
        step(self.state, move)  # what the rules forbid is refused in their words
        offered = choices(self.state, self.verdict.seat)
        choice = next((choice for choice in offered if f"{move} ".startswith(f"{choice} ")), None)
        if choice is None:
            raise BadInput("review.own-move", name=self.names[self.verdict.seat - 1])
        if choice not in self.worths:  # such as a Skip, which may be played at any time
            self.worths |= evaluate(self.view, [choice])["choices"]
        super().move(move)
        self.tried = choice

    def task(self) -> str:
        return self.words(f"review.{self.record.game}.task", name=self.names[self.verdict.seat - 1])

    def _behind(self, choice: str) -> float:
        return max(self.worths.values()) - self.worths[choice]

    def grade(self) -> str:
        """How the new choice compares with the best and with the first: a key under `review.grade`."""
        now, then, margin = self._behind(str(self.tried)), self._behind(self.verdict.judged.choice), self.report.margin
        if now < margin:
            return "best" if then >= margin else "best-again"
        return "same" if abs(now - then) < margin else "better" if now < then else "worse"

    def explanation(self) -> str:
        """Why a good choice beats the first one. A poor one is only given its cost, so that one can try once more."""
        tried, first, grade = str(self.tried), self.verdict.judged.choice, self.grade()
        if grade == "best":
            return why_better(self.view, tried, first, self.words)
        name = name_of(self.view, tried, self.words)
        return "" if grade == "best-again" else self.words("review.behind", choice=name, n=points(self._behind(tried)))

    def marks(self) -> dict[str, str]:
        return {}

    def figures(self) -> list[Figure]:
        """None: a chart of the game would tell how it went on."""
        return []

    def said(self) -> str:
        """For a screen reader."""
        return f"{self.words(f'review.grade.{self.grade()}')} {self.explanation()}" if self.tried else ""

    def html(self) -> Markup:
        return render("play/retry", self.words, retry=self, verdict=self.verdict)
