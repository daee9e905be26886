"""What is memory worth? An experiment: the share of wins against the flips remembered."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from random import Random
from typing import ClassVar

import altair as alt
import polars as pl

from birdtable.core import wire
from birdtable.core.wire.bots import remembered
from birdtable.core.wire.rules import needs
from birdtable.explorer.lessons.charts import PALE, drawing, flag, flag_rows, source
from birdtable.explorer.lessons.duels import LONG_RUN, OPPONENTS, duels, long_run, middle_game, newest_sure_cards
from birdtable.explorer.lessons.frame import RIGHT, Lesson
from birdtable.explorer.lessons.settings import Setting, one_of
from birdtable.explorer.memory.trial import held
from birdtable.explorer.simulation.intervals import wilson
from birdtable.explorer.ui.figure import Drawing, Figure
from birdtable.explorer.ui.scene import Scene
from birdtable.explorer.ui.theme import ACCENT, INK, SOFT
from birdtable.explorer.ui.words import Words

SPAN = range(31)
TESTED = (0, 1, 2, 4, 8, 16, 30)
EVEN = 1 / 2
"""What a bot wins against its twin, if they take turns to start."""
OLDEST = 8
"""Ages from this one up share a bar."""


def halfway() -> float:
    return (long_run(0) + EVEN) / 2


@cache
def _curve(words: Words) -> Drawing:
    axis = alt.Axis(values=list(SPAN[::5]))
    x = alt.X("k:Q", scale=alt.Scale(domain=[-0.7, SPAN[-1] + 0.7], nice=False), axis=axis, title=words("lesson7.k"))
    y = alt.Y("share:Q", scale=alt.Scale(zero=False), axis=alt.Axis(format="%", tickCount=5), title=None)
    points, goal = source("points").encode(x), source("goal").encode(y)
    layers = (
        source("room").mark_point(opacity=0).encode(x, y),
        goal.mark_rule(color=SOFT, strokeDash=[2, 5], strokeWidth=3, strokeCap="round"),
        goal.mark_text(color=SOFT, align="right", dx=-30, dy=-13).encode(x=alt.value("width"), text="label:N"),
        points.mark_rule(color=PALE, strokeWidth=11).encode(y="low:Q", y2="high:Q"),
        flag("guess", -18),
        source("long").mark_line(color=INK, strokeWidth=4).encode(x, y),
        points.mark_circle(color=ACCENT, size=190, opacity=1).encode(y=y),
        source("chosen").mark_point(color=INK, size=620, strokeWidth=3, opacity=1).encode(x, y),
    )
    return drawing(words, *layers, height=300, left=62, right=14, top=34, bottom=56)


@cache
def _ages(words: Words) -> Drawing:
    bars = source("ages").encode(
        alt.X("age:N", sort=None, title=words("lesson7.age")), alt.Y("share:Q", axis=None), text="label:N"
    )
    return drawing(words, bars.mark_bar(), bars.mark_text(dy=-13, fontWeight=700), height=300, bottom=56)


class WhatMemoryIsWorth(Lesson):
    number = 7
    standards = ("HSS-IC.B.5", "HSS-IC.B.3")
    minutes = (4, 4, 12, 5, 10, 5)
    answers = ("one-game", "same-seat", RIGHT, "stop")
    mistakes = ("line", "noise", "people")
    guesses = SPAN[1:]
    most_trials = 5000
    steps: ClassVar[Mapping[str, int]] = {"why": 3}
    settings: ClassVar[Mapping[str, Setting]] = {"k": one_of(SPAN, 4)}
    styles = (*Lesson.styles, "ui/cards", "lessons/wire")
    measured: frozenset[int] = frozenset()  # the long runs that are on the chart

    @cached_property
    def facts(self) -> Mapping[str, object]:
        return {
            "none": self.words.percent(long_run(0), 1),
            "halfway": self.words.percent(halfway(), 1),
            "even": self.words.percent(EVEN),
            "long_run": self.words.number(LONG_RUN),
            "most": SPAN[-1],
        }

    @property
    def k(self) -> int:
        return int(self.chosen["k"])

    @property
    def opponent(self) -> str:
        return OPPONENTS[(self.stage, self.step) == ("why", 3)]

    @property
    def memories(self) -> list[int]:
        return sorted({*TESTED, self.k})

    @property
    def waiting(self) -> list[int]:
        """The long runs still to be made. Each takes a moment, so the line is drawn a point at a time."""
        return [k for k in self.memories if k not in self.measured] if self.stage == "exact" else []

    def finding(self) -> Mapping[str, object] | None:
        """The answer, once the line has been drawn as far as halfway."""
        least = min((k for k in self.measured if long_run(k) >= halfway()), default=None)
        if least is None:
            return None
        first, others = (self.words.number(100 * gain) for gain in (long_run(1) - long_run(0), EVEN - long_run(1)))
        return {"n": least, "first_gain": first, "other_gains": others}

    def wins(self, k: int) -> pl.Series:
        games = self.trials if self.opponent == OPPONENTS[0] else self.most_trials
        return (
            duels(k, self.opponent, self.most_trials, self.seed).head(games)
            if games
            else pl.Series([], dtype=pl.Float64)
        )

    def do(self, act: str, value: str) -> None:
        if act == "tick":
            self.measured |= set(self.waiting[:1])

    def scene(self) -> Scene:
        return replace(super().scene(), wait=1 if self.waiting else None)

    def status(self) -> str:
        if self.stage == "question":
            state = middle_game(self.seed)
            known = [state.table[place].down for place in remembered(wire.observe(state, None), self.k)]
            return self.say("knows", known=len(known), sure=sum(back in self._needed for back in known))
        return self.say(f"why.{self.step}") if self.stage == "why" else ""

    @property
    def _needed(self) -> tuple[str, ...]:
        state = middle_game(self.seed)
        return needs(state.flocks[(state.next or 1) - 1])

    def figures(self) -> Sequence[Figure]:
        if self.stage in ("experiment", "exact") or self.opponent == "random":
            return [self._curve_figure()]
        return [self._ages_figure()] if (self.stage, self.step) == ("why", 2) else []

    def _curve_figure(self) -> Figure:
        words, is_perfect = self.words, self.opponent == "perfect"
        runs = {k: (float(wins.sum()), len(wins)) for k in self.memories if len(wins := self.wins(k))}
        rows = [(k, games, won / games, *wilson(won, games)) for k, (won, games) in runs.items()]
        schema = {"k": int, "trials": int, "share": float, "low": float, "high": float}
        points = pl.DataFrame(rows, schema, orient="row")
        drawn = sorted(self.measured.intersection(self.memories)) if self.stage == "exact" else []
        long = pl.DataFrame({"k": drawn, "share": [long_run(k) for k in drawn]}, {"k": int, "share": float})
        goal, label = (halfway(), self.say("goal-line")) if is_perfect else (EVEN, self.say("even-line"))
        data = {
            "points": points,
            "long": long if is_perfect else points.select("k", "share"),
            "chosen": (long if self.stage == "exact" else points).filter(k=self.k),
            "goal": pl.DataFrame({"share": [goal], "label": [label]}),
            "room": pl.DataFrame({"k": [0, 0], "share": [long_run(0), EVEN] if is_perfect else [EVEN, 1]}),
            "guess": flag_rows(self.guess if is_perfect else None, words("lesson.guessed", guess=self.guess)),
        }
        if self.k in drawn:
            runs[self.k] = long_run(self.k) * LONG_RUN, LONG_RUN
        sentence = words("lesson.no-trials")
        if self.k in runs:
            sentence = self.say("so-far", k=self.k, share=self.share(*runs[self.k]))
        table = points.rename(lambda name: name if name == "k" else words(f"lesson.column.{name}"))
        if drawn:
            table = table.join(long.rename({"share": self.say("column.long")}), on="k", how="full", coalesce=True).sort(
                "k"
            )
        title = self.say(f"curve.{self.opponent}")
        return Figure.of_frames("curve", title, sentence, _curve(words), data, table.rename({"k": self.say("k")}))

    def _ages_figure(self) -> Figure:
        ages = newest_sure_cards(self.seed).clip(upper_bound=OLDEST)
        turns = {f"{age}{'+' * (age == OLDEST)}": int((ages == age).sum()) for age in range(1, OLDEST + 1)}
        rows = [(age, n, n / len(ages), self.words.percent(n / len(ages))) for age, n in turns.items()]
        frame = pl.DataFrame(rows, ["age", "turns", "share", "label"], orient="row")
        names = {"age": self.say("age"), "turns": self.say("column.turns"), "share": self.words("lesson.column.share")}
        sentence = self.say("ages.sentence", share=self.share(turns["1"], len(ages), 0))
        table = frame.drop("label").rename(names)
        return Figure.of_frames("ages", self.say("ages"), sentence, _ages(self.words), {"ages": frame}, table)

    def values(self) -> Mapping[str, object]:
        state = middle_game(self.seed)
        known = remembered(wire.observe(state, None), 1 if self.stage == "why" else self.k)
        return {"span": SPAN, "table": state.table, "known": known, "needed": self._needed}

    def sheet(self) -> Mapping[str, object]:
        random, games = Random(self.seed), 2000
        shares = {k: round(100 * float(duels(k, OPPONENTS[0], games, self.seed).sum()) / games) for k in TESTED}
        cards, right = 8, random.randrange(16, 33, 4)
        return {
            "games": games,
            "shares": shares,
            "margin": round(100 * (wilson(games / 2, games)[1] - EVEN)),
            "recall": {"cards": cards, "right": right, "asked": 5 * cards},
            "held": held(right, 5 * cards, cards).cards,
        }


LESSON = WhatMemoryIsWorth
