"""Is going first fair? The rulebook's claim under test, the games that this takes, and other rules side by side."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from random import Random
from typing import Any, ClassVar

import altair as alt
import polars as pl

from birdtable.core import simulate, wire
from birdtable.core.castle.odds import race
from birdtable.core.castle.state import FLICK_CHANCE
from birdtable.core.engine import GAMES
from birdtable.core.wire.cards import COLOURS
from birdtable.core.wire.rules import score
from birdtable.explorer.lessons import fairness, rule_lab
from birdtable.explorer.lessons.charts import PALE, drawing, flag_rows, guessed_share, source
from birdtable.explorer.lessons.curves import level, log_axis
from birdtable.explorer.lessons.fairness import FAIR, LONG_RUN, POOL, games_to_tell, long_run, starter_wins
from birdtable.explorer.lessons.frame import RIGHT, Lesson
from birdtable.explorer.lessons.lesson_4 import CASTLE
from birdtable.explorer.lessons.settings import Setting, one_of
from birdtable.explorer.simulation.intervals import wilson
from birdtable.explorer.ui.figure import Drawing, Figure
from birdtable.explorer.ui.theme import ACCENT, INK, SOFT
from birdtable.explorer.ui.words import Words

RACE = race(CASTLE, CASTLE)
LEVEL = 2 * RACE - 1
"""The chance that both castles need equally many turns: the rest is shared evenly, and this goes to the starter."""
CLASSES, SIZES = 30, (30, 100, 300, 1000, 3000)
EXIT_WINS, EXIT_GAMES = 56, 100


def _shares(**scale: Any) -> alt.Y:
    return alt.Y("share:Q", scale=alt.Scale(**scale), axis=alt.Axis(format="%", tickCount=5), title=None)


def _fair(words: Words) -> Any:
    at = alt.Chart(alt.InlineData([{"share": FAIR}])).encode(y="share:Q")
    label = at.mark_text(text=words("lesson8.fair"), align="left", dx=6, color=SOFT).encode(x=alt.value("width"))
    return alt.layer(at.mark_rule(color=SOFT, strokeWidth=3), label)


@cache
def _funnel(words: Words, reach: float) -> Drawing:
    """The shares within `reach` of a half."""
    x, y = log_axis("games", words("lesson8.column.games")), _shares(domain=[FAIR - reach, FAIR + reach], nice=False)
    so_far = source("running").encode(x)
    layers = (
        source("room").mark_point(opacity=0).encode(x, y),
        so_far.mark_area(color=PALE, opacity=0.7, clip=True).encode(y="low:Q", y2="high:Q"),
        _fair(words),
        so_far.mark_line(color=ACCENT, strokeWidth=4, clip=True).encode(y=y),
        source("last").mark_circle(color=ACCENT, size=200, opacity=1).encode(x, y),
        level("guess", below=f"datum.x <= {FAIR}"),
        level("exact"),
    )
    return drawing(words, *layers, height=310, left=62, right=72, top=22, bottom=56)


@cache
def _classes(words: Words) -> Drawing:
    rows = source("classes").encode(x=alt.X("class:O", axis=None))
    colour, width = alt.expr(f"datum.tells ? '{ACCENT}' : '{SOFT}'"), alt.expr("datum.tells ? 10 : 2.5")
    bars = rows.mark_rule(color=colour, strokeWidth=width).encode(y="low:Q", y2="high:Q")
    dots = rows.mark_circle(color=INK, size=70, opacity=1).encode(y=_shares(zero=False))
    return drawing(words, _fair(words), bars, dots, height=340, left=62, right=72, top=12, bottom=12)


class IsGoingFirstFair(Lesson):
    number = 8
    standards = ("HSS-IC.A.2", "HSS-MD.B.6")
    minutes = (3, 4, 9, 5, 19, 5)
    answers = ("unfair", "fair", RIGHT, "due")
    mistakes = ("small", "absence", "peek", "size")
    guesses = range(30, 71)
    batches = (1, 10, 100, 1000, 10_000)
    most_trials = POOL
    steps: ClassVar[Mapping[str, int]] = {"exact": 2, "why": 3}
    settings: ClassVar[Mapping[str, Setting]] = {
        "shown": one_of(range(1000)),  # which game of the first screen
        "size": one_of(range(len(SIZES)), 1),
        **rule_lab.SETTINGS,
    }
    styles = (*Lesson.styles, "ui/cards", "lessons/wire")

    @cached_property
    def facts(self) -> Mapping[str, object]:
        words, (low, high) = self.words, wilson(EXIT_WINS, EXIT_GAMES)
        return {
            "race": words.percent(RACE, 2),
            "level": words.percent(LEVEL, 2),
            "faster": words.percent(1 - RACE, 2),
            "flick": FLICK_CHANCE,
            "long_run": words.number(LONG_RUN),
            "classes": CLASSES,
            "lab_games": words.number(rule_lab.GAMES_EACH),
            "exit_wins": EXIT_WINS,
            "exit_games": EXIT_GAMES,
            "exit_low": words.percent(low),
            "exit_high": words.percent(high),
        }

    @property
    def game(self) -> str:
        """The one whose running share is on show."""
        return "castle" if (self.stage, self.step) == ("exact", 2) else "wire"

    @property
    def wins(self) -> pl.Series:
        return starter_wins(self.game, self.seed).head(self.trials) if self.trials else pl.Series([], dtype=pl.Float64)

    @property
    def size(self) -> int:
        return SIZES[int(self.chosen["size"])]

    def do(self, act: str, value: str) -> None:
        if act == "play" and not self.choose("shown", int(self.chosen["shown"]) + 1):
            self.choose("shown", 0)
        if act == "written":
            self.chosen |= {name: values[0] for game in rule_lab.CHOICES.values() for name, values in game.items()}

    def status(self) -> str:
        if self.stage == "question":
            return self.say("winner." + "".join(map(str, self._one_game().winners)))
        return self.say("why.1") if (self.stage, self.step) == ("why", 1) else ""

    def _one_game(self) -> wire.State:
        return next(simulate("wire", ["random"] * 2, 1, self.seed * 1000 + int(self.chosen["shown"])))  # type: ignore[no-any-return]

    def figures(self) -> Sequence[Figure]:
        match self.stage, self.step:
            case "experiment" | "exact", _:
                return [self._running_figure()]
            case "why", 2:
                return [self._classes_figure()]
            case "why", 3:
                return rule_lab.figures(rule_lab.variant(self.chosen), self.seed, self.words)
        return ()

    def _table(self, frame: pl.DataFrame) -> pl.DataFrame:
        def name(column: str) -> str:
            return (
                self.say(f"column.{column}") if column in ("games", "class") else self.words(f"lesson.column.{column}")
            )

        return frame.drop("tells").rename(name)

    def _running_figure(self) -> Figure:
        words, so_far = self.words, fairness.running(self.wins)
        answer = flag_rows(None)
        if self.game == "castle":
            answer = flag_rows(RACE, words("lesson.exactly", chance=self.facts["race"]))
        elif self.is_answered:
            answer = flag_rows(long_run()[0], self.say("long-run", share=words.percent(long_run()[0], 1)))
        data = {
            "running": so_far,
            "last": so_far.tail(1),
            "room": pl.DataFrame({"games": [1, max(100, self.trials)], "share": [FAIR, FAIR]}),
            "guess": guessed_share(self) if self.game == "wire" else flag_rows(None),
            "exact": answer,
        }
        sentence = words("lesson.no-trials")
        if self.trials:
            share = self.share(float(self.wins.sum()), self.trials)
            sentence = self.say("so-far.tells" if so_far["tells"][-1] else "so-far.open", share=share)
        drawn = _funnel(words, FAIR if self.trials < 100 else 0.2)
        return Figure.of_frames("running", self.say("running"), sentence, drawn, data, self._table(so_far))

    def _classes_figure(self) -> Figure:
        rows = fairness.classes(starter_wins("wire", self.seed), CLASSES, self.size)
        sentence = self.say("classes.sentence", n=int(rows["tells"].sum()))
        title = self.say("classes", games=self.words.number(self.size))
        return Figure.of_frames("classes", title, sentence, _classes(self.words), {"classes": rows}, self._table(rows))

    def values(self) -> Mapping[str, object]:
        match self.stage, self.step:
            case "question", _:
                state = self._one_game()
                return {"state": state, "colours": COLOURS, "scores": [score(f, state.rules) for f in state.flocks]}
            case "experiment", _:
                return {"counts": [int((self.wins == share).sum()) for share in (1, FAIR, 0)]}
            case "exact", _:
                return {"race": RACE, "castle": CASTLE, "long": self.share(long_run()[0] * LONG_RUN, LONG_RUN)}
            case "why", 1:
                return {"faster": round(100 * (1 - RACE))}
            case "why", 2:
                return {"sizes": SIZES, "needed": round(games_to_tell(*long_run()), -2)}
            case "why", 3:
                game = rule_lab.variant(self.chosen)
                table = {"game": list(rule_lab.CHOICES), "players": [str(n) for n in GAMES[game.game].SEATS]}
                return {"variant": game, "choices": table | {**rule_lab.CHOICES[game.game]}, "label": rule_lab.label}
        return {"interval": wilson(EXIT_WINS, EXIT_GAMES)}

    def sheet(self) -> Mapping[str, object]:
        random, wins = Random(self.seed), starter_wins("wire", self.seed)
        won = {games: round(float(wins.head(games).sum())) for games in (100, 400, 2500, 10_000)}
        return {
            "rows": [(games, count, games**-0.5, (2 * count - games) ** 2 > 4 * games) for games, count in won.items()],
            "coins": [random.random() < FAIR for _ in range(20)],
            "tied": random.randrange(6, 22, 2),
            "points": random.choice((1, 2, 4, 5)),
        }


LESSON = IsGoingFirstFair
