"""Write a lesson's worksheet, its key and the teacher's plan, or a deck of cards, as one HTML file to print."""

import argparse
from pathlib import Path

from birdtable.apps.console import language_argument
from birdtable.apps.output import write_output
from birdtable.explorer.lessons import NUMBERS, SEEDS
from birdtable.explorer.ui.words import Words


def seed(text: str) -> int:
    if int(text) not in SEEDS:
        raise argparse.ArgumentTypeError(f"{text} is not from 0 to {SEEDS[-1]}")
    return int(text)


def arguments(parser: argparse.ArgumentParser) -> None:
    lessons = (*map(str, NUMBERS), "deck")
    parser.add_argument("lesson", choices=lessons, metavar="LESSON", help="the lesson's number, or `deck`")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.html", help="the file to write")
    parser.add_argument("--key", action="store_true", help="fill in the answers, and add the teacher's plan")
    parser.add_argument(
        "--seed", type=seed, default=1, metavar="S", help="another seed gives other numbers (default: 1)"
    )
    language_argument(parser)


def run(args: argparse.Namespace) -> int:
    from birdtable.explorer.lessons.deck import deck
    from birdtable.explorer.lessons.worksheet import worksheet

    words = Words(args.lang)
    html = deck(words) if args.lesson == "deck" else worksheet(int(args.lesson), words, args.key, args.seed)
    write_output(args.output, html, words)
    return 0
