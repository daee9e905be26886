"""Say what each move of a game was worth."""

import argparse
from collections.abc import Iterator
from fractions import Fraction

from birdtable.apps.commands.odds import flick_chance_argument
from birdtable.apps.console import each_record, record_arguments
from birdtable.core import Record, review
from birdtable.core.castle.setup import read_flick_chance
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.review import overall, turning_points, verdicts
from birdtable.explorer.ui.table import aligned
from birdtable.explorer.ui.words import Words


def arguments(parser: argparse.ArgumentParser) -> None:
    record_arguments(parser)
    flick_chance_argument(parser)


def run(args: argparse.Namespace) -> int:
    chance = read_flick_chance(args.flick_chance)
    return each_record(args, lambda record: review(record, chance), lambda record, words: _lines(record, words, chance))


def _lines(record: Record, words: Words, flick_chance: Fraction) -> Iterator[str]:
    judged = verdicts(record, words, flick_chance)
    if not judged:
        yield words("review.no-moves")
        return
    turning = {verdict.number for verdict in turning_points(judged)}
    rows = [[words(f"review.column.{name}") for name in ("move", "turn", "player", "verdict")] + [""]]
    for number, seat, _, name, sentence, _, facts in judged:
        rows.append(
            [f"{number}{' *' * (number in turning)}", str(facts.turn), record.players[seat - 1], name, sentence]
        )
    yield from aligned(rows)
    yield ""
    if turning:
        yield words("review.turning-points")
    yield from (overall(record, judged, seat, words) for seat in range(1, len(record.players) + 1))
    yield TAUGHT[record.game].caveat(flick_chance, words)
