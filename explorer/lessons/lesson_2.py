"""My 20 rolls, our 600: a share of hits settles, inside a band that narrows."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property
from math import ceil
from random import Random
from typing import ClassVar

import altair as alt
import polars as pl

from birdtable.explorer.lessons.charts import PALE, drawing, flag, flag_rows, gauge, source
from birdtable.explorer.lessons.dice import hits, rolls
from birdtable.explorer.lessons.frame import RIGHT
from birdtable.explorer.lessons.ours import WithClass
from birdtable.explorer.lessons.runs import HIT, bad_run, chance, is_bad, scores, usual
from birdtable.explorer.lessons.settings import Setting, one_of
from birdtable.explorer.ui.figure import Drawing, Figure
from birdtable.explorer.ui.theme import ACCENT, GLOW, INK, SOFT, WARM
from birdtable.explorer.ui.words import Words

MINE, STUDENTS = 20, 30
OURS = MINE * STUDENTS
SIZES = range(10, OURS + 1, 10)
PILES = {"students": (MINE, 1, 1.15), "classes": (OURS, 6, 0)}
"""The rolls of a run, how many counts of hits share a bar, and the height at which the pile stands."""
PRIZE, FEW, MANY = Fraction(7, 10), 10, 100
TRIES = range(1, 1000)
DESKS = 39
"""How many of a real class's latest results are on show."""


def prize(size: int) -> Fraction:
    return chance(size, range(ceil(PRIZE * size), size + 1))


@cache
def _bars(pile: str) -> pl.DataFrame:
    """Each bar holds the runs with more hits than the bar before it, up to its `most`."""
    size, width, _ = PILES[pile]
    mosts = range(0, size + 1, width)
    exact = [float(chance(size, range(most - width + 1, most + 1))) for most in mosts]
    return pl.DataFrame({"pile": pile, "most": mosts, "exact": exact})


def piled(pile: str, seed: int, classes: int) -> pl.DataFrame:
    size, width, floor = PILES[pile]
    runs = classes * OURS // size
    counts = scores(seed, runs, size).group_by(most=(pl.col("hits") + width - 1) // width * width).len("runs")
    bars = _bars(pile).join(counts, "most", "left", maintain_order="left").fill_null(0)
    expected = pl.col("exact") * (runs or 100)
    middle = (pl.col("most") - (width - 1) / 2) / size
    tallest = pl.max_horizontal(pl.col("runs").max(), expected.max(), 6) * 1.15
    return bars.with_columns(
        left=middle - 0.46 * width / size,
        middle=middle,
        right=middle + 0.46 * width / size,
        floor=pl.lit(float(floor)),
        top=floor + pl.col("runs") / tallest,
        curve=floor + expected / tallest,
        is_bad=is_bad(pl.col("most"), size),
    )


def _frame(scores: Sequence[tuple[int, int]]) -> pl.DataFrame:
    return pl.DataFrame(scores, {"hits": pl.Int64, "rolls": pl.Int64}, orient="row")


def _judged(scores: Sequence[tuple[int, int]]) -> pl.DataFrame:
    return _frame(scores).with_columns(is_bad=is_bad(pl.col("hits"), pl.col("rolls")))


def _dots(scores: pl.DataFrame) -> pl.DataFrame:
    """A dot for each real student, stacked on the students' pile."""
    size, _, floor = PILES["students"]
    dots = scores.select(left=((pl.col("hits") / pl.col("rolls") * size).round() / size).clip(lower_bound=0.1))
    dots = dots.with_columns(place=pl.int_range(pl.len()).over("left") + 0.55)
    return dots.select("left", floor=floor + pl.col("place") / pl.max_horizontal(pl.col("place").max(), 7))


@cache
def _piles(words: Words) -> Drawing:
    axis = alt.Axis(format="%", values=[0.25, 0.5, 0.75, 1], title=words("lesson2.share"))
    x = alt.X("left:Q", scale=alt.Scale(domain=[0.1, 1], nice=False), axis=axis)
    y = alt.Y("floor:Q", scale=alt.Scale(domain=[0, 2.25], nice=False), axis=None)
    zone = alt.Chart(alt.InlineData([{"left": 0.1, "right": 0.5}])).mark_rect(color=WARM, opacity=0.12)
    colour = alt.Color("is_bad:N", scale=alt.Scale(domain=[False, True], range=[ACCENT, WARM]), legend=None)
    bars = source("bars").mark_rect(clip=True).encode(x, y, x2="right:Q", y2="top:Q", color=colour)
    curve = source("exact").mark_line(color=INK, clip=True, interpolate="monotone")
    names = [
        {"floor": floor, "top": floor + 0.95, "name": words(f"lesson2.pile.{pile}", n=size)}
        for pile, (size, _, floor) in PILES.items()
    ]
    named = alt.Chart(alt.InlineData(names))
    return drawing(
        words,
        zone.encode(x, x2="right:Q"),
        zone.mark_text(color=WARM, fontWeight=700, align="left", dx=6).encode(
            x, y=alt.value(16), text=alt.value(words("lesson2.bad"))
        ),
        bars,
        curve.encode(x="middle:Q", y=alt.Y("curve:Q", axis=None), detail="pile:N"),
        named.mark_rule(color=SOFT).encode(y),
        named.mark_text(align="right", fontWeight=700, lineBreak=": ").encode(
            x=alt.value("width"), y=alt.Y("top:Q", axis=None), text="name:N"
        ),
        flag("ours", -16),
        source("dots").mark_circle(color=GLOW, stroke=INK, strokeWidth=2, size=260, opacity=1).encode(x, y),
        height=310,
        bottom=58,
        left=10,
    )


@cache
def _funnel(words: Words, in_hits: bool) -> Drawing:
    x = alt.X("rolls:Q", scale=alt.Scale(domain=[0, OURS]), title=words("lesson.column.rolls"), axis={"tickCount": 6})
    axis = alt.Axis(format="+d" if in_hits else "%", tickCount=7, title=None)
    y = alt.Y("y:Q", scale=alt.Scale(domain=[-30, 30] if in_hits else [0.2, 0.9], nice=False, zero=False), axis=axis)
    band = source("band").mark_area(color=PALE, opacity=0.75, clip=True).encode(x, y="low:Q", y2="high:Q")
    middle = source("band").mark_line(color=INK, strokeDash=[6, 4], strokeWidth=2).encode(x, y)
    others = source("others").mark_line(color=SOFT, strokeWidth=1.2, clip=True).encode(x, y, detail="line:N")
    ours = source("line").mark_line(color=WARM, strokeWidth=4, clip=True).encode(x, y)
    span = source("span").mark_rule(strokeWidth=6).encode(x, y="low:Q", y2="high:Q")
    points = source("points").mark_circle(color=INK, size=170, opacity=1).encode(x, y)
    name = source("ours").mark_text(text=f"━ {words('class.ours')}", color=WARM, fontWeight=700, align="right")
    layers = band, middle, others, ours, span, points, name.encode(x=alt.value("width"), y=alt.value(14))
    return drawing(words, *layers, height=320, top=12, left=62, bottom=58, right=24)


class MineAndOurs(WithClass):
    number = 2
    standards = ("7.SP.C.6", "7.SP.C.7")
    minutes = (3, 3, 5, 3, 5, 3)
    answers = (RIGHT, "many", "same")
    mistakes = ("small", "repaid", "broken")
    most_trials = 3000
    steps: ClassVar[Mapping[str, int]] = {"why": 2}
    settings: ClassVar[Mapping[str, Setting]] = {
        "tries": one_of(TRIES),
        "rolls": one_of(SIZES, MINE),
        **WithClass.settings,
    }
    scripts = (*WithClass.scripts, "classroom/typing")

    @cached_property
    def facts(self) -> Mapping[str, object]:
        percent = self.words.percent
        return {
            "mine": MINE,
            "ours": OURS,
            "students": STUDENTS,
            "half": MINE // 2,
            "chance": super().exactly(HIT),
            "bad_students": round(100 * bad_run(MINE)),
            "bad_mine": percent(bad_run(MINE), 1),
            "bad_ours": percent(bad_run(OURS), 2),
            "one_in": round(1 / bad_run(OURS)),
            "prize": percent(PRIZE),
            "few": FEW,
            "many": MANY,
            "prize_few": percent(prize(FEW), 1),
            "prize_many": percent(prize(MANY), 1),
        }

    def exactly(self, chance: Fraction, digits: int = 2) -> str:
        """The true fractions here have hundreds of digits."""
        return f"{self.words.percent(chance, digits)} ≈ 1/{round(1 / chance)}"

    def do(self, act: str, value: str) -> None:
        if act == "try":
            self.choose("tries", int(self.chosen["tries"]) % TRIES[-1] + 1)

    def _last_class(self, rolls: int) -> list[tuple[int, int]]:
        """The hits and rolls of the last simulated class, so many rolls at a time."""
        counts = hits(self.seed, max(1, self.trials) * OURS)[-OURS:].reshape(-1, rolls).sum(axis=1)
        return [(count, rolls) for count in counts.tolist()]

    def piles(self) -> Figure:
        bars = pl.concat(piled(pile, self.seed, self.trials) for pile in PILES)
        real, sentence = _judged(self.ours.scores), self.words("lesson.no-trials")
        fell, rolled, unlucky = real.sum().row(0)
        if real.height and (self.is_real or not self.trials):
            sentence = self.say("real", bad=unlucky, all=real.height, share=self.share(fell, rolled))
        elif self.trials:
            bad = dict(bars.filter("is_bad").group_by("pile").agg(pl.sum("runs")).rows())
            students, classes = self.share(bad["students"], self.trials * STUDENTS), bad["classes"]
            sentence = self.say("so-far", of_students=students, bad=classes, classes=self.words.number(self.trials))
        ours = flag_rows(fell / rolled if rolled else None, self.words("class.ours"))
        bars = bars.filter((pl.col("runs") > 0) | (pl.col("exact") > 1e-5))
        data = {"bars": bars, "exact": bars if self.is_answered else bars.clear(), "ours": ours, "dots": _dots(real)}
        table = bars.select(
            pl.col("pile").replace_strict({pile: size for pile, (size, *_) in PILES.items()}).alias(self.say("size")),
            pl.col("most").alias(self.say("most")),
            pl.col("runs").alias(self.say("runs")),
            *[pl.col("exact").alias(self.words("lesson.stage.exact"))] * self.is_answered,
        )
        return Figure.of_frames("piles", self.say("piles"), sentence, _piles(self.words), data, table)

    def funnel(self, in_hits: bool, size: int, claims: Sequence[tuple[int, int]] = ()) -> Figure:
        """The band of usual results, marked at one size; or for paper, with no size, marked with `claims`."""

        def y(count: str) -> pl.Expr:
            return pl.col(count) - float(HIT) * pl.col("rolls") if in_hits else pl.col(count) / pl.col("rolls")

        def running(steps: Sequence[tuple[int, int]]) -> pl.DataFrame:
            return _frame(steps).select(pl.all().cum_sum()).filter(pl.col("rolls") <= OURS).with_columns(y=y("hits"))

        counts = pl.DataFrame([(n, *usual(n)) for n in SIZES], ["rolls", "fewest", "most"], orient="row")
        band = counts.with_columns(low=y("fewest"), high=y("most"), y=pl.lit(0.0 if in_hits else float(HIT)))
        line = running(self.ours.scores or self._last_class(2))
        tens = hits(self.seed + 1, 6 * OURS).reshape(6, -1, 10).sum(axis=2).tolist()
        others = pl.concat(running([(n, 10) for n in one]).with_columns(line=index) for index, one in enumerate(tens))
        points = _frame([(count, size) for size, count in claims]).with_columns(y=y("hits"))
        data = {
            "band": band,
            "span": band.filter(rolls=size),
            "points": points,
            "ours": line.tail(bool(self.ours.scores)),
        }
        data |= {"line": line, "others": others} if size else {"line": line.clear(), "others": others.clear()}
        name, sentence = "surplus" if in_hits else "funnel", ""
        if size:
            (fewest, most), number, percent = usual(size), self.words.number, self.words.percent
            shares = {"low": percent(fewest / size), "high": percent(most / size)}
            sentence = self.say(f"{name}.sentence", n=size, spread=number((most - fewest) / 2), **shares)
        table = counts.join(line.drop("y"), "rolls", "left", maintain_order="left")
        table.columns = [self.say(column) for column in ("size", "fewest", "usual-most", "bold")]
        return Figure.of_frames(name, self.say(name), sentence, _funnel(self.words, in_hits), data, table)

    def figures(self) -> Sequence[Figure]:
        if self.stage == "why":
            return [self.funnel(self.step == 2, int(self.chosen["rolls"]))]
        if self.stage == "exact":
            bad = int(scores(self.seed, self.trials, OURS)["is_bad"].sum())
            sentence = self.share(bad, self.trials, 2) if self.trials else self.words("lesson.no-trials")
            return [self.piles(), gauge(self, self.say("gauge"), sentence, bad, self.trials, bad_run(OURS))]
        return [self.piles()] if self.stage == "experiment" else []

    def _tries(self) -> pl.DataFrame:
        return scores(self.seed + 2, int(self.chosen["tries"]), MINE)

    def status(self) -> str:
        return self.say("score", hits=self._tries()["hits"][-1], rolls=MINE) if self.stage == "question" else ""

    def values(self) -> Mapping[str, object]:
        match self.stage:
            case "question":
                tries = self._tries()
                return {"tries": tries, "mine": rolls(self.seed + 2, tries.height * MINE).tail(MINE).to_dicts()}
            case "experiment":
                desks = self.ours.scores if self.is_real else self._last_class(MINE) if self.trials else []
                return {"desks": _judged(desks[-DESKS:]).rows(), "pooled": _frame(desks).sum().row(0)}
        return {"sizes": SIZES, "winners": {size: round(100 * prize(size)) for size in (FEW, MANY)}}

    def sheet(self) -> Mapping[str, object]:
        random = Random(self.seed)
        percent = random.choice((40, 45, 65, 70))
        sizes = (MINE, random.choice((40, 60)), random.choice((300, 400, 500)))
        claims = [(size, size * percent // 100) for size in sizes]
        sample = hits(self.seed, OURS)
        return {
            "sample": sample[:MINE].tolist(),
            "pooled": [(size, int(sample[:size].sum())) for size in (MINE, 5 * MINE, OURS)],
            "claims": [(size, count, usual(size)[0] <= count <= usual(size)[1]) for size, count in claims],
            "funnels": [self.funnel(False, 0), self.funnel(False, 0, claims)],
        }


LESSON = MineAndOurs
