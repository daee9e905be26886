"""What's Up. This package meets `game.Game`."""

from birdtable.core.wire.notation import parse
from birdtable.core.wire.rules import choices, outcomes, prompts, step, summary
from birdtable.core.wire.setup import deal, read_rules, start, tidy
from birdtable.core.wire.state import OPTIONS, SEATS, Rules, State, View, observe

__all__ = [
    "OPTIONS", "SEATS", "Rules", "State", "View",
    "choices", "deal", "observe", "outcomes", "parse", "prompts", "read_rules", "start", "step", "summary", "tidy",
]  # fmt: skip
