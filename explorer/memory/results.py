"""Finished trials: scoring a trial's form, how a result is stored, and results as a table."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from birdtable.core.wire.cards import DECK, FACES, Card
from birdtable.explorer.memory.design import PREDICTIONS, Design, read_design
from birdtable.explorer.memory.trial import Condition, Trial, read_answers, read_condition, score
from birdtable.explorer.ui.stored import Format
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.words import Words

FORMAT = Format("birdtable-memory/2", earlier={"birdtable-memory/1": dict})
_CARDS = {f"{up}/{down}": Card(up, down) for pair in DECK for up, down in (pair, pair[::-1])}
COLUMNS = (
    "trial", "condition", *Condition._fields, "position", "asked", "face", "back", "answer", "right",
    "milliseconds", "sums", "sums_right", "prediction",
)  # fmt: skip


class Result(NamedTuple):
    """The sequences are in the order of study. A trial of the first format has no `asked` and no `milliseconds`."""

    condition: Condition
    cards: tuple[Card, ...]
    answers: tuple[str, ...]
    practice: bool = False
    asked: tuple[int, ...] = ()  # each card's place among the questions, from 1
    milliseconds: tuple[int, ...] = ()  # from a question's showing to its answer
    sums: tuple[int, ...] = ()  # for each sum answered during the delay, 1 if rightly
    comparison: Design | None = None  # the one that it was part of
    prediction: str = ""  # made before that comparison

    @property
    def marks(self) -> tuple[bool, ...]:
        return score(self.cards, self.answers)

    @property
    def share(self) -> float:
        """Of its answers that are right."""
        return sum(self.marks) / len(self.cards)


def read_form(trial: Trial, form: Mapping[str, object]) -> Result | None:
    """The result of a trial from the fields of its form. None unless every card has an answer."""
    answers = read_answers(trial.cards, str(form.get("answers")))
    if not answers:
        return None
    times = str(form.get("milliseconds")).split()
    is_timed = len(times) == len(answers) and all(re.fullmatch("[0-9]{1,9}", time) for time in times)
    sums = zip(trial.sums, str(form.get("sums", "")).split(), strict=False)
    return Result(
        trial.condition,
        trial.cards,
        answers,
        asked=tuple(trial.asked.index(card) + 1 for card in range(len(answers))),
        milliseconds=tuple(map(int, times)) if is_timed else (),
        sums=tuple(int(said == ("even", "odd")[sum(terms) % 2]) for terms, said in sums),
    )


def dumps(result: Result) -> str:
    """JSON with no space in it, since a class stores its trials with spaces between them."""
    kept = {
        "format": FORMAT.name,
        "practice": result.practice,
        "study": result.condition.study,
        "delay": result.condition.delay,
        "distraction": result.condition.distraction,
        "cards": [f"{card.up}/{card.down}" for card in result.cards],
        "answers": result.answers,
        "asked": result.asked,
        "milliseconds": result.milliseconds,
        "sums": result.sums,
    }
    if result.comparison:
        kept |= {"comparison": result.comparison.settings, "prediction": result.prediction}
    return json.dumps(kept, separators=(",", ":"))


def loads(text: str) -> Result | None:
    """None for anything but a whole trial in one of our formats."""
    try:
        return _read(FORMAT.read(text) or {})
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError):
        return None


def _read(kept: dict[str, Any]) -> Result | None:
    cards = tuple(_CARDS[card] for card in kept["cards"])
    given = Condition(len(cards), kept["study"], kept["delay"], kept.get("distraction", 0))
    condition, answers = read_condition(given._asdict()), read_answers(cards, " ".join(kept["answers"]))
    asked, times, sums = (tuple(map(int, kept.get(name, ()))) for name in ("asked", "milliseconds", "sums"))
    comparison = read_design(kept["comparison"]) if "comparison" in kept else None
    is_whole = condition == given and {len(asked), len(times)} <= {0, len(cards)}
    if not answers or not is_whole:
        return None
    if comparison and not (comparison.variable and comparison.letter(condition)):
        return None
    prediction = kept["prediction"] if kept.get("prediction") in PREDICTIONS else ""
    return Result(condition, cards, answers, kept["practice"] is True, asked, times, sums, comparison, prediction)


def answer_rows(number: int, result: Result) -> list[dict[str, object]]:
    """A row for each answer of the trial with this number. `right` is 1 or 0, so that its mean is the share right."""
    trial: dict[str, object] = {"trial": number, **result.condition._asdict()}
    if result.comparison:
        trial |= {"condition": result.comparison.letter(result.condition), "prediction": result.prediction or None}
    if result.condition.distraction:
        trial |= {"sums": len(result.sums), "sums_right": sum(result.sums)}
    return [
        trial
        | {"position": index + 1, "face": card.up, "back": card.down, "answer": answer}
        | {"right": int(answer == card.down), "asked": result.asked[index] if result.asked else None}
        | {"milliseconds": result.milliseconds[index] if result.milliseconds else None}
        for index, (card, answer) in enumerate(zip(result.cards, result.answers, strict=True))
    ]


def table(columns: Sequence[str], rows: Iterable[Mapping[str, object]], words: Words) -> Table:
    """These columns of some rows, with the headings, the faces and the predictions in the reader's language."""
    names: dict[object, str] = {face: words(f"game.face.{face}") for face in FACES}
    names["same"] = words("memory.predict.same")
    cells = [tuple(names.get(cell, cell) for cell in map(row.get, columns)) for row in rows]
    return Table([words(f"memory.column.{column}") for column in columns], cells)
