"""What is on the back? A chance given one face, and then given the whole table."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property
from random import Random
from typing import ClassVar

import altair as alt
import polars as pl

from birdtable.core import wire
from birdtable.core.wire import odds
from birdtable.core.wire.cards import BACKS, COLOURS, DEALT, FACES
from birdtable.core.wire.rules import added, needs
from birdtable.explorer.lessons.charts import PALE, drawing, source
from birdtable.explorer.lessons.first_flips import COUNTS, EMPTY, SIDES, by_face, first_flips, fitting, telling_deal
from birdtable.explorer.lessons.frame import RIGHT, Lesson
from birdtable.explorer.lessons.settings import Setting, one_of
from birdtable.explorer.simulation.intervals import wilson
from birdtable.explorer.ui.figure import Drawing, Figure
from birdtable.explorer.ui.theme import ACCENT, INK, WARM
from birdtable.explorer.ui.words import Words

EXAMPLES = dict(zip(COUNTS, ("Y1", "G2", "P3"), strict=True))
EXIT_FACE = "R1"
EXIT_FLOCKS = added(EMPTY, EXIT_FACE)
LANE = 9
"""How many of its latest flips a lane shows."""


@cache
def _shares(words: Words) -> Drawing:
    names = [words("lesson6.shows", n=shows) for shows in COUNTS]
    y = alt.Y("shows:N", scale=alt.Scale(domain=names), title=None, axis=alt.Axis(ticks=False, labelPadding=8))
    axis = alt.Axis(format="%", values=[0, 0.2, 0.4, 0.6, 0.8, 1], title=None)
    x = alt.X("share:Q", scale=alt.Scale(domain=[0, 1]), axis=axis)
    shares, exact = source("shares").encode(y=y), source("exact").encode(x, y)
    at_right = {"align": "right", "fontWeight": 700}
    layers = (
        shares.mark_bar(color=PALE, size=30).encode(x),
        shares.mark_rule(color=ACCENT, strokeWidth=6).encode(x="low:Q", x2="high:Q"),
        shares.mark_circle(color=ACCENT, size=260, opacity=1).encode(x),
        exact.mark_tick(color=INK, thickness=4, size=42, opacity=1),
        exact.mark_text(dy=-10, **at_right).encode(x=alt.value("width"), text="label:N"),
        source("guess").mark_text(color=WARM, dy=12, **at_right).encode(x=alt.value("width"), y=y, text="label:N"),
    )
    return drawing(words, *layers, height=180, left=96, top=6)


class WhatIsOnTheBack(Lesson):
    number = 6
    standards = ("HSS-CP.A.3", "HSS-CP.B.6")
    minutes = (3, 4, 10, 6, 14, 5)
    answers = ("held", "colour", "any-face", "first", RIGHT)
    mistakes = ("showing", "any-face", "reverse", "mixed")
    guesses = (*COUNTS, "same")
    steps: ClassVar[Mapping[str, int]] = {"why": 4}
    settings: ClassVar[Mapping[str, Setting]] = {
        "flipped": one_of(("", *DEALT)),
        "place": one_of(DEALT),  # whose backs are on show
    }
    styles = (*Lesson.styles, "ui/cards", "lessons/wire")

    @cached_property
    def facts(self) -> Mapping[str, object]:
        takes, ones = SIDES.filter("take"), SIDES.filter(shows=1)
        return {
            "faces": len(FACES),
            "backs": len(BACKS[EXIT_FACE]),
            "sides": SIDES.height,
            "takes": takes.height,
            "blind": Fraction(takes.height, SIDES.height),
            "ones": ones.height,
            "one_takes": ones.filter("take").height,
            "from_one": by_face(EXAMPLES[1]),
            "from_two": by_face(EXAMPLES[2]),
            "one_percent": self.words.percent(by_face(EXAMPLES[1])),
            "exit_needs": len(needs(EXIT_FLOCKS)),
            "exit_colour": Fraction(
                sum(b[0] == EXIT_FACE[0] for b in fitting(EXIT_FACE, EXIT_FLOCKS)), len(BACKS["R1"])
            ),
            "exit_chance": by_face(EXIT_FACE, EXIT_FLOCKS),
            "exit_exactly": self.exactly(by_face(EXIT_FACE, EXIT_FLOCKS), 0),
        }

    def status(self) -> str:
        if self.stage == "question" and self.chosen["flipped"]:
            back = telling_deal(self.seed)[0].table[self.chosen["flipped"]].down
            return self.say("take" if back in needs(EMPTY) else "stay", face=self.words.term(f"game.face.{back}"))
        return self.say(f"why.{self.step}") if self.stage == "why" else ""

    def tally(self) -> list[tuple[int, int, int]]:
        """For each count that a card can show: that count, its flips, and its takes."""
        flips = first_flips(self.seed, self.trials)
        return [(shows, (mine := flips.filter(shows=shows)).height, int(mine["take"].sum())) for shows in COUNTS]

    def figures(self) -> Sequence[Figure]:
        if self.stage not in ("experiment", "exact"):
            return ()
        words, names = self.words, {shows: self.say("shows", n=shows) for shows in COUNTS}
        rows = [(names[shows], n, takes / n, *wilson(takes, n)) for shows, n, takes in self.tally() if n]
        shares = pl.DataFrame(rows, ["shows", "trials", "share", "low", "high"], orient="row")
        chances = {names[shows]: by_face(face) for shows, face in EXAMPLES.items() if self.is_answered}
        exact = [(name, float(chance), self.exactly(chance, 0)) for name, chance in chances.items()]
        best = [names[shows] for shows in COUNTS if self.guess in (shows, "same")]
        label = self.say("predicted.same" if self.guess == "same" else "predicted.best")
        data = {
            "shares": shares,
            "exact": pl.DataFrame(exact, ["shows", "share", "label"], orient="row"),
            "guess": pl.DataFrame({"shows": best, "label": [label] * len(best)}),
        }
        sentence = words("lesson.no-trials")
        if self.trials:
            shows, flips, takes = max(self.tally(), key=lambda row: row[2] / row[1] if row[1] else -1)
            sentence = self.say("so-far", shows=names[shows], share=self.share(takes, flips, 0))
        table = shares.rename(
            lambda name: self.say("column.shows") if name == "shows" else words(f"lesson.column.{name}")
        )
        return [Figure.of_frames("shares", self.say("shares"), sentence, _shares(words), data, table)]

    def values(self) -> Mapping[str, object]:
        state, sure = telling_deal(self.seed)
        shown = {"table": state.table, "needed": needs(EMPTY), "backs": BACKS, "examples": EXAMPLES, "faces": FACES}
        match self.stage:
            case "experiment":
                flips = first_flips(self.seed, self.trials)
                return shown | {
                    "lanes": [(*row, flips.filter(shows=row[0]).tail(LANE).to_dicts()) for row in self.tally()]
                }
            case "why":
                view = wire.observe(state, None)
                chances = {"take": odds.take(view), "by_face": odds.take_by_face(view), "under": odds.backs(view)}
                return shown | chances | {"sure": sure}
            case "exit":
                return shown | {"face": EXIT_FACE, "needed": needs(EXIT_FLOCKS)}
        return shown

    def sheet(self) -> Mapping[str, object]:
        random = Random(self.seed)
        first, second = random.sample(COLOURS, 2)
        held = [f"{first}1", f"{second}1", f"{second}2"]
        flocks = added(added(EMPTY, held[0]), held[-1])
        asked = [random.choice([face for face in FACES if face[1] == str(shows)]) for shows in COUNTS]
        face = random.choice(FACES)
        seen = random.sample(BACKS[face], 3)
        return {
            "sample": first_flips(self.seed, 30),
            "examples": {face: (BACKS[face], by_face(face)) for face in EXAMPLES.values()},
            "held": held,
            "asked": {face: by_face(face, flocks) for face in asked},
            "face": face,
            "seen": seen,
            "left": [back for back in BACKS[face] if back not in seen],
        }


LESSON = WhatIsOnTheBack
