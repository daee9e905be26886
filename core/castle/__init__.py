"""The Angry Birds Card Game. This package meets `game.Game`."""

from birdtable.core.castle import evaluator
from birdtable.core.castle.allowed import choices, outcomes, prompts
from birdtable.core.castle.bots import BOT_NAMES, find_bot
from birdtable.core.castle.notation import parse
from birdtable.core.castle.odds import odds_summary
from birdtable.core.castle.positions import setup_of
from birdtable.core.castle.review import review_moves, review_summary
from birdtable.core.castle.rules import ENDINGS, finish, next_move, step, step_legal, summary, tally
from birdtable.core.castle.setup import (
    POSITION_KEYS,
    assume,
    check_deal,
    deal,
    in_version_1,
    read_rules,
    shuffled,
    start,
    tidy,
)
from birdtable.core.castle.state import HOUSE_NUMBERS, OPTIONS, SEATS, Rules, State, View, observe
from birdtable.core.castle.unknown import deal_unknown

TITLES = ("Angry Birds", "Angry Birds Card Game")
TALLY = "left"

__all__ = [
    "BOT_NAMES", "ENDINGS", "HOUSE_NUMBERS", "OPTIONS", "POSITION_KEYS", "SEATS", "TALLY", "TITLES", "Rules", "State",
    "View", "assume", "check_deal", "choices", "deal", "deal_unknown", "evaluator", "find_bot", "finish",
    "in_version_1", "next_move", "observe", "odds_summary", "outcomes", "parse", "prompts", "read_rules",
    "review_moves", "review_summary", "setup_of", "shuffled", "start", "step", "step_legal", "summary", "tally", "tidy",
]  # fmt: skip
