"""The hint that a person can ask for: what `best` would choose in their place, and why."""

from typing import Any, NamedTuple

from birdtable.core import WAIT, observe
from birdtable.core.engine import GAMES
from birdtable.explorer.games.advice import facts_in_favour, name_of, why_better
from birdtable.explorer.games.questions import weigh
from birdtable.explorer.games.session import Pending
from birdtable.explorer.ui.words import Words


class Hint(NamedTuple):
    choice: str
    text: str


def hint(state: Any, pending: Pending, words: Words) -> Hint:
    """It uses only what that seat can see. `words` must be `at_table`."""
    game, view = GAMES[state.game], observe(state, pending.seat)
    offered = [choice for seat, choices in game.prompts(state) if seat == pending.seat for choice in choices]
    if not pending.cuts_in:  # a Reroll of one's own roll is one more choice of the turn
        offered = [choice for choice in offered if choice != WAIT]
    weighed = weigh(view, offered)
    best, worse = weighed.best.value, weighed.most_tempting
    name = name_of(view, best, words)
    if len(weighed.answers) == 1:
        return Hint(best, words("review.hint-forced", choice=name))
    if worse is None:
        worst = min(weighed.answers, key=lambda answer: answer.worth).value
        why = facts_in_favour(view, best, worst, words) if worst != best else ""
        return Hint(best, f"{words('review.hint-close', choice=name)} {why}".strip())
    told = words("review.hint", choice=name, other=name_of(view, worse.value, words))
    return Hint(best, f"{told} {why_better(view, best, worse.value, words)}")
