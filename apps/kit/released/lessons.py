"""The names that lesson notebooks copied from release 4aa02cb import, passed on to today's notebooks.

Such a copy shows today's lesson, and under it runs its own workbench, whose words are in the catalogs `lessonN`.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import marimo as mo
import polars as pl

from birdtable.apps.kit.board import Board
from birdtable.apps.kit.shipped import shipped_names, shipped_script
from birdtable.apps.kit.workbench import Exhibit
from birdtable.core import observe, odds
from birdtable.core.castle.cards import DIE, ROLLS
from birdtable.core.castle.rules import falls
from birdtable.explorer.lessons.ours import OurDice, Source
from birdtable.explorer.lessons.sampling import draw, with_intervals
from birdtable.explorer.lessons.screen import LessonScreen
from birdtable.explorer.lessons.voice import Voice
from birdtable.explorer.ui.scene import Query
from birdtable.explorer.ui.words import Words

__all__ = ["Exhibit", "with_intervals"]


class _Lesson(LessonScreen):
    number: int
    scripts = (*LessonScreen.scripts, "classroom/teacher/typing")

    def __init__(self, words: Words, query: Query = lambda name: "", **start: object) -> None:
        super().__init__(shipped_script(self.number, words), query, start)
        self.now.check_start()
        self.words, self.share, self.exactly = words, Voice(words).share, Voice(words).exactly

    def say(self, key: str, /, **facts: object) -> str:
        figures = shipped_names(self.number, self.words)["say"].figures
        return self.words(f"lesson{self.number}.{key}", **{**figures, **facts})

    def _take_dice_from(self, source: Source | None) -> None:
        self.now.our_dice = OurDice(source, self.words) if source else None

    source = property(fset=_take_dice_from)


TwoDice, MineAndOurs, Due, Lifetime, BuildTheDeck, WhatIsOnTheBack, WhatMemoryIsWorth, IsGoingFirstFair = (
    type(f"Lesson{number}", (_Lesson,), {"number": number}) for number in range(1, 9)
)


class SoFar(NamedTuple):
    seed: int
    trials: int


def lesson_board(lesson: _Lesson) -> tuple[Board, Callable[[], SoFar | None]]:
    """The board, and a marimo state with the class's seed and trials: None while the workbench is closed."""
    now, is_editing = lesson.now, mo.app_meta().mode != "run"

    def read() -> SoFar | None:
        return SoFar(now.seed, now.trials) if is_editing or (now.is_answered and not now.is_projected) else None

    board = Board(lesson)
    so_far, set_so_far = mo.state(read())
    board.watch(read, set_so_far)
    return board, so_far


def _of(number: int, name: str) -> Any:
    return shipped_names(number, Words())[name]


def rolls(seed: int, count: int, card: str = "red") -> pl.DataFrame:
    every = [(*dice, bool(falls((card,), dice))) for dice in ROLLS]
    return draw(pl.DataFrame(every, ["first", "second", "hit"], orient="row"), count, seed).with_row_index("roll", 1)


def names(words: Words) -> dict[str, str]:
    return {face: words(f"game.die.{face}") for face in DIE}


def scores(seed: int, runs: int, rolls: int) -> Any:
    return _of(2, "scores")(runs, rolls, seed).select("hits", share=pl.col("hits") / rolls, is_bad="is_bad")


def bad_run(rolls: int) -> Any:
    return _of(2, "chance")(rolls, 0, rolls // 2)


def streaks(tape: Sequence[bool], of_hits: bool = False) -> Any:
    return _of(3, "with_streaks")(pl.DataFrame({"hit": tape}), of_hits)


def lifetimes(castle: Sequence[str], knock: str, seed: int, count: int) -> Any:
    return _of(4, "lifetimes")(tuple(castle), knock, seed, count)[0]


def exact_lifetimes(castle: Sequence[str], knock: str = "one") -> Any:
    return _of(4, "exact_lifetimes")(tuple(castle), knock)


def faces(colours: int, counts: int) -> Any:
    return _of(5, "all_faces")(colours, counts)


def sizes(colours: int, counts: int) -> Any:
    return _of(5, "sizes")(colours, counts)


def sides(colours: int, counts: int) -> pl.DataFrame:
    pairs = (
        (face, back) for face in faces(colours, counts) for back in _of(5, "backs_of")(face, faces(colours, counts))
    )
    rows = [(face, back, "colour" if face[0] == back[0] else "count") for face, back in pairs]
    return pl.DataFrame(rows, ["face", "back", "share"], orient="row")


def whole_tables(seed: int, deals: int, wanted: Sequence[str]) -> pl.DataFrame:
    rows = []
    for deal in range(deals):
        view = observe(_of(6, "fresh_deal")(f"{seed} {deal}"), None)
        for place, backs in odds(view)["backs"].items():
            face, chance = view.table[place].up, sum(backs.get(back, 0) for back in wanted)
            rows.append((deal + 1, place, face, int(face[1]), float(chance), float(max(backs.values()))))
    return pl.DataFrame(rows, ["deal", "place", "face", "shows", "chance", "likeliest"], orient="row")


def duels(k: int, opponent: str, games: int, seed: int) -> Any:
    return _of(7, "sample")(k, opponent, games, seed)


def __getattr__(name: str) -> Any:
    """The constants, each from the notebook that has it."""
    lessons = {"HIT": 3, "COUNTS": 6, "TESTED": 7}
    if name not in lessons:
        raise AttributeError(name)
    return _of(lessons[name], name)
