"""The Angry Birds Card Game. This package meets `game.Game`."""

from birdtable.core.castle.allowed import choices, outcomes, prompts
from birdtable.core.castle.bots import BOT_NAMES, find_bot
from birdtable.core.castle.notation import parse
from birdtable.core.castle.odds import odds_summary
from birdtable.core.castle.review import review_moves, review_summary
from birdtable.core.castle.rules import ENDINGS, step, summary, tally
from birdtable.core.castle.setup import assume, deal, read_rules, shuffled, start, tidy
from birdtable.core.castle.state import OPTIONS, SEATS, Rules, State, View, observe

TITLES = ("Angry Birds", "Angry Birds Card Game")
TALLY = "left"

__all__ = [
    "BOT_NAMES", "ENDINGS", "OPTIONS", "SEATS", "TALLY", "TITLES", "Rules", "State", "View",
    "assume", "choices", "deal", "find_bot", "observe", "odds_summary", "outcomes", "parse", "prompts", "read_rules",
    "review_moves", "review_summary", "shuffled", "start", "step", "summary", "tally", "tidy",
]  # fmt: skip
