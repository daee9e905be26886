"""A record told step by step: the coach's words, the verdicts, the author's captions and questions, the ending."""

from collections.abc import Iterator, Sequence
from itertools import islice

from birdtable.core import Record, observe
from birdtable.core.record import replay_assuming
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.chance import method
from birdtable.explorer.games.coach import on_move
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.review import Report, turning_points
from birdtable.explorer.games.settings import Settings
from birdtable.explorer.games.story import Chart, Shot, Story
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words
from birdtable.explorer.walkthroughs.article import Article, Step, byline, page
from birdtable.explorer.walkthroughs.choices import ALL, TURNING_POINTS, Choices, Numbers, choose
from birdtable.explorer.walkthroughs.film import Stock
from birdtable.explorer.walkthroughs.light import light
from birdtable.explorer.walkthroughs.puzzle import puzzle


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
        self.record, self.choices, self.words = record.upto(choices.moves.stop - 1), choices, words
        self.game, self.voice = TAUGHT[record.game], words.at_table(record.players)
        self.flick_chance = Settings.of(record).flick_chance
        self.moments = replay_assuming(self.record, self.flick_chance)
        self.story = Story(self.moments, record.players, words, choices.show, choices.show_all, choices.odds)
        self.report = Report(self.moments, self.voice)
        self.judged = [each for each in self.report.verdicts if each.number in choices.moves]
        self.verdicts = {verdict.number: verdict for verdict in self.judged}
        self.turning = {verdict.number: verdict for verdict in turning_points(self.judged)}
        named = {ALL: self.verdicts, TURNING_POINTS: self.turning}
        self.asked = frozenset(named[choices.ask]) if isinstance(choices.ask, str) else choices.ask

        self._planned = [self._opening(), *(each for numbers in self._groups() for each in self._steps(numbers))]
        self._stock = Stock()
        self._pictures = self.game.story.pictures(self.story, [shot for shot, _ in self._planned], self._stock.draw)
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
            _, step = self._planned[self.steps_drawn]
            scene = render("walkthroughs/scene", self.words, board=board, charts=[each for each in charts if each.svg])
            self._drawn.append(step._replace(scene=light(scene)))
            self._last_charts = charts

    def html(self) -> str:
        """The whole file, once any steps that are left have been drawn."""
        if self.is_puzzle:
            return puzzle(self.record, self.words, show=self.choices.show, odds=self.choices.odds)
        return page(self.article(), self.words)

    def article(self) -> Article:
        self.draw(self.steps)
        record, words = self.record, self.words
        steps = [*self._drawn, self._ending()] if self.choices.moves else self._drawn
        return Article(
            record.game,
            record.title.strip() or words(f"game.{record.game}"),
            byline(record, words),
            steps,
            ("ui/cards", f"games/{record.game}/board", "games/coach"),
            self._stock,
            method(observe(self.moments[0].state), words) if self.choices.odds else "",
        )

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
            return Shot(0), self._told([0], heading)
        heading, text = words("export.before", number=number + 1), words("export.so-far", n=number)
        return Shot(number), Step("start", heading, text, caption=self.record.captions.get(number, ""))

    def _steps(self, numbers: Sequence[int]) -> Iterator[tuple[Shot, Step]]:
        """The step that tells some moves, and before it their question if they have one."""
        first, last, words = numbers[0], numbers[-1], self.words
        answer = ""
        if first in self.asked:
            question = self.game.story.question(self.story, first)
            step = Step(f"question-{first}", words("export.question"), question.text, kind="question")
            answer = question.best.reply if question.answers else ""
            yield Shot(first - 1, question=question), step._replace(question=question)
        verdict = self.verdicts.get(first) if self.choices.odds else None
        heading = words("export.moves", first=first, last=last) if last > first else words("export.move", number=first)
        sentence = f"{verdict.sentence if verdict else ''} {answer}".strip()
        step = self._told(numbers, heading)._replace(
            note=(verdict.name if verdict else words("export.answer"), sentence) if sentence else None,
            kind="pivot" if verdict and first in self.turning else "",
        )
        yield Shot(last, [event for number in numbers for event in self.moments[number].events]), step

    def _told(self, numbers: Sequence[int], heading: str) -> Step:
        """What the coach says of some moves, less the routine."""
        remarks = [on_move(self.moments, number, self.voice) for number in numbers]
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
            self.game.ending(observe(state), self.voice)
            if state.end
            else self.voice.about("coach.unfinished", state.next)
        )
        odds = self.choices.odds
        scene = render(
            "walkthroughs/ending",
            words,
            sums=[self.report.overall(seat) for seat in state.seats] if odds and self.judged else [],
            turning=list(self.turning.values()) if odds else [],
            charts=self._last_charts,
        )
        heading, rules = (words("export.ending"), [events[-1].rule]) if state.end else (words("export.pause"), [])
        return Step("ending", heading, text, rules, scene=scene, kind="ending")
