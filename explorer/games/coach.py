"""The coach: what happened and why, from the events of a move and the cards in play."""

from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup

from birdtable.core import Moment, Refusal
from birdtable.core.game import State
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.remark import Remark
from birdtable.explorer.ui.errors import cause
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

__all__ = ["Remark", "coach", "on_move", "on_refusal"]

_CASE_OF_REFUSAL = {
    "pass": "pass", "flip-again": "flip-again", "grab": "was-showing", "leave": "leave", "give-back": "give-back",
    "steal": "steal", "stays-put": "move-card", "nothing-to-put": "move-card", "no-draw": "when-draw",
    "drop-first": "hand-full", "second-card": "second-card", "no-2x": "pig-none", "flick-stands": "reroll-king",
    "skip-cleared": "skip-king", "flick-next-turn": "flick-when", "one-flick": "flick-missed",
}  # fmt: skip


def on_move(moments: Sequence[Moment], number: int, words: Words) -> Remark:
    """What the coach says after a move; for 0, of the deal. It tells nothing that an onlooker may not see."""
    state = moments[number].state
    game = state.game
    if number == 0:
        beginning = "deal" if state.from_deal else "position"
        return Remark(words.about(f"coach.{game}.{beginning}", state.next), TAUGHT[game].DEAL_RULE)
    return TAUGHT[game].on_move(moments, number, words)


def outcome(state: State, words: Words) -> str:
    """Who won a finished game and how, in one short line. `words` knows the players."""
    key = "won.you" if state.winners == (words.you,) else "won" if len(state.winners) == 1 else "tied"
    return words(
        f"coach.{key}", names=words.join(map(words.player, state.winners)), how=words(f"coach.how.{state.end}")
    )


def on_refusal(refusal: Refusal, words: Words) -> Remark:
    case = _CASE_OF_REFUSAL.get(refusal.reason.removeprefix("refusal."))
    return Remark(cause(refusal, words, words.names), refusal.rule, case)


def coach(remark: Remark, rules: Mapping[str, Any], words: Words, earlier: str = "") -> Markup:
    """The coach drawn, with any edge case and the rule behind "why?". `rules` are those of the game's record."""
    case = rulebook.case(remark.case, words) if remark.case else None
    ids = dict.fromkeys(filter(None, (remark.rule, case and case.rule)))
    cited = [rulebook.rule(id, words, rules) for id in ids]
    return render("games/coach", words, text=remark.text, earlier=earlier, case=case, rules=cited)
