"""Give the odds at each record's last position."""

import argparse
import sys
from collections.abc import Iterable

from birdtable.apps.console import each_record, record_arguments
from birdtable.core import Record, observe, odds, position
from birdtable.core.castle.setup import read_flick_chance
from birdtable.core.castle.state import FLICK_CHANCE
from birdtable.core.engine import GAMES
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.ui.words import Words


def flick_chance_argument(parser: argparse.ArgumentParser) -> None:
    text = "in castle, the chance that a flick is assumed to hit (default: %(default)s)"
    parser.add_argument("--flick-chance", default=str(FLICK_CHANCE), metavar="P", help=text)


def arguments(parser: argparse.ArgumentParser) -> None:
    record_arguments(parser)
    flick_chance_argument(parser)


def run(args: argparse.Namespace) -> int:
    chance = read_flick_chance(args.flick_chance)
    sys.set_int_max_str_digits(0)  # the mean of a castle of thousands of cards is a very long fraction

    def as_lines(record: Record, words: Words) -> Iterable[str]:
        view = GAMES[record.game].assume(observe(position(record)), chance)
        return TAUGHT[record.game].tell_odds(view, record.players, words)

    return each_record(args, lambda record: odds(observe(position(record)), chance), as_lines)
