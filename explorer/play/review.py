"""The review beside a game: its chart, and under that either a summary or the verdict on one choice."""

from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from birdtable.explorer.games import seat_lines
from birdtable.explorer.games.advice import name_of
from birdtable.explorer.games.chance import chance_chart, wins_at
from birdtable.explorer.games.review import Report, Verdict, points, signed
from birdtable.explorer.games.session import Session
from birdtable.explorer.play.ladder import next_rung
from birdtable.explorer.ui.figure import Figure, records
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

MOST_LISTED, MOST_MARKED = 3, 5
"""Of a player's costliest mistakes: in the summary, and on the chart."""
MOST_RANKED = 3


class Ranked(NamedTuple):
    """One of the choices that a player had."""

    name: str
    behind: int  # the best choice, in points
    was_played: bool


class Review:
    """The summary names no better choice, so that each mistake can first be tried again."""

    def __init__(self, session: Session, words: Words) -> None:
        people = session.settings.people
        self.session, self.record, self.words = session, session.record, words.at_table(session.names)
        self.report = Report(session.moments, session.voice(words))
        self.verdicts = self.report.verdicts
        self.seat = people[0] if people else 1  # whom the summary is about
        self.index: int | None = None  # of the verdict on show; None for the summary
        self._chart = chance_chart(session.moments, session.names, words)

    def is_of(self, session: Session) -> bool:
        """Whether it still tells of this game as it stands."""
        now, then = session.record, self.record
        return (now.setup, now.moves, session.names) == (then.setup, then.moves, self.words.names)

    @property
    def shown(self) -> Verdict | None:
        return None if self.index is None else self.verdicts[self.index]

    def show(self, index: int) -> None:
        """A mistake is shown on the board as its player saw it, and any other move once it is made."""
        self.index, verdict = index, self.verdicts[index]
        self.session.go_to(verdict.number - 1 if verdict.is_mistake else verdict.number)

    def can_retry(self, verdict: Verdict) -> bool:
        return verdict.is_real_choice and verdict.seat in self.session.settings.people

    def next_mistake(self) -> int | None:
        """The index of the summary's player's mistake after the one on show."""
        later = range(0 if self.index is None else self.index + 1, len(self.verdicts))
        return next((at for at in later if self.verdicts[at].is_mistake and self.verdicts[at].seat == self.seat), None)

    def heading(self, verdict: Verdict) -> str:
        name = self.words.player(verdict.seat)
        return self.words("play.verdict", turn=verdict.judged.turn, name=name, verdict=verdict.name)

    def ranking(self, verdict: Verdict) -> list[Ranked]:
        """The best few choices, the one that is advised, and the one that was played."""
        move, view = verdict.judged, self.report.view(verdict.judged)
        ranked = sorted(move.worths, key=lambda choice: (-move.worths[choice], choice != move.choice))
        named = {*ranked[:MOST_RANKED], verdict.better, move.choice}
        return [
            Ranked(
                name_of(view, each, self.words), points(move.worths[move.best] - move.worths[each]), each == move.choice
            )
            for each in ranked
            if each in named
        ]

    def marks(self) -> dict[str, str]:
        """Choice → `advised` or `faulted`, for the board to mark while it shows the moment of a mistake."""
        verdict = self.shown
        if not verdict or not verdict.is_mistake or self.session.cursor != verdict.number - 1:
            return {}
        return {verdict.better: "advised", verdict.judged.choice: "faulted"}

    def chart(self) -> Figure:
        """The whole game, with the summary's player's mistakes marked, and a line at the turn on show."""
        last = self.session.moments[-1].state.turns
        chart = seat_lines.with_turns(self._chart, 0, max(last, 1))
        heights = {row["turn"]: row["value"] for row in chart.rows["lines"] if row["seat"] == self.seat}
        turns = sorted(
            {verdict.judged.turn for verdict in self.report.distinct_mistakes(self.seat)[:MOST_MARKED]} & heights.keys()
        )
        rows = {
            "mistakes": [(turn, heights[turn]) for turn in turns],
            "cursor": [(min(self.shown.judged.turn, last), 0)] if self.shown else [],
        }
        return replace(chart, rows={**chart.rows, **{name: records(("turn", "value"), rows[name]) for name in rows}})

    def figures(self) -> list[Figure]:
        return [self.chart()]

    def said(self) -> str:
        """For a screen reader."""
        return f"{self.heading(self.shown)} {self.shown.sentence}" if self.shown else ""

    def html(self) -> Markup:
        session, report = self.session, self.report
        return render(
            "play/review",
            self.words,
            review=self,
            names=session.names,
            chart=self.chart(),
            padding=seat_lines.PADDING,
            turns=session.moments[-1].state.turns,
            accounts={seat: report.account(seat) for seat in session.state.seats},
            mistakes=[self.verdicts.index(verdict) for verdict in report.distinct_mistakes(self.seat)[:MOST_LISTED]],
            rung=next_rung(session),
            method=wins_at(session.moments[0].state).method(self.words),
            points=points,
            signed=lambda value, digits=0: signed(value, self.words, digits),
        )
