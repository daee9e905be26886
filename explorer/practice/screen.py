"""The practice page: which puzzle comes next, and what an answer does to the reader's progress."""

from collections.abc import Callable
from datetime import date
from itertools import count
from typing import NamedTuple

from birdtable.core import Record, replay
from birdtable.explorer.games import library, rulebook
from birdtable.explorer.games.coach import on_move
from birdtable.explorer.games.settings import changed_options, read_seed
from birdtable.explorer.practice import mistakes, progress
from birdtable.explorer.practice.kinds import KINDS, PuzzleId, read_id
from birdtable.explorer.practice.mistakes import Mistake, Mistakes
from birdtable.explorer.practice.progress import Progress
from birdtable.explorer.practice.puzzle import LEVELS, Puzzle
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Query, Scene, Screen
from birdtable.explorer.ui.stored import Stored, Want
from birdtable.explorer.ui.words import Words

MIXED, MINE = "mixed", "mine"
MODES = (MIXED, MINE, *KINDS)
"""`MIXED` gives the mistakes that are due, and then each kind in turn."""
FIRST_SEED = 1
MOST_RESULTS = 12


class OwnMistake(NamedTuple):
    mistake: Mistake
    record: Record  # the whole game

    def what_happened(self, words: Words) -> str:
        """The coach's words on the move that was made in the game."""
        moments = replay(self.record.upto(self.mistake.number))
        return on_move(moments, self.mistake.number, words.at_table(self.record.players)).text


class Practice(Screen):
    """The address may give a `puzzle` by its id, a `kind` to stay with, and the `seed` of the first puzzle."""

    storage = library.STORAGE
    styles = (
        "ui/cards", "games/wire/board", "games/castle/board",
        "games/coach", "ui/question", "practice/page",
    )  # fmt: skip
    scripts = ("games/wire/pointing", "practice/page", "ui/copy")

    def __init__(self, words: Words, query: Query, today: Callable[[], date] = date.today) -> None:
        self.words, self.today = words, today
        self.progress, self.mistakes = Progress(Stored()), Mistakes(Stored())
        self.mode = query("kind") if query("kind") in MODES else MIXED
        self._asked_seed = read_seed(query("seed"))
        self._last: PuzzleId | None = None  # the generated puzzle that the next one follows
        self._linked = query("puzzle")
        self._is_open = False
        self._skipped: set[str] = set()  # the ids of mistakes that were passed by on this visit
        self.puzzle: Puzzle | None = None
        self.source: PuzzleId | OwnMistake | None = None
        self._stars: dict[str, int] = {}  # kind → the level that the reader chose for it
        self.results: list[bool] = []
        self.notice = self.outcome = ""  # about the address, and about what an answer has changed

    def wants(self, stored: Stored) -> list[Want]:
        return [progress.KEY, *mistakes.wants(stored, self.today(), self._linked)]

    def open(self, stored: Stored) -> None:
        """A change in another tab leaves the puzzle on show as it is."""
        self.progress, self.mistakes = Progress(stored), Mistakes(stored)
        if not self._is_open:
            self._is_open = True
            if self._asked_seed is None and self.progress.answered:
                self._last = read_id(self.progress.answered[-1])
            self._first()

    def _first(self) -> None:
        linked = (mistake for mistake in self.mistakes.all() if mistake.id == self._linked)
        if puzzle_id := read_id(self._linked):
            self._generate(puzzle_id)
        elif not any(map(self._recall, linked)):
            self._next()
            self.notice = self.words("practice.bad-link") if self._linked else ""

    def _generate(self, puzzle_id: PuzzleId) -> None:
        self.puzzle, self.source, self._last = puzzle_id.generate(self.words), puzzle_id, puzzle_id

    def _recall(self, mistake: Mistake) -> bool:
        if found := self.mistakes.puzzle(mistake, self.today(), self.words):
            self.puzzle, self.source = found[0], OwnMistake(mistake, found[1])
        return bool(found)

    def _next(self) -> None:
        self.outcome = ""
        if self.mode == MINE or (self.mode == MIXED and self._asked_seed is None):
            self.mistakes.search(self.today())
            if any(map(self._recall, self._due())):
                return
        if self.mode == MINE:
            self.puzzle = self.source = None
        else:
            kind = self.mode if self.mode in KINDS else self._next_kind()
            self._generate(self._following(kind, self._stars.get(kind) or self.progress.level(kind)))

    def _due(self) -> list[Mistake]:
        return [mistake for mistake in self.mistakes.due(self.today()) if mistake.id not in self._skipped]

    def _next_kind(self) -> str:
        kinds = list(KINDS)
        return kinds[(kinds.index(self._last.kind) + 1) % len(kinds)] if self._last else kinds[0]

    def _following(self, kind: str, level: int) -> PuzzleId:
        """The puzzle of the next seed that has not been answered."""
        first = FIRST_SEED if self._asked_seed is None else abs(self._asked_seed)
        ids = (PuzzleId(kind, level, seed) for seed in count(self._last.seed + 1 if self._last else first))
        return next(each for each in ids if str(each) not in self.progress.answered)

    def act(self, act: str, value: str) -> None:
        puzzle, source, self.notice = self.puzzle, self.source, ""
        if act == "next" or (act == "tick" and not puzzle):
            if isinstance(source, OwnMistake) and puzzle and not puzzle.chosen:
                self._skipped.add(source.mistake.id)
            self._next()
        elif act == "kind" and value in MODES:
            self.mode, self._skipped = value, set()
            self._next()
        elif act == "level" and isinstance(source, PuzzleId) and value in map(str, LEVELS):
            self.outcome, self._stars[source.kind] = "", int(value)
            self._generate(self._following(source.kind, int(value)))
        elif puzzle and not puzzle.chosen:
            puzzle.press(act, value)
            if puzzle.chosen:
                self._count(puzzle.question.is_right(puzzle.chosen))

    def _count(self, is_right: bool) -> None:
        self.results.append(is_right)
        if isinstance(self.source, PuzzleId):
            before = self.progress.level(self.source.kind)
            self.progress.count(self.source, is_right)
            if (level := self.progress.level(self.source.kind)) > before:
                self.outcome = self.words("practice.level-up", level=level)
        elif self.source and (counted := self.mistakes.count(self.source.mistake.id, is_right, self.today())):
            self.outcome = self.words("practice.comes-back" if counted.due else "practice.learned")

    def scene(self) -> Scene:
        words, puzzle, source = self.words, self.puzzle, self.source
        own = source if isinstance(source, OwnMistake) else None
        puzzle_id = own.mistake.id if own else source and str(source)
        chosen = puzzle and puzzle.chosen
        is_searching = self._is_open and not puzzle and bool(self.mistakes.has_more_to_search or self._due())
        html = render(
            "practice/page",
            words,
            screen=self,
            is_open=self._is_open,
            is_searching=is_searching,
            puzzle=puzzle,
            puzzle_id=puzzle_id,
            own=own,
            options=changed_options(puzzle.record, words) if puzzle else [],
            rule=rulebook.rule(chosen.rule, words, puzzle.record.rules) if puzzle and chosen and chosen.rule else None,
            modes=MODES,
            levels=LEVELS,
            results=self.results[-MOST_RESULTS:],
            **self.mistakes.counts(self.today())._asdict(),
        )
        say = puzzle.text() if puzzle else words("practice.searching" if is_searching else "practice.none-due")
        if chosen:
            verdict = words("question.right" if self.results[-1] else "question.wrong")
            say = f"{verdict} {chosen.reply} {self.outcome}".strip()
        address = {"puzzle": puzzle_id, "kind": None if self.mode == MIXED else self.mode, "seed": None}
        return Scene(html, say=say, address=address, wait=puzzle.wait if puzzle else 1 if is_searching else None)
