"""The Angry Birds Card Game. This package gathers the names that `game.Game` asks for."""

# ruff: noqa: F401
# mypy: implicit-reexport

from birdtable.core.castle import evaluator
from birdtable.core.castle.allowed import choices, outcomes, prompts
from birdtable.core.castle.arranged import arrange
from birdtable.core.castle.bots import BOT_NAMES, find_bot
from birdtable.core.castle.notation import parse
from birdtable.core.castle.positions import setup_of
from birdtable.core.castle.race import odds_summary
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

TITLES: tuple[str, ...] = ("Angry Birds", "Angry Birds Card Game")
TALLY = "left"
