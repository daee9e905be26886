"""Count a class's dice rolls, from CSV, TSV, xlsx, xls or ods files, and set them against theory."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from fractions import Fraction

from birdtable.apps.console import BAD_INPUT, complaint, language_argument, plain
from birdtable.core import BadInput
from birdtable.core.castle.cards import DIE, Dice
from birdtable.core.reading import quote
from birdtable.core.storage import read_start
from birdtable.explorer.classroom.hits import chance, count_faces, count_hits
from birdtable.explorer.sheets.rolls import Choice, Count, Unclear
from birdtable.explorer.sheets.sheet import MOST_BYTES, MOST_ROLLS, too_long
from birdtable.explorer.sheets.spelling import names_die
from birdtable.explorer.sheets.table import read_tables, with_rolls
from birdtable.explorer.simulation.intervals import wilson
from birdtable.explorer.ui.words import Words


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a table of rolls; several are pooled")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.add_argument("--columns", metavar="B,C", help="the dice, by letter, number or heading: one pair or several")
    parser.add_argument("--count", metavar="D", help="the column that says how often a row was rolled, or none")
    parser.add_argument("--hidden", choices=("count", "skip"), help="what to do with hidden or filtered rows")
    parser.add_argument("--sheet", action="append", metavar="NAME", help="count only this sheet; may be repeated")
    language_argument(parser)


def run(args: argparse.Namespace) -> int:
    words, rolls, notes, errors = Words(args.lang), list[Dice](), [], []
    for file in args.files:
        try:
            found, own_notes = _read(file, args, words)
            rolls += found
            notes += [plain(f"{file}: {note}") for note in own_notes]
        except BadInput as error:
            message = complaint(error, file, args.lang)
            if isinstance(error, Unclear):
                message += " " + plain(_how_to_answer(error, words))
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


def _read(file: str, args: argparse.Namespace, words: Words) -> tuple[list[Dice], list[str]]:
    """A file's rolls, and notes on what was read and what was left out."""
    tables, rolls, notes = read_tables(read_start(file, MOST_BYTES + 1)), list[Dice](), list[str]()
    if unknown := set(args.sheet or ()) - {table.name for table in tables if not table.is_hidden}:
        raise BadInput("tally.no-sheet", sheet=quote(min(unknown)))
    wanted = {table for table in tables if table.name in args.sheet} if args.sheet else set(with_rolls(tables))
    dice = tuple(args.columns.split(",")) if args.columns else None
    choice = Choice(dice, "" if args.count == "none" else args.count, args.hidden and args.hidden == "count")
    for table in tables:
        name = table.name and quote(table.name)
        if table not in wanted:
            notes.append(words("tally.hidden" if table.is_hidden else "tally.not-counted", sheet=name))
            continue
        try:
            count = Count(table, choice)
        except BadInput as error:
            error.where = name
            error.advice = "tally.ask.sheet" if len(wanted) > 1 else error.advice
            raise
        rolls += count.rolls
        if len(rolls) > MOST_ROLLS:
            raise too_long()
        notes += [f"{name}: {note}" if name else note for note in count.notes(words)]
    if not rolls:
        raise BadInput("tally.no-rolls")
    return rolls, notes


def _how_to_answer(unclear: Unclear, words: Words) -> str:
    letters = [column.letter for column in unclear.columns]
    if unclear.about == "count":
        return words("tally.ask.count", count=letters[0])
    if unclear.about == "hidden":
        return words("tally.ask.hidden")
    named = [column.letter for column in unclear.columns if names_die(column.heading)]
    letters = named if len(named) > 1 else letters
    pairs = words("tally.ask.pairs", dice=",".join(letters)) if len(letters) in range(4, 99, 2) else ""
    return f"{words('tally.ask.dice', dice=','.join(letters[:2]))} {pairs}".strip()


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
