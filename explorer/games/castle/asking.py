"""When a game of the Angry Birds Card Game must wait for a person, and when it can go on by itself.

With one person at the screen this depends on their hand. With several, it depends only on what all can see.
"""

from collections.abc import Sequence

from birdtable.core.castle.allowed import card_choices
from birdtable.core.castle.state import State
from birdtable.core.game import WAIT, Prompt


def is_worth_asking(state: State, prompt: Prompt, people: Sequence[int]) -> bool:
    """Whether to wait for a person's answer to a prompt.

    Out of turn, that is a Skip on the player about to begin, or a Reroll on another's hit. At a shared screen nobody is
    asked to cut in, since the question would show what they hold.
    """
    if WAIT in prompt.choices:
        return len(people) == 1 and prompt.seat != state.next and (not state.turn.stands or bool(state.turn.knocked))
    return not _has_no_say(state, prompt, people)


def _has_no_say(state: State, prompt: Prompt, people: Sequence[int]) -> bool:
    """Whether the turn has only its `end` or its `draw` left, and nothing that a person might play first."""
    seat, choices = prompt
    if choices[0] != "end":
        return choices == ("draw",)
    may_reroll_a_miss = state.turn.stands and not state.turn.knocked
    if len(people) > 1:
        might_play = bool(state.hands[seat - 1]) and (not state.turn.played or may_reroll_a_miss)
        return not might_play and not might_reroll_the_hit(state, people)
    return len(choices) == 1 and not (may_reroll_a_miss and card_choices(state, seat, "reroll"))


def might_reroll_the_hit(state: State, people: Sequence[int]) -> bool:
    """Whether a hit stands, and another person holds any card at all."""
    others_hold_cards = any(state.hands[seat - 1] for seat in people if seat != state.next)
    return bool(state.turn.stands and state.turn.knocked) and others_hold_cards
