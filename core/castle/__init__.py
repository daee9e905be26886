"""The Angry Birds Card Game. This package meets `game.Game`."""

from birdtable.core.castle.allowed import choices, outcomes, prompts
from birdtable.core.castle.notation import parse
from birdtable.core.castle.rules import step, summary
from birdtable.core.castle.setup import deal, read_rules, start, tidy
from birdtable.core.castle.state import OPTIONS, SEATS, Rules, State, View, observe

__all__ = [
    "OPTIONS", "SEATS", "Rules", "State", "View",
    "choices", "deal", "observe", "outcomes", "parse", "prompts", "read_rules", "start", "step", "summary", "tidy",
]  # fmt: skip
