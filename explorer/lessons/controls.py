"""What a reader can change: the number of trials, and a lesson's own settings. The address holds all of it."""

from collections.abc import Sequence
from typing import Any

import polars as pl

from birdtable.explorer.lessons.canvas import Picture
from birdtable.explorer.lessons.live.cases import when
from birdtable.explorer.lessons.live.rows import Rows, random_rows
from birdtable.explorer.lessons.live.values import Live, scalar, state

SEED = state("seed", 1)
IS_POOLED = state("is-pooled", False)
"""Whether the trials on show are those of all the students who have handed in a code."""
MOST_ROWS = 5_000_000
SAMPLE_ROWS = 5000
"""About as many as Python draws, for the editor and for a reader with no scripts."""


class Setting(Live):
    """A live value that is one of `values`."""

    values: Sequence[Any]

    def __init__(self, name: str, values: Sequence[Any], start: Any = None, clears: bool = False) -> None:
        values = values if isinstance(values, range) else list(dict.fromkeys(values))
        if not values or (start is not None and start not in values):
            raise ValueError(f"The setting {name!r} needs some values, and a `start` that is one of them.")
        self.name, self.start, self.clears = name, values[0] if start is None else start, clears
        super().__init__("state", name, scalar(self.start), values=values)


class Trials(Rows):
    """The rows drawn so far. `made` counts the trials, and `before` the rows before the last press."""

    def __init__(
        self,
        outcomes: pl.DataFrame | Rows,
        weight: str | None,
        batches: Sequence[int],
        most: int,
        size: int,
        name: str,
        stream: int,
    ) -> None:
        if not batches or not all(isinstance(count, int) and count > 0 for count in (*batches, most, size)):
            raise ValueError("`batches`, `most` and `size` must be whole numbers above 0.")
        self.outcomes = outcomes
        self.name, self.batches, self.most, self.size = name, sorted(batches), max(most, *batches), size
        if self.most * size > MOST_ROWS:
            raise ValueError(f"That is up to {self.most * size:,} rows. A page can draw {MOST_ROWS:,}.")
        self.sample = max((batch for batch in batches if batch * size <= SAMPLE_ROWS), default=self.batches[0])
        self.made, self.before = state(name, self.sample), state(f"{name}-before", 0) * size
        counts = when(IS_POOLED, state(f"pool:counts:{name}"), self.made)
        seeds = when(IS_POOLED, state("pool:seeds"), SEED)
        rows = random_rows(outcomes, weight, counts * size, seeds, stream)
        super().__init__(rows.table, rows.columns)

    def buttons(self, label: Any = None) -> Picture:
        """A button for each batch, and one that clears the trials. `label` says what a batch does."""
        return Picture("controls", "run_buttons", trials=self, label=label)
