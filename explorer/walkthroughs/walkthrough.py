"""A record told step by step: the coach's words, the verdicts, the author's captions and questions, the ending."""

from collections.abc import Iterator, Sequence
from itertools import islice

from birdtable.core import Record, observe
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.chance import wins_at
from birdtable.explorer.games.coach import on_move
from birdtable.explorer.games.questions import best_question, real_decisions, weigh
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.review import Report, Verdict, turning_points
from birdtable.explorer.games.settings import replay_as_played
from birdtable.explorer.games.story import Chart, Shot, Story
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.question import Question
from birdtable.explorer.ui.words import Words
from birdtable.explorer.walkthroughs.article import Article, Step, article_of, page
from birdtable.explorer.walkthroughs.choices import ALL, TURNING_POINTS, Choices, Numbers, choose
from birdtable.explorer.walkthroughs.film import Stock
from birdtable.explorer.walkthroughs.light import light
from birdtable.explorer.walkthroughs.puzzle import puzzle

STEPS_AT_ONCE = 60
"""A longer walkthrough is drawn in parts of so many steps, so that its progress can be shown."""


def walkthrough(
    record: Record,
    words: Words | None = None,
    *,
    moves: str | range = "",
    show: Numbers = "",
    ask: Numbers = "",
    odds: bool = True,
) -> str:
    """A record as one HTML file that needs no other. The same arguments give the same bytes.

    `moves` is the part to tell, such as "5-20". `show` is the seats whose hidden cards show, or "all". `ask` is the
    moves that are first put as a question, or "all" or "turning-points". The title and captions are the record's.
    A record with no moves gives a `puzzle`.
    """
    return Telling(record, choose(record, moves, show, ask, odds), words or Words()).html()


class Telling:
    """One walkthrough in the making. Drawing its steps is the slow part, and `draw` does that a few at a time."""

    def __init__(self, record: Record, choices: Choices, words: Words) -> None:
        self.is_puzzle = not record.moves
        self.record, self.choices = record.upto(choices.moves.stop - 1), choices
        self.game, self.words = TAUGHT[record.game], words.at_table(record.players)
        self.moments = replay_as_played(self.record)
        self.story = Story(self.moments, record.players, words, choices.show, choices.show_all, choices.odds)
        # Verdicts and answers are worked out from what the reader may see, or they would give a hidden card away.
        self._seen = replay_as_played(self.game.story.as_seen(self.record, self.story))
        self.report = Report(self._seen, self.words)
        self.verdicts: dict[int, list[Verdict]] = {}  # by move: on any cards held back before it, and on itself
        for verdict in self.report.verdicts:
            if verdict.number in choices.moves:
                self.verdicts.setdefault(verdict.number, []).append(verdict)
        self.turning = turning_points([each for alike in self.verdicts.values() for each in alike])
        named = {ALL: list(self.verdicts), TURNING_POINTS: [verdict.number for verdict in self.turning]}
        self.asked = frozenset(named[choices.ask]) if isinstance(choices.ask, str) else choices.ask

        self._planned = [self._opening(), *(each for numbers in self._groups() for each in self._steps(numbers))]
        self.stock = Stock()
        self._pictures = self.game.story.pictures(self.story, [shot for shot, _ in self._planned], self.stock.draw)
        self._drawn: list[Step] = []
        self._last_charts: Sequence[Chart] = ()

    @property
    def steps(self) -> int:
        return len(self._planned)

    @property
    def steps_drawn(self) -> int:
        return len(self._drawn)

    def draw(self, count: int) -> None:
        """Draw up to so many more steps."""
        for board, charts in islice(self._pictures, count):
            shot, step = self._planned[self.steps_drawn]
            scene = render("walkthroughs/scene", self.words, board=board, charts=charts, chances=self._chances(shot))
            self._drawn.append(step._replace(scene=light(scene)))
            self._last_charts = charts

    def _chances(self, shot: Shot) -> str:
        if shot.question or not self.choices.odds:
            return ""
        return wins_at(self.moments[shot.number].state).sentence(self.record.players, self.words)

    def html(self) -> str:
        """The whole file, once any steps that are left have been drawn."""
        if self.is_puzzle:
            return puzzle(self.record, self.words, show=self.choices.show, odds=self.choices.odds)
        return page(self.article(), self.words)

    def article(self) -> Article:
        self.draw(self.steps)
        self.stock.draw_here()
        steps = [*self._drawn, self._ending()] if self.choices.moves else self._drawn
        steps = [step._replace(scene=self.stock.filled(step.scene)) for step in steps]
        footnote = wins_at(self.moments[0].state).method(self.words) if self.choices.odds else ""
        return article_of(self.record, steps, self.words, footnote, self.stock)

    def _groups(self) -> list[list[int]]:
        """The moves of each step. A follow-up joins the move before it, unless it has a caption or a question."""
        groups: list[list[int]] = []
        for number in self.choices.moves:
            is_plain = number not in self.asked and not self.record.captions.get(number, "").strip()
            if groups and is_plain and self.moments[number].move.split()[0] in self.game.story.FOLLOW_UPS:
                groups[-1].append(number)
            else:
                groups.append([number])
        return groups

    def _opening(self) -> tuple[Shot, Step]:
        number, words = self.choices.moves.start - 1, self.words
        if not number:
            heading = words("export.deal" if self.moments[0].state.from_deal else "export.position")
            return Shot(0), self._coachs_step([0], heading)
        heading, text = words("export.before", number=number + 1), words("export.so-far", n=number)
        return Shot(number), Step("start", heading, text, caption=self.record.captions.get(number, ""))

    def _steps(self, numbers: Sequence[int]) -> Iterator[tuple[Shot, Step]]:
        """The step that tells some moves, and before it their question if they have one."""
        first, last, words = numbers[0], numbers[-1], self.words
        verdicts = [each for number in numbers for each in self.verdicts.get(number, ()) if self.choices.odds]
        notes = [(verdict.name, verdict.sentence) for verdict in verdicts]
        if first in self.asked:
            question = self._question(first)
            step = Step(f"question-{first}", words("export.question"), question.text, kind="question")
            yield Shot(first - 1, question=question), step._replace(question=question)
            if question.answers and not any(verdict.is_mistake for verdict in verdicts):  # whose note has the answer
                notes.append((words("export.answer"), question.best.reply))
        heading = words("export.moves", first=first, last=last) if last > first else words("export.move", number=first)
        kind = "pivot" if any(verdict in self.turning for verdict in verdicts) else ""
        events = [event for number in numbers for event in self.moments[number].events]
        yield Shot(last, events), self._coachs_step(numbers, heading)._replace(notes=notes, kind=kind)

    def _question(self, number: int) -> Question:
        """Which choice is best, if that is clear of the move or of a card held back before it."""
        for view, offered, _, _ in reversed(list(real_decisions(self._seen, number))):
            if (weighed := weigh(view, offered)).is_clear:
                return best_question(view, weighed, self.words, self.choices.odds)
        return self.game.story.question(self.story, number)

    def _coachs_step(self, numbers: Sequence[int], heading: str) -> Step:
        """What the coach says of some moves, less the routine."""
        remarks = [on_move(self.moments, number, self.words) for number in numbers]
        told = [remark for remark in remarks if not remark.routine] or remarks
        revealed = [self.game.story.revealed(self.story, number) for number in numbers if number]
        text = " ".join([*(remark.text for remark in told), *filter(None, revealed)])
        cases = list(dict.fromkeys(remark.case for remark in told if remark.case))
        rules = list(dict.fromkeys(filter(None, (told[0].rule, *map(rulebook.CASES.get, cases)))))
        id, *also = (f"move-{number}" for number in numbers)
        return Step(id, heading, text, rules, cases, caption=self.record.captions.get(numbers[0], ""), also=also)

    def _ending(self) -> Step:
        words, (_, state, events) = self.words, self.moments[-1]
        text = (
            self.game.ending(observe(state), self.words)
            if state.end
            else self.words.about("coach.unfinished", state.next)
        )
        odds = self.choices.odds
        scene = render(
            "walkthroughs/ending",
            words,
            sums=[self.report.overall(seat) for seat in state.seats] if odds and self.verdicts else [],
            turning=self.turning if odds else [],
            charts=self._last_charts[-1:],
        )
        heading, rules = (words("export.ending"), [events[-1].rule]) if state.end else (words("export.pause"), [])
        return Step("ending", heading, text, rules, scene=scene, kind="ending")
