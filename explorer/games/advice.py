"""What a choice is called, and why it beats another. Hints, reviews, puzzles and walkthroughs all say it from here.

The evaluator decides which choice is better. A reason is an exact fact of the view, and uses nothing else.
"""

from typing import Any

from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.remark import Reason
from birdtable.explorer.ui.chances import share
from birdtable.explorer.ui.words import Words


def name_of(view: Any, choice: str, words: Words) -> str:
    """A short label for one of the choices of the view's seat: "C4", "Roll", "Keep the card", "+1 on Bo"."""
    return TAUGHT[view.game].advice.name_of(view, choice, words)


def why_better(view: Any, better: str, worse: str, words: Words) -> str:
    """A sentence or two on why one choice of the view's seat beats another. `words` must be `at_table`."""
    return facts_in_favour(view, better, worse, words) or words("advice.no-one-reason")


def facts_in_favour(view: Any, better: str, worse: str, words: Words) -> str:
    """The reasons of `why_better`, or an empty string if there are none."""
    reasons = TAUGHT[view.game].advice.reasons(view, better, worse)
    return " ".join(_sentence(view.game, reason, words) for reason in reasons)


def _sentence(game: str, reason: Reason, words: Words) -> str:
    facts = words.spoken(reason.facts)
    facts |= {name: share(value, words) for name, value in facts.items() if name.startswith("chance")}
    facts |= {name: words.number(value, 1) for name, value in facts.items() if name.startswith("rolls")}
    return words(f"advice.{game}.{reason.key}", **facts)
