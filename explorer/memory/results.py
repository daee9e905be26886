"""Finished trials: how the browser keeps them, and as a frame."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from birdtable.core.wire.cards import DECK, Card
from birdtable.explorer.memory.trial import Setup, read_answers, read_setup, score
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.words import Words

if TYPE_CHECKING:
    import polars as pl

FORMAT = "birdtable-memory/1"
_CARDS = {f"{up}/{down}": Card(up, down) for pair in DECK for up, down in (pair, pair[::-1])}
_COLUMNS = ("trial", "cards", "study", "delay", "position", "face", "back", "answer", "right")


class Result(NamedTuple):
    setup: Setup
    cards: tuple[Card, ...]
    answers: tuple[str, ...]
    practice: bool = False

    @property
    def marks(self) -> tuple[bool, ...]:
        return score(self.cards, self.answers)


def dumps(result: Result) -> str:
    return json.dumps(
        {
            "format": FORMAT,
            "practice": result.practice,
            "study": result.setup.study,
            "delay": result.setup.delay,
            "cards": [f"{card.up}/{card.down}" for card in result.cards],
            "answers": result.answers,
        }
    )


def loads(text: str) -> Result | None:
    """None for anything but a whole trial in our format."""
    try:
        kept = json.loads(text)
        cards = tuple(_CARDS[card] for card in kept["cards"])
        setup, answers = Setup(len(cards), kept["study"], kept["delay"]), read_answers(cards, " ".join(kept["answers"]))
        known = read_setup(setup._asdict())
        if kept["format"] == FORMAT and answers and setup == known:
            return Result(known, cards, answers, kept["practice"] is True)
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    return None


def answer_table(results: Sequence[Result]) -> Table:
    """A row for each answer. `right` is 1 or 0, so that its mean is the share right."""
    rows = [
        (trial, *result.setup, position, card.up, card.down, answer, int(right))
        for trial, result in enumerate(results, 1)
        for position, (card, answer, right) in enumerate(
            zip(result.cards, result.answers, result.marks, strict=True), 1
        )
    ]
    return Table(_COLUMNS, rows)


def translated(table: Table, words: Words) -> Table:
    """A table of answers, as a reader of that language would have it."""
    names = {card.up: words(f"game.face.{card.up}") for card in _CARDS.values()}
    rows = [tuple(names.get(cell, cell) for cell in row) for row in table.rows]
    return Table([words(f"memory.column.{column}") for column in table.columns], rows)


def answers(results: Sequence[Result]) -> "pl.DataFrame":
    """`answer_table` as a frame, for a notebook."""
    return answer_table(results).frame()


def in_words(frame: "pl.DataFrame", words: Words) -> "pl.DataFrame":
    """`translated` for a frame."""
    return translated(Table.of_frame(frame), words).frame()
