"""The experiment for one person: a practice trial, trials that count, and what they add up to."""

import json
from collections.abc import Mapping
from secrets import token_hex

from birdtable.core.wire.cards import BACKS
from birdtable.explorer.memory import results
from birdtable.explorer.memory.charts import held_figure, held_in, position_figure
from birdtable.explorer.memory.results import Result
from birdtable.explorer.memory.trial import PRACTICE, Setup, Trial, deal, read_answers, resembled_bot
from birdtable.explorer.memory.view import debrief_html, trial_html
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Download, Scene
from birdtable.explorer.ui.table import to_csv
from birdtable.explorer.ui.words import Words

STYLES = ("ui/cards", "memory/trial", "memory/page")
SCRIPTS = ("memory/trial",)
CEILING = 0.8
"""Whoever holds this share of the cards may have been limited by the cards, not by their memory."""


class Experiment:
    """A `Screen`. Each trial is kept under a key of its own, so one that cannot be read costs no other."""

    storage, styles, scripts = "memory", STYLES, SCRIPTS

    def __init__(self, words: Words, seed: str = "") -> None:
        self.words, self.seed, self.setup = words, seed or token_hex(8), Setup()
        self.kept: dict[str, Result | None] = {}  # None: erased
        self.trial: Trial | None = None
        self.practice, self.notice, self.started = False, "", 0

    @property
    def finished(self) -> tuple[Result, ...]:
        return tuple(result for _, result in sorted(self.kept.items()) if result)

    @property
    def counted(self) -> tuple[Result, ...]:
        return tuple(result for result in self.finished if not result.practice)

    def open(self, stored: Mapping[str, str]) -> None:
        self.kept = {key: result for key, text in stored.items() if (result := results.loads(text))}
        self.started = max(self.started, len(self.kept))
        self.trial = None

    def choose(self, setup: Setup) -> None:
        """Set up the next trial. One under way is dropped."""
        self.setup, self.trial = setup, None

    def act(self, act: str, value: str) -> Download | None:
        trial, self.trial, self.notice = self.trial, None, ""
        if act in ("practise", "start"):
            self.practice, self.started = act == "practise", self.started + 1
            self.trial = deal(f"{self.seed} {self.started}", PRACTICE if self.practice else self.setup)
        elif act == "answers" and trial:
            self._finish(trial, value)
        elif act == "erase":
            self.kept = dict.fromkeys(self.kept)
        elif act == "save":
            return Download(
                "memory.csv", to_csv(results.translated(results.answer_table(self.counted), self.words), self.words)
            )
        return None

    def _finish(self, trial: Trial, form: str) -> None:
        try:
            answers = read_answers(trial.cards, str(json.loads(form)["answers"]))
        except (ValueError, KeyError, TypeError, RecursionError):
            answers = None
        if answers is None:
            self.notice = self.words("memory.spoiled")
            return
        number = 1 + max((int(key[:6]) for key in self.kept if key[:6].isdecimal()), default=0)
        self.kept[f"{number:06}-{token_hex(2)}"] = Result(trial.setup, trial.cards, answers, self.practice)

    def scene(self) -> Scene:
        store = {key: result and results.dumps(result) for key, result in self.kept.items()}
        address = {name: str(value) for name, value in self.setup._asdict().items()}
        if self.trial:
            trial = trial_html(self.trial, self.words, key=str(self.started))
            return Scene(
                render("memory/running", self.words, trial=trial, practice=self.practice), (), "", store, address
            )
        last = self.finished[-1] if self.finished else None
        say = last and self.words("memory.right", right=sum(last.marks), n=len(last.marks))
        groups = self._groups() if last and not last.practice else {}
        scores = [*groups.values()][-1] if groups else []
        figures = [held_figure(groups, self.words), position_figure(scores, self.words)] if groups else []
        estimate = held_in(scores) if scores else None
        html = render(
            "memory/page",
            self.words,
            setup=self.setup,
            last=last,
            figures=figures,
            estimate=estimate,
            bot=estimate and resembled_bot(estimate),
            ceiling=estimate and estimate.cards >= CEILING * len(scores[0]),
            saved=len(self.counted),
            notice=self.notice,
            backs=BACKS,
        )
        return Scene(html, figures, self.notice or say or "", store, address)

    def _groups(self) -> dict[Setup, list[tuple[bool, ...]]]:
        """The scores of each setup, the one used most lately last. Only like is pooled with like."""
        groups: dict[Setup, list[tuple[bool, ...]]] = {}
        for result in self.counted:
            groups[result.setup] = [*groups.pop(result.setup, []), result.marks]
        return groups


def debrief(words: Words) -> Scene:
    return Scene(debrief_html(words) + render("memory/onward", words))
