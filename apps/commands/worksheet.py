"""Write a lesson's worksheet, or its key and the teacher's plan, as one HTML file to print."""

import argparse
from pathlib import Path

from birdtable.apps.console import language_argument
from birdtable.explorer.files import write_whole
from birdtable.explorer.lessons import NUMBERS, SEEDS
from birdtable.explorer.words import Words


def seed(text: str) -> int:
    if int(text) not in SEEDS:
        raise argparse.ArgumentTypeError(f"{text} is not from 0 to {SEEDS[-1]}")
    return int(text)


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lesson", type=int, choices=NUMBERS, metavar="LESSON", help="the lesson's number")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.html", help="the file to write")
    parser.add_argument("--key", action="store_true", help="fill in the answers, and add the teacher's plan")
    parser.add_argument(
        "--seed", type=seed, default=1, metavar="S", help="another seed gives other numbers (default: 1)"
    )
    language_argument(parser)


def run(args: argparse.Namespace) -> int:
    from birdtable.explorer.lessons.worksheet import worksheet

    write_whole(args.output, worksheet(args.lesson, Words(args.lang), args.key, args.seed).encode())
    return 0
