"""Write a lesson's worksheet, its key and the teacher's plan, or a deck of cards, as one HTML file to print."""

import argparse
from pathlib import Path

from birdtable.apps.console import language_argument
from birdtable.apps.lesson_source import opened_lesson, seed
from birdtable.apps.output import check_ending, write_page
from birdtable.core import BadInput
from birdtable.explorer.ui.words import Words


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lesson", metavar="LESSON", help="the lesson's number, its notebook's .py file, or `deck`")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.html", help="the file to write")
    parser.add_argument("--key", action="store_true", help="fill in the answers, and add the teacher's plan")
    parser.add_argument("--seed", type=seed, metavar="S", help="another seed gives other numbers (default: 1)")
    language_argument(parser)


def _html(args: argparse.Namespace, words: Words) -> str:
    from birdtable.explorer.lessons.deck import deck
    from birdtable.explorer.lessons.worksheet import worksheet

    if args.lesson == "deck":
        return deck(words)
    with opened_lesson(args.lesson, words) as script:
        if not (script.has_sheet or (args.key and script.plan)):
            raise BadInput("lesson.no-worksheet")
        return worksheet(script, args.seed, args.key)


def run(args: argparse.Namespace) -> int:
    check_ending(args.output, ".html", ".htm")
    return write_page(args, args.lesson, _html)
