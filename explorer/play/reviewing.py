"""Whether a play page shows its review, and the presses that move about in it."""

from birdtable.core import BadInput
from birdtable.explorer.games.review import Verdict
from birdtable.explorer.games.samples import is_from_sample
from birdtable.explorer.games.session import Session
from birdtable.explorer.games.settings import read_seed
from birdtable.explorer.play.retry import Retry
from birdtable.explorer.play.review import Review
from birdtable.explorer.ui.words import Words


class Reviewing:
    def __init__(self, session: Session, words: Words) -> None:
        self.session, self.words = session, words
        self.is_on = session.can_be_reviewed and (session.cursor > 0 or not is_from_sample(session.record))
        self.retry: Retry | None = None  # the move that is being tried again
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

    def toggle(self, _: str) -> None:
        self.review.shows_summary, self.is_on = True, not self.is_on

    def show_summary(self, _: str) -> None:
        self.review.shows_summary, self.retry, self.is_on = True, None, True
        self.session.go_to(len(self.session.record.moves))

    def show_verdict(self, number: str) -> None:
        self.session.go_to(self._verdict(number).number)
        self.review.shows_summary, self.retry, self.is_on = False, None, True

    def follow_timeline(self) -> None:
        """Moving along the timeline shows each move's verdict."""
        if self.retry is None and self.panel:
            self.review.shows_summary = False

    def choose_seat(self, seat: str) -> None:
        self.review.seat = next((each for each in self.review.seats if str(each) == seat), self.review.seat)

    def try_again(self, number: str) -> None:
        verdict = self._verdict(number)
        if not self.review.can_retry(verdict):
            raise BadInput("page.nonsense")
        self.retry = Retry(self.session, verdict, self.words)

    def _verdict(self, number: str) -> Verdict:
        found = next((verdict for verdict in self.review.verdicts if verdict.number == read_seed(number)), None)
        if found is None:
            raise BadInput("page.nonsense")
        return found
