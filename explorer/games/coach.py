"""The coach: what happened and why, from the events of a move and the cards in play."""

from collections.abc import Sequence

from birdtable.core import Moment, Refusal
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.voice import Remark, Voice
from birdtable.explorer.ui.errors import cause

__all__ = ["Remark", "Voice", "on_move", "on_refusal"]

_CASE_OF_REFUSAL = {
    "pass": "pass", "flip-again": "flip-again", "grab": "was-showing", "leave": "leave", "give-back": "give-back",
    "steal": "steal", "stays-put": "move-card", "nothing-to-put": "move-card", "no-draw": "when-draw",
    "drop-first": "hand-full", "second-card": "second-card", "no-2x": "pig-none", "flick-stands": "reroll-king",
    "skip-cleared": "skip-king", "flick-next-turn": "flick-when", "one-flick": "flick-missed",
}  # fmt: skip


def on_move(moments: Sequence[Moment], number: int, voice: Voice) -> Remark:
    """What the coach says after a move; for 0, of the deal. It tells nothing that an onlooker may not see."""
    state = moments[number].state
    game = state.game
    if number == 0:
        beginning = "deal" if state.from_deal else "position"
        return Remark(voice.say(f"{game}.{beginning}", state.next), TAUGHT[game].DEAL_RULE)
    return TAUGHT[game].on_move(moments, number, voice)


def on_refusal(refusal: Refusal, voice: Voice) -> Remark:
    case = _CASE_OF_REFUSAL.get(refusal.reason.removeprefix("refusal."))
    return Remark(cause(refusal, voice.words, voice.names), refusal.rule, case)
