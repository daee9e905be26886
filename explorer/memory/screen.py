"""The experiment for one person: a practice trial, trials that count, and a comparison of two conditions."""

from random import Random
from secrets import token_hex
from typing import Any

from birdtable.core.wire.cards import BACKS
from birdtable.explorer.memory import results
from birdtable.explorer.memory.charts import held_figure, held_in, position_figure
from birdtable.explorer.memory.comparison import comparison_figure
from birdtable.explorer.memory.design import SETTINGS, condition_names, prediction_names, read_design
from birdtable.explorer.memory.results import Result
from birdtable.explorer.memory.ticket import score_form, write_ticket
from birdtable.explorer.memory.trial import CHUNKS, Condition, Trial, deal
from birdtable.explorer.memory.view import settings_html, trial_html
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Download, Query, Scene, Screen
from birdtable.explorer.ui.stored import Stored
from birdtable.explorer.ui.table import Table, to_csv
from birdtable.explorer.ui.words import Words

CEILING = 0.8
"""Whoever holds this share of the cards may have been limited by the cards, not by their memory."""
REPEATS_ALONE = 4
"""One person needs more trials of each condition than a class does."""


class Experiment(Screen):
    """Each trial is kept under a key of its own, so one that cannot be read costs no other.

    `query` gives the address's parameters.
    """

    storage = "memory"
    styles = ("ui/cards", "memory/trial", "memory/settings", "memory/page")
    scripts = ("memory/trial", "memory/keep")

    def __init__(self, words: Words, query: Query = lambda name: "") -> None:
        self.words = words
        given = {name: query(name) for name in ("seed", *SETTINGS)}
        self.seed = given.pop("seed") or token_hex(8)
        self.design = read_design(given, REPEATS_ALONE)
        self._may_resume = not any(given.values())  # with no settings in the address, the last comparison goes on
        self.results: dict[str, Result] = {}
        self.stored = Stored()
        self.trial: Trial | None = None
        self._ticket, self._is_practice = "", False  # of that trial
        self.started = 0  # trials so far, so that each has a seed of its own
        self.notice = ""

    @property
    def finished(self) -> tuple[Result, ...]:
        return tuple(self.results[key] for key in sorted(self.results))

    @property
    def counted(self) -> tuple[Result, ...]:
        """All but the practice trials."""
        return tuple(result for result in self.finished if not result.practice)

    @property
    def compared(self) -> list[Result]:
        """The trials so far of the comparison in hand."""
        conditions = self.design.conditions
        return [one for one in self.counted if one.comparison and one.comparison.conditions == conditions]

    def open(self, stored: Stored) -> None:
        self.results, self.stored = {}, stored
        for key, text in list(stored.items()):
            if result := results.loads(text):
                self.results[key] = result
            elif scored := score_form(text):  # keep.js has stored a form that never reached the screen
                del stored[key]
                self._keep(*scored)
        self.started = max(self.started, len(self.results))
        if self._may_resume and self.counted and self.counted[-1].comparison:
            self.design = self.counted[-1].comparison
        self._may_resume = False

    def act(self, act: str, value: str) -> Download | None:
        self.trial, self.notice = None, ""
        if act in SETTINGS:
            self.design = self.design.changed(act, value)
        elif act == "practise":
            self._start(self.design.practice, practice=True)
        elif act == "start" and self.design.variable:
            self._start_compared(value)
        elif act == "start":
            self._start(self.design.a)
        elif act == "answers" and (scored := score_form(value)):
            self._keep(*scored)
        elif act == "answers":
            self.notice = self.words("memory.spoiled")
        elif act == "erase":
            for key in self.results:
                del self.stored[key]
            self.results = {}
        elif act == "save":
            return Download("memory.csv", to_csv(self.table(), self.words))
        return None

    def table(self) -> Table:
        """A row for each answer of the trials that count."""
        rows = (row for number, one in enumerate(self.counted, 1) for row in results.answer_rows(number, one))
        return results.table(results.COLUMNS, rows, self.words)

    def _start(self, condition: Condition, **more: object) -> None:
        """Deals a trial. Its storage key has a random part, so that two tabs never take the same one."""
        self.started += 1
        number = 1 + max((int(key[:6]) for key in self.results if key[:6].isdecimal()), default=0)
        seed, key = f"{self.seed} {self.started}", f"{number:06}-{token_hex(2)}"
        self._ticket, self._is_practice = write_ticket(key, seed, condition, **more), "practice" in more
        self.trial = deal(seed, condition)

    def _start_compared(self, prediction: str) -> None:
        if self.compared:
            prediction = self.compared[0].prediction
        condition = self.design.conditions[self._next_letter()]
        self._start(condition, comparison=self.design.settings, prediction=prediction)

    def _next_letter(self) -> str:
        """Each four trials run as ABBA or as BAAB, by the toss of a coin."""
        done = [self.design.letter(result.condition) for result in self.compared]
        begun = done[len(done) - len(done) % 4 :]
        first = begun[0] if begun else Random(f"order {self.seed} {len(done)}").choice("AB")
        return {"A": "ABBA", "B": "BAAB"}[first][len(begun)]

    def _keep(self, key: str, result: Result) -> None:
        self.results[key], self.stored[key] = result, results.dumps(result)

    def scene(self) -> Scene:
        address = {name: self.design.settings.get(name) for name in SETTINGS}
        if self.trial:
            trial = trial_html(self.trial, self.words, str(self.started), self._ticket)
            html = render("memory/running", self.words, trial=trial, practice=self._is_practice)
            return Scene(html, address=address)
        last = self.finished[-1] if self.finished else None
        template, figures, values = self._comparison() if self.design.variable else self._one_condition(last)
        html = render(
            template,
            self.words,
            design=self.design,
            settings=settings_html(self.design, self.words),
            chunks=CHUNKS,
            last=last,
            figures=figures,
            saved=len(self.counted),
            notice=self.notice,
            backs=BACKS,
            **values,
        )
        said = self.words("memory.right", right=sum(last.marks), n=len(last.marks)) if last else ""
        return Scene(html, figures, self.notice or said, address)

    def _one_condition(self, last: Result | None) -> tuple[str, list[Figure], dict[str, Any]]:
        """The template, its figures and its other values. Only trials of the same condition are pooled."""
        if not last or last.practice:
            return "memory/welcome", [], {}
        groups: dict[Condition, list[tuple[bool, ...]]] = {}  # the condition used most lately comes last
        for result in self.counted:
            groups[result.condition] = [*groups.pop(result.condition, []), result.marks]
        scores = groups[last.condition]
        estimate = held_in(scores)
        is_at_ceiling = estimate.cards >= CEILING * last.condition.cards
        figures = [held_figure(groups, self.words), position_figure(scores, self.words)]
        return "memory/held", figures, {"estimate": estimate, "ceiling": is_at_ceiling}

    def _comparison(self) -> tuple[str, list[Figure], dict[str, Any]]:
        """A comparison's template, figures and values.

        The figure comes only after the last planned trial, since stopping at a pleasing moment would bias it.
        """
        design, words, done = self.design, self.words, self.compared
        goal = max(2 * design.repeats, len(done) + len(done) % 2)
        figures = []
        if len(done) == goal:
            a, b = ([one.share for one in done if one.condition == own] for own in design.conditions.values())
            if pairs := list(zip(a, b, strict=False)):
                figures = [comparison_figure(pairs, design, words, words("memory.compare.title"))]
        values = {
            "done": [design.letter(result.condition) for result in done],
            "goal": goal,
            "coming": self._next_letter(),
            "names": condition_names(design, words),
            "predictions": prediction_names(design, words),
            "prediction": done[0].prediction if done else "",
        }
        return "memory/compare", figures, values
