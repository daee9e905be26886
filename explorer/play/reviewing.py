"""Whether a play page shows its review, and the presses that move about in it."""

from birdtable.core import WAIT, BadInput
from birdtable.explorer.games.samples import is_from_sample
from birdtable.explorer.games.session import Session
from birdtable.explorer.play.retry import Retry
from birdtable.explorer.play.review import Review
from birdtable.explorer.ui.presses import Acts, number
from birdtable.explorer.ui.words import Words


class Reviewing:
    """A game, with its review and any retry. The review is made when it is first needed, and again after a change."""

    def __init__(self, session: Session, words: Words) -> None:
        self.session, self.words = session, words
        self.is_on = session.can_be_reviewed and (session.cursor > 0 or not is_from_sample(session.record))
        self.retry: Retry | None = None  # the choice that is being tried again
        self._review: Review | None = None

    @property
    def review(self) -> Review:
        if not self.session.can_be_reviewed:
            raise BadInput("page.nonsense")
        if self._review is None or not self._review.is_of(self.session):
            self._review = Review(self.session, self.words)
        return self._review

    @property
    def panel(self) -> Review | Retry | None:
        """What stands beside the board in place of the charts."""
        return self.retry or (self.review if self.is_on and self.session.can_be_reviewed else None)

    def acts(self) -> Acts:
        """`verdict` and `retry` take a verdict's index."""
        return {
            "review": lambda _: self._toggle(),
            "summary": lambda _: self._show_summary(),
            "whose": lambda seat: setattr(self.review, "seat", number(seat, self.session.state.seats)),
            "verdict": lambda index: self._show(self._index(index)),
            "previous": lambda _: self._step(-1),
            "next": lambda _: self._step(1),
            "turn": self._show_turn,
            "retry": lambda index: self._try_again(self._index(index)),
        }

    def follow_timeline(self) -> None:
        """Moving along the timeline shows the verdict on the last move made."""
        if self.retry is None and self.panel:
            made = [
                index
                for index, verdict in enumerate(self.review.verdicts)
                if verdict.number - (verdict.judged.choice == WAIT) <= self.session.cursor
            ]
            self.review.index = max(made, default=None)

    def _index(self, text: str) -> int:
        return number(text, range(len(self.review.verdicts)))

    def _toggle(self) -> None:
        self.review.index, self.retry, self.is_on = None, None, not self.is_on

    def _show_summary(self) -> None:
        self.review.index, self.retry, self.is_on = None, None, True
        self.session.go_to(len(self.session.record.moves))

    def _show(self, index: int) -> None:
        self.review.show(index)
        self.retry, self.is_on = None, True

    def _step(self, by: int) -> None:
        """Moves on or back through the verdicts, in a ring that passes through the summary."""
        count, index = len(self.review.verdicts), self.review.index
        index = ((count if index is None else index) + by) % (count + 1)
        self._show_summary() if index == count else self._show(index)

    def _show_turn(self, text: str) -> None:
        """The verdict nearest to a turn of the chart; of several, the costliest."""
        turn = number(text, range(self.session.moments[-1].state.turns + 1))
        moves = [verdict.judged for verdict in self.review.verdicts]
        if moves:
            self._show(min(range(len(moves)), key=lambda at: (abs(moves[at].turn - turn), -moves[at].cost)))

    def _try_again(self, index: int) -> None:
        if not self.review.can_retry(self.review.verdicts[index]):
            raise BadInput("page.nonsense")
        self.retry = Retry(self.session, self.review.report, index)
