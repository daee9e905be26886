"""What a lesson's address can hold: the stage, the answers, the seed, the numbers of trials and the settings."""

from collections.abc import Sequence
from typing import Any

from birdtable.explorer.lessons import SEEDS, STAGES
from birdtable.explorer.lessons.live.values import scalar
from birdtable.explorer.lessons.script import Script

RESERVED = (
    "stage", "step", "guess", "answer", "seed", "projector", "locked", "dice", "lang", "back", "screen", "teacher",
    "class", "next", "forward", "run", "clear", "restart", "turn", "set", "csv", "homework",
)  # fmt: skip
"""The names in every lesson's address, and those of its presses. A setting may have none of them."""
_SWITCH = ("off", "on")


def parameters(script: Script) -> dict[str, dict[str, Any]]:
    """By name, each parameter of the address, as place.js reads it."""
    guesses = script.prediction.guesses if script.prediction else ()
    answers = [answer.value for answer in script.exit_question.answers] if script.exit_question else []
    stages = script.stages or STAGES
    return {
        "stage": _one_of(stages, stages[0]),
        "step": _one_of(range(1, 100), 1),
        "guess": _one_of(guesses if isinstance(guesses, range) else list(guesses), None),
        "answer": _one_of(answers, ""),
        "result.answer": _one_of(answers, ""),
        "result.id": _one_of(range(10**6), None),
        "homework": _one_of(_SWITCH, "off"),
        "seed": _one_of(SEEDS, None),
        "projector": _one_of(_SWITCH, "off"),
        "locked": _one_of(_SWITCH, "off"),
        "dice": _one_of(("simulated", "real", "pooled"), "simulated"),
        **{name: _one_of(range(trials.most + 1), 0) for name, trials in script.trials.items()},
        **{name: _one_of(each.values, each.start, each.clears) for name, each in script.settings.items()},
    }


def _one_of(values: Sequence[Any], start: Any, clears: bool = False) -> dict[str, Any]:
    if isinstance(values, range):
        return {"range": [values[0], values[-1], values.step], "start": start, "clears": clears}
    listed = {"values": [scalar(value) for value in values], "texts": [str(value) for value in values]}
    return {**listed, "start": scalar(start), "clears": clears}


def check_start(script: Script) -> None:
    """Raises if the notebook asks to open on something that the lesson does not have."""
    known = parameters(script)
    for name, value in script.start.items():
        low, high, step = known.get(name, {}).get("range", (0, -1, 1))
        if str(value) not in known.get(name, {}).get("texts", ()) and value not in range(low, high + 1, step):
            raise ValueError(f"This lesson cannot start with {name}={value}.")
