"""Am I due? After any run of misses, the chance of a hit is what it always was."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property
from random import Random
from typing import ClassVar

import altair as alt
import polars as pl

from birdtable.core.castle.cards import DIE, ROLLS
from birdtable.explorer.lessons.charts import PALE, drawing, flag_rows, guessed_share, source
from birdtable.explorer.lessons.dice import hits, knocks, rolls
from birdtable.explorer.lessons.frame import RIGHT
from birdtable.explorer.lessons.ours import WithClass
from birdtable.explorer.lessons.runs import HIT, streaks, with_intervals
from birdtable.explorer.lessons.settings import Setting, one_of
from birdtable.explorer.ui.figure import Drawing, Figure
from birdtable.explorer.ui.theme import ACCENT, CARD, INK, LINE, WARM
from birdtable.explorer.ui.words import Words

COLD, HOT, LONGEST = 3, 5, 6
"""The streak of misses that the lesson asks about, that of hits in its exit question, and its chart's last column."""
TAPE = 40
TRIES = range(100)
HITS, MISSES = ([dice for dice in ROLLS if knocks(dice) == hit] for hit in (True, False))


def after_streaks(tape: pl.DataFrame, longest: int = LONGEST) -> pl.DataFrame:
    """For each `streak` of a `runs.streaks` frame: how many `rolls` followed it, and how they did."""
    counts = tape.filter(pl.col("streak") <= longest).group_by("streak").agg(rolls=pl.len(), hits=pl.sum("hit"))
    return with_intervals(counts.sort("streak"))


def from_a_deck(misses: int) -> Fraction:
    """The chance of a hit if the 36 rolls were cards, and so many misses had been drawn and put aside.

    >>> from_a_deck(3)
    Fraction(20, 33)
    """
    return Fraction(len(HITS), len(ROLLS) - misses)


def sieve() -> list[tuple[int, int]]:
    """Of a crowd that rolls until it hits: how many hit and how many miss, at each roll."""
    crowds = [HIT.denominator ** (COLD + 1) * (1 - HIT) ** misses for misses in range(COLD + 1)]
    return [(int(crowd * HIT), int(crowd * (1 - HIT))) for crowd in crowds]


@cache
def _columns(words: Words) -> Drawing:
    x = alt.X("streak:O", scale=alt.Scale(domain=list(range(LONGEST + 1))), title=words("lesson3.streak"))
    axis = alt.Axis(format="%", values=[0, 0.25, 0.5, 0.75, 1], title=None, grid=False)
    y = alt.Y("share:Q", scale=alt.Scale(domain=[0, 1]), axis=axis)
    jars = alt.Chart(alt.InlineData([{"streak": streak, "share": 1} for streak in range(LONGEST + 1)]))
    rim = alt.condition(f"datum.streak == {COLD}", alt.value(WARM), alt.value(LINE))
    shares, guess, exact = source("shares"), source("guess"), source("exact")
    guessed = guess.transform_calculate(streak=str(COLD)).encode(x, y="x:Q")
    is_below = f"datum.x > 0.85 || inrange(datum.x, [0.15, {float(HIT)}])"  # which keeps it off the results
    label = {"fontWeight": 700, "dy": alt.expr(f"{is_below} ? 26 : -22")}
    return drawing(
        words,
        jars.mark_bar(color=CARD, strokeWidth=3, size=60).encode(x, y, stroke=rim),
        shares.mark_bar(color=PALE, size=57).encode(x, y),
        shares.mark_rule(color=ACCENT, strokeWidth=6).encode(x, y="low:Q", y2="high:Q"),
        shares.mark_circle(color=ACCENT, size=220, opacity=1).encode(x, y),
        shares.mark_text(fontSize=17).encode(x, y=alt.value(-14), text=alt.Text("rolls:Q", format=",d")),
        exact.mark_rule(strokeWidth=4).encode(y="x:Q"),
        guessed.mark_point(shape="diamond", filled=True, color=WARM, stroke=INK, size=520, opacity=1),
        guessed.mark_text(stroke=CARD, strokeWidth=6, **label).encode(text="label:N"),
        guessed.mark_text(color=WARM, **label).encode(text="label:N"),
        height=290,
        left=66,
        right=6,
        bottom=58,
    )


class Due(WithClass):
    number = 3
    standards = ("HSS-CP.A.2",)
    minutes = (3, 4, 10, 3, 10, 5)
    answers = ("whole", "due", RIGHT, "hot")
    mistakes = ("due", "whole", "noise", "average")
    batches = (1, 10, 1000, 100_000)
    most_trials = 1_000_000
    steps: ClassVar[Mapping[str, int]] = {"why": 3}
    settings: ClassVar[Mapping[str, Setting]] = {
        "tries": one_of(TRIES),
        "drawn": one_of(range(len(MISSES) + 1), COLD),
        **WithClass.settings,
    }

    @cached_property
    def facts(self) -> Mapping[str, object]:
        return {
            "chance": self.exactly(HIT),
            "fraction": HIT,
            "percent": self.words.percent(HIT),
            "all": len(ROLLS),
            "hits": len(HITS),
            "crowd": self.words.number(sum(sieve()[0])),
            "cold_crowd": sum(sieve()[-1]),
            "cold_hits": sieve()[-1][0],
            "four_misses": self.words.percent((1 - HIT) ** (COLD + 1), 1),
            "six_hits": self.words.percent(HIT ** (HOT + 1), 1),
        }

    def do(self, act: str, value: str) -> None:
        if act == "try":
            self.choose("tries", (int(self.chosen["tries"]) + 1) % len(TRIES))

    @property
    def is_real(self) -> bool:
        return super().is_real and self.ours.has_order

    def tape(self) -> pl.DataFrame:
        if self.is_real:  # a streak does not run on from one group's rolls into the next one's
            return pl.concat(map(streaks, self.ours.tapes))
        return streaks(pl.Series(hits(self.seed, self.trials)))

    def cold_spell(self) -> pl.DataFrame:
        """The rolls of this try, up to the third miss in a row."""
        rolled = rolls(self.seed + 1, 100 * len(TRIES))
        ends = ((streaks(rolled["hit"])["streak"] == COLD - 1) & ~rolled["hit"]).arg_true()
        return rolled.head(ends[int(self.chosen["tries"]) + 1] + 1).tail(COLD + 8)

    def figures(self) -> Sequence[Figure]:
        if self.stage not in ("experiment", "exact"):
            return ()
        shares = after_streaks(self.tape())
        sentence = self.say("not-yet")
        for cold in shares.filter(streak=COLD).to_dicts():
            counts = {"fell": self.words.number(cold["hits"]), "rolls": self.words.number(cold["rolls"])}
            sentence = self.say("so-far", share=self.share(cold["hits"], cold["rolls"]), **counts)
        data = {"shares": shares, "guess": guessed_share(self), "exact": flag_rows(HIT if self.is_answered else None)}
        shared = {name: self.words(f"lesson.column.{name}") for name in ("rolls", "hits", "share", "low", "high")}
        table = shares.rename({"streak": self.say("streak"), **shared})
        return [Figure.of_frames("columns", self.say("columns"), sentence, _columns(self.words), data, table)]

    def status(self) -> str:
        if self.stage == "why":
            return self.say(f"why.{self.step}") + f" {self.exactly(self._deck)}" * (self.step == 3)
        return ""

    @property
    def _deck(self) -> Fraction:
        return from_a_deck(int(self.chosen["drawn"]))

    def values(self) -> Mapping[str, object]:
        shown: dict[str, object] = {"cold": COLD, "hit": float(HIT)}
        match self.stage:
            case "question" | "predict":
                shown["spell"] = self.cold_spell().to_dicts()
            case "experiment":
                shown["tape"] = self.tape().with_row_index("roll").tail(TAPE).to_dicts()
            case "why":
                marks = {"hit": HITS, "void": MISSES[: int(self.chosen["drawn"])]}
                shown |= {"sieve": sieve(), "faces": DIE, "marks": marks, "deck": self._deck, "misses": len(MISSES)}
            case "exit":
                shown["spell"] = rolls(self.seed, 200).filter("hit").head(HOT).to_dicts()
        return shown

    def sheet(self) -> Mapping[str, object]:
        misses, tape = Random(self.seed).choice((2, 4, 5, 6)), streaks(pl.Series(hits(self.seed, 100)))
        counts = after_streaks(tape, COLD)
        return {
            "tape": tape.to_dicts(),
            "cold": COLD,
            "counts": {row["streak"]: row for row in counts.to_dicts()},
            "misses": misses,
            "all_missed": self.exactly((1 - HIT) ** misses),
            "deck": self.exactly(from_a_deck(misses)),
        }


LESSON = Due
