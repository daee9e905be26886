"""The review beside a game: the moves that cost a player most, the turning points, and a tile for every move."""

from dataclasses import replace

from markupsafe import Markup

from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.review import Verdict, cost, costliest, overall, turning_points, verdicts
from birdtable.explorer.games.session import Session
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


class Review:
    """It shows the summary, or one move's verdict. The summary names no better move, so each can be tried again."""

    def __init__(self, session: Session, words: Words) -> None:
        self.session, self.words, self.game = session, words, TAUGHT[session.record.game]
        self.record = replace(session.record, players=session.names)
        self.verdicts = verdicts(self.record, words, session.settings.flick_chance)
        self.seats = session.settings.people or list(session.state.seats)
        self.seat = self.seats[0]  # whose costliest moves the summary names
        self.shows_summary = True

    def is_of(self, session: Session) -> bool:
        """Whether it still tells of this game as it stands."""
        now, then = session.record, self.record
        has_same_moves = (now.setup, now.moves) == (then.setup, then.moves)
        return session is self.session and has_same_moves and session.names == then.players

    def shown(self) -> Verdict | None:
        """The verdict on the last judged move on screen; None for the summary."""
        earlier = [verdict for verdict in self.verdicts if verdict.number <= self.session.cursor]
        return earlier[-1] if earlier and not self.shows_summary else None

    def can_retry(self, verdict: Verdict) -> bool:
        """A person's move on their own turn can be tried again, if all that they could have done is known."""
        before = self.session.moments[verdict.number - 1].state
        is_own_turn = verdict.seat == before.next and verdict.seat in self.session.settings.people
        return is_own_turn and bool(self.game.choice_worths(before))

    def heading(self, verdict: Verdict) -> str:
        name = self.record.players[verdict.seat - 1]
        return self.words("play.verdict", turn=verdict.facts.turn, name=name, verdict=verdict.name)

    def points(self, verdict: Verdict) -> int:
        """What a move cost, in percentage points."""
        return round(100 * cost(self.record, verdict))

    def explanation(self, verdict: Verdict) -> str:
        """The verdict's sentence, and for a person's costly move what would have been best."""
        if not self.points(verdict) or not self.can_retry(verdict):
            return verdict.sentence
        before = self.session.moments[verdict.number - 1].state
        return f"{verdict.sentence} {self.game.tell_best(before, self.record.players, self.words)}"

    def said(self) -> str:
        """For a screen reader."""
        verdict = self.shown()
        return f"{self.heading(verdict)} {self.explanation(verdict)}" if verdict else ""

    def html(self) -> Markup:
        record, words = self.record, self.words
        costly = costliest(record, self.verdicts, self.seat)
        return render(
            "play/review",
            words,
            review=self,
            names=record.players,
            shown=self.shown(),
            costly=[(verdict, self.game.cost_sentence(verdict.facts, record.players, words)) for verdict in costly],
            turning=turning_points(self.verdicts),
            sum=overall(record, self.verdicts, self.seat, words),
            caveat=self.game.caveat(self.session.settings.flick_chance, words),
        )
