"""What's Up. This package gathers the names that `game.Game` asks for."""

# ruff: noqa: F401
# mypy: implicit-reexport

from birdtable.core.wire import evaluator
from birdtable.core.wire.bots import BOT_NAMES, find_bot
from birdtable.core.wire.notation import parse
from birdtable.core.wire.odds import odds_summary
from birdtable.core.wire.positions import deal_unknown, setup_of
from birdtable.core.wire.review import review_moves, review_summary
from birdtable.core.wire.rules import (
    ENDINGS,
    choices,
    finish,
    next_move,
    outcomes,
    prompts,
    step,
    step_legal,
    summary,
    tally,
)
from birdtable.core.wire.setup import (
    POSITION_KEYS,
    arrange,
    assume,
    check_deal,
    deal,
    in_version_1,
    read_rules,
    start,
    tidy,
)
from birdtable.core.wire.state import HOUSE_NUMBERS, OPTIONS, SEATS, Rules, State, View, observe, shuffled

TITLES: tuple[str, ...] = ("What's Up", "Na drátě")
TALLY = "score"
