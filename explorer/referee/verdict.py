"""Judges a move: the engine tries it under each option that could matter, and the coach says what happened."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from birdtable.core import Moment, Refusal
from birdtable.core.engine import GAMES
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.castle.moves import step_by
from birdtable.explorer.games.coach import Remark, on_move, on_refusal
from birdtable.explorer.ui.words import Words

OPTIONS = {name: values for game in GAMES.values() for name, values in game.OPTIONS.items()}
BASIS = {name: each.get("basis") for file in rulebook.CASE_FILES.values() for name, each in file["options"].items()}
"""For each value of an option, in order, the source whose reading it is."""
ASKER = 1
"""The seat of whoever holds the phone."""
_OUTCOMES_THAT_SAY_NO = ("stay", "miss", "refused")


class Reading(NamedTuple):
    """What becomes of a move under one reading of the rules."""

    outcome: str  # the kind of the move's event, `two` for a hit on two cards, or `refused`
    remark: Remark
    setting: tuple[str, str] | None = None  # the option and its value, where there is another reading

    @property
    def is_yes(self) -> bool:
        return self.outcome not in _OUTCOMES_THAT_SAY_NO


Verdict = tuple[Reading, ...]
"""The reading of the default options first."""


def judge(state: Any, move: str, voice: Words, options: Sequence[str] = ()) -> Verdict:
    """The move in a position with the default options, and under each value of `options` that gives another result."""
    usual, others = try_move(state, move, voice), []
    for name in options:
        for value in OPTIONS[name][1:]:
            other = try_move(state._replace(rules=state.rules._replace(**{name: value})), move, voice)
            if other != usual:
                others.append(other._replace(setting=(name, value)))
    if others and others[0].setting:
        name = others[0].setting[0]
        usual = usual._replace(setting=(name, OPTIONS[name][0]))
    return (usual, *others)


def try_move(state: Any, move: str, voice: Words) -> Reading:
    """What becomes of the asker's move under the position's own options."""
    try:
        after, events = step_by(state, ASKER, move)
    except Refusal as refused:
        outcome, remark = "refused", on_refusal(refused, voice)
    else:
        is_two = events[0].kind == "hit" and len(events[0].facts["knocked"]) == 2
        outcome = "two" if is_two else events[0].kind
        remark = on_move([Moment("", state, ()), Moment(move, after, events)], 1, voice)
    return Reading(outcome, remark._replace(text=re.sub(r"(^|[.!] )\w", lambda start: start[0].upper(), remark.text)))


def voice_to_asker(words: Words) -> Words:
    """Speaks to the asker, of "your opponent"."""
    return words.at_table((words("referee.opponent"),) * 4, you=ASKER)


def setting_name(option: str, value: str, words: Words) -> str:
    """An option and its value, as the play pages' settings word them, and whose reading that is."""
    at = OPTIONS[option].index(value)
    return words(
        "referee.setting.other" if at else "referee.setting.usual",
        option=words(f"rules.option.{option}"),
        value=words(f"rules.option.{option}.{value}"),
        basis=words(f"referee.basis.{BASIS[option][at]}"),
    )
