"""What the commands share: reading records in turn, showing progress, and saying what was wrong in one line."""

import argparse
import json
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from birdtable.core import BadInput, Record, load
from birdtable.explorer.ui.errors import explain
from birdtable.explorer.ui.text import without_controls
from birdtable.explorer.ui.words import LANGUAGES, SOURCE, Words

BAD_INPUT = 2
PATIENCE = 1.0
"""Seconds that a command may take before it shows a progress bar."""


def plain(text: str) -> str:
    """Someone's text with nothing in it that a terminal would obey."""
    return re.sub(r"\s", " ", without_controls(text, " "))


def complaint(error: BadInput, file: str = "", lang: str = SOURCE) -> str:
    return plain(f"{file or 'birdtable'}: {explain(error, Words(lang))}")


def complain(error: BadInput, file: str = "", lang: str = SOURCE) -> int:
    sys.stdout.flush()  # so that the line keeps its place among the other files'
    print(complaint(error, file, lang), file=sys.stderr)
    return BAD_INPUT


def language_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", choices=LANGUAGES, default=SOURCE, type=str.lower, help="the language of the output")


def record_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game record")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    language_argument(parser)


def each_record(
    args: argparse.Namespace,
    as_json: Callable[[Record], Mapping[str, Any]],
    as_lines: Callable[[Record, Words], Iterable[str]],
) -> int:
    """Report on each of `args.files`. A bad one does not stop the others. Fractions are printed as strings."""
    status = 0
    for file in args.files:
        try:
            record = load(file)
            if args.json:
                print(json.dumps(as_json(record), default=str))
            else:
                print(*map(plain, (file, *as_lines(record, Words(args.lang)))), sep="\n")
        except BadInput as error:
            status = complain(error, file, args.lang)
            if args.json:
                message = complaint(error, file, args.lang)
                print(json.dumps({"error": {"move": error.move, "rule": error.rule, "message": message}}))
    return status


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the count done so far. The bar shows only in a terminal, once the work is slow."""
    from rich.console import Console
    from rich.progress import Progress

    bar, started = Progress(console=Console(stderr=True), transient=True), time.monotonic()
    task = bar.add_task(label, total=total)

    def show(done: int) -> None:
        bar.update(task, completed=done)
        if sys.stderr.isatty() and time.monotonic() - started > PATIENCE:
            bar.start()

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()
