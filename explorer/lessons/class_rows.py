"""A real class's results as a lesson's rows. Only the teacher's page has any: see class_panel.js."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import polars as pl

from birdtable.explorer.lessons import MOST_BUTTONS
from birdtable.explorer.lessons.canvas import Picture
from birdtable.explorer.lessons.controls import Trials
from birdtable.explorer.lessons.live.cases import when
from birdtable.explorer.lessons.live.rows import Rows, rows_in_state
from birdtable.explorer.lessons.live.values import Live, state

DICE = "class"
"""The name of the class's rolls in the page's state. What a lesson collects is under "class-" and its column."""
MOST_NUMBERS = 20_000
MOST_EACH = 500
LONGEST_NAME = 60
_IS_TEACHER = state("teacher", False)
_IS_CHOSEN = _IS_TEACHER & (state("dice") == "real")


class ClassDice(NamedTuple):
    rolls: Rows  # `group`, `hit`, and the faces `first` and `second`, which are null where only a total was typed
    is_chosen: Live  # whether the teacher has pressed "Our class"
    switch: Picture  # that button, and beside it the place to type totals and to reveal them


def class_dice() -> ClassDice:
    switch = Picture("controls", "class_switch", name=DICE, is_chosen=_IS_CHOSEN)
    return ClassDice(rows_in_state(DICE, "group", "hit", "first", "second"), _IS_CHOSEN, switch)


class Collected(Rows):
    """The outcomes that a class has entered, each with its `group`; or, until the teacher chooses those, the trials.

    The rows have only the columns that the entered one determines. A total of two dice tells `hit`, but not `first`.
    """

    def __init__(
        self, source: Trials | pl.DataFrame, column: str, text: str, each: int, labels: Mapping[Any, str]
    ) -> None:
        self.trials = source if isinstance(source, Trials) else None
        outcomes = source.outcomes if isinstance(source, Trials) else source
        if not isinstance(outcomes, pl.DataFrame):
            raise TypeError("collect() takes a polars frame of outcomes, or the lesson.trials() of one.")
        if not isinstance(each, int) or not 0 < each <= MOST_EACH:
            raise ValueError(f"each={each!r} is not a whole number from 1 to {MOST_EACH}.")
        if "group" in outcomes.columns:
            raise ValueError('collect() adds the column "group". Give yours another name.')
        options = _row_for_each_value(outcomes, column)
        self.key, self.text, self.each = f"{DICE}-{column}", text, each
        self.labels = _labels(options[column].to_list(), labels)
        entered = rows_in_state(self.key, "group", "_place").join(options.with_row_index("_place"), "_place")
        columns = {name: entered.columns[name] for name in ("group", *options.columns)}
        self.is_chosen = _IS_CHOSEN if self.trials else _IS_TEACHER
        self.made = self.before = entered.count()
        if trials := self.trials:
            self.made = when(_IS_CHOSEN, entered.count() // trials.size, trials.made)
            self.before = when(_IS_CHOSEN, entered.count(), trials.before)
            entered = when(_IS_CHOSEN, entered, trials.with_columns(group=(trials.numbers() - 1) // each + 1))
        super().__init__(entered.table, columns)

    def buttons(self, label: Any = None) -> Picture:
        """The teacher's controls to ask the class and reveal its answers, and the trials' own buttons."""
        return Picture("controls", "collecting", rows=self, label=label)


def _row_for_each_value(outcomes: pl.DataFrame, column: str) -> pl.DataFrame:
    """The values of a column, numbers in order, each with the other columns that it determines."""
    Rows.of(outcomes.clear()).checked(column)
    if "row" not in outcomes.columns:
        outcomes = outcomes.with_row_index("row")
    count = outcomes[column].n_unique()
    determined = [name for name in outcomes.columns if outcomes.n_unique(list({column, name})) == count]
    options = outcomes.select(determined).unique(column, maintain_order=True)
    return options.sort(column) if options[column].dtype.is_numeric() else options


def _labels(values: Sequence[Any], labels: Mapping[Any, str]) -> dict[str, str]:
    """Each value's name, and what its button says. Raises if a phone could not offer them."""
    if len(values) < 2 or any(value is None or not 0 < len(str(value)) <= LONGEST_NAME for value in values):
        raise ValueError(f"collect() needs two values or more, none missing or over {LONGEST_NAME} letters.")
    are_in_a_row = all(isinstance(value, int) for value in values) and values[-1] - values[0] + 1 == len(values)
    if len(values) > (MOST_NUMBERS if are_in_a_row else MOST_BUTTONS):
        raise ValueError(
            f"This column has {len(values):,} values. A phone offers up to {MOST_BUTTONS} buttons, "
            f"or takes one of up to {MOST_NUMBERS:,} whole numbers with no gap among them."
        )
    if unknown := [value for value in labels if value not in values]:
        raise ValueError(f"There is a label for {unknown[0]!r}, which is not among the column's values.")
    return {str(value): str(labels.get(value, value)) for value in values}
