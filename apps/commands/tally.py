"""Count a class's dice rolls, from CSV, TSV, xlsx, xls or ods files, and set them against theory."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path

from birdtable.apps.console import BAD_INPUT, complaint, language_argument, plain
from birdtable.core import BadInput
from birdtable.core.castle.cards import DIE, Dice
from birdtable.explorer.sheets.columns import Unclear
from birdtable.explorer.sheets.sheets import MOST_BYTES
from birdtable.explorer.sheets.tally import chance, count_faces, count_hits, read_rolls
from birdtable.explorer.simulation.intervals import wilson
from birdtable.explorer.ui.command import command
from birdtable.explorer.ui.words import Words


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a table of rolls; several are pooled")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.add_argument("--columns", metavar="B,C", help="the two dice, by letter, number or heading, if it is unclear")
    parser.add_argument("--count", default="", metavar="D", help="the column that says how many times a row was rolled")
    language_argument(parser)


def run(args: argparse.Namespace) -> int:
    words, rolls, notes, errors = Words(args.lang), [], [], []
    for file in args.files:
        try:
            reading = read_rolls(_contents(file), args.columns.split(",") if args.columns else (), args.count)
            rolls += reading.rolls
            notes += [plain(f"{file}: {note}") for note in reading.notes(words)]
        except BadInput as error:
            message = complaint(error, file, args.lang)
            if isinstance(error, Unclear):
                message += " " + plain(_how_to_answer(error, file, words))
            print(message, file=sys.stderr)
            errors.append({"error": {"move": None, "rule": None, "message": message}})
    if errors:  # a total that lacks a file would look like the class's
        if args.json:
            print(*map(json.dumps, errors), sep="\n")
        return BAD_INPUT
    print(*notes, sep="\n", file=sys.stderr if args.json else sys.stdout)
    if args.json:
        print(json.dumps({"rolls": len(rolls), "faces": count_faces(rolls), "hits": count_hits(rolls)}))
    else:
        print(*_report(rolls, words), sep="\n")
    return 0


def _how_to_answer(error: Unclear, file: str, words: Words) -> str:
    dice = ",".join(list(error.columns)[:2])
    if error.counts:
        return words("tally.ask.count", count=next(iter(error.counts)), dice=dice)
    return words("tally.ask.dice", command=command("tally", file, "--columns", dice))


def _contents(file: str) -> bytes:
    try:
        with Path(file).open("rb") as opened:
            return opened.read(MOST_BYTES + 1)
    except OSError as error:
        reasons = {FileNotFoundError: "record.no-file", IsADirectoryError: "record.folder"}
        raise BadInput(reasons.get(type(error), "record.unreadable"), cause=error.strerror) from None


def _report(rolls: Sequence[Dice], words: Words) -> Iterator[str]:
    def line(name: str, count: int, trials: int, theory: Fraction) -> list[str]:
        interval = "–".join(words.percent(end, 1) for end in wilson(count, trials))
        shares = words.percent(count / trials, 1), interval, f"{theory} = {words.percent(theory, 1)}"
        return [name, words.number(count), *shares]

    faces, hits, n = count_faces(rolls), count_hits(rolls), len(rolls)
    headings = [words(f"tally.heading.{name}") for name in ("count", "share", "interval", "theory")]
    by_face = [line(words(f"game.die.{die}"), faces[die], 2 * n, Fraction(1, len(DIE))) for die in faces]
    by_card = [line(words(f"game.card.{card}"), hits[card], n, chance(card)) for card in hits]
    rows = [[words("tally.heading.face"), *headings], *by_face, [words("tally.heading.card"), *headings], *by_card]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield words("tally.total", n=n)
    for name, *cells in rows:
        yield "\n" * (cells == headings) + "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
