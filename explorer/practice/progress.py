"""How far the reader has come in each kind of generated puzzle. docs/storage.md describes what is kept."""

from birdtable.explorer.practice.kinds import KINDS, PuzzleId
from birdtable.explorer.practice.puzzle import LEVELS
from birdtable.explorer.ui.stored import Format, Stored

FORMAT, KEY = Format("birdtable-practice/1"), "practice/progress"
POINTS_A_LEVEL = 2
MOST_POINTS = POINTS_A_LEVEL * len(LEVELS) - 1
MOST_REMEMBERED = 100


class Progress:
    """A right answer earns a point in its kind and a wrong one loses a point. The points decide the level."""

    def __init__(self, stored: Stored) -> None:
        self.stored = stored
        self.points = dict.fromkeys(KINDS, 0)
        self.answered: list[str] = []  # the ids of the latest puzzles, which count only once
        self.solved = 0
        match stored.read(KEY, FORMAT):
            case {"points": dict(points), "answered": list(answered), "solved": int(solved)}:
                self.points |= {kind: points[kind] for kind in KINDS if points.get(kind) in range(MOST_POINTS + 1)}
                self.answered, self.solved = list(map(str, answered)), solved

    def level(self, kind: str) -> int:
        return LEVELS[int(self.points[kind]) // POINTS_A_LEVEL]

    def count(self, puzzle: PuzzleId, is_right: bool) -> None:
        """A right answer above the reader's level lifts them to it. One below it earns no point."""
        if str(puzzle) in self.answered:
            return
        points, level = self.points[puzzle.kind], self.level(puzzle.kind)
        if is_right and puzzle.level >= level:
            points = max(points, POINTS_A_LEVEL * (puzzle.level - 1)) + 1
        elif not is_right and puzzle.level <= level:
            points -= 1
        self.points[puzzle.kind] = min(max(points, 0), MOST_POINTS)
        self.answered = [*self.answered, str(puzzle)][-MOST_REMEMBERED:]
        self.solved += is_right
        self.stored.write(KEY, FORMAT, {"points": self.points, "solved": self.solved, "answered": self.answered})
