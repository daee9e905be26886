"""Say what each choice of a game cost, and what luck did."""

import argparse
from collections.abc import Iterator
from fractions import Fraction

from birdtable.apps.commands.odds import flick_chance_argument
from birdtable.apps.console import each_record, record_arguments
from birdtable.core import Record, review
from birdtable.core.castle.setup import read_flick_chance
from birdtable.core.record import replay_assuming
from birdtable.explorer.games.chance import wins_at
from birdtable.explorer.games.review import Report, points, signed, turning_points
from birdtable.explorer.ui.table import aligned
from birdtable.explorer.ui.words import Words


def arguments(parser: argparse.ArgumentParser) -> None:
    record_arguments(parser)
    flick_chance_argument(parser)


def run(args: argparse.Namespace) -> int:
    chance = read_flick_chance(args.flick_chance)
    return each_record(args, lambda record: review(record, chance), lambda record, words: _lines(record, words, chance))


def _lines(record: Record, words: Words, flick_chance: Fraction) -> Iterator[str]:
    moments = replay_assuming(record, flick_chance)
    report = Report(moments, words.at_table(record.players))
    if not report.verdicts:
        yield words("review.no-moves")
        return
    turning = turning_points(report.verdicts)
    rows = [[words(f"review.column.{name}") for name in ("move", "turn", "player", "choice", "luck", "verdict")] + [""]]
    for verdict in report.verdicts:
        move, star = verdict.judged, " *" if verdict in turning else ""
        cost, luck = (signed(points(chance), words) for chance in (-move.cost, move.luck))
        player = record.players[move.seat - 1]
        rows.append([f"{move.number}{star}", str(move.turn), player, cost, luck, verdict.name, verdict.sentence])
    yield from aligned(rows)
    yield ""
    yield from map(report.overall, moments[0].state.seats)
    yield ""
    if turning:
        yield words("review.turning-points")
    yield words("review.meaning", margin=points(report.margin))
    yield wins_at(moments[0].state).method(words)
