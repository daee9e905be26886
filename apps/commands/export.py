"""Write a walkthrough of a record, or of a game's rules, or a lesson, as one HTML file or a SCORM package."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import replace
from os.path import isfile
from pathlib import Path

from birdtable.apps.console import language_argument, plain, progress_bar
from birdtable.apps.lesson_source import is_lesson, opened_lesson, seed
from birdtable.apps.output import check_ending, write_page
from birdtable.apps.pages import exploration_of
from birdtable.core import BadInput, Record, load
from birdtable.core.engine import game_name
from birdtable.core.reading import quote
from birdtable.explorer.games.samples import sample
from birdtable.explorer.ui.ahead import page_ahead
from birdtable.explorer.ui.pages import PAGES
from birdtable.explorer.ui.words import Words
from birdtable.explorer.walkthroughs.choices import captions_notice, choose
from birdtable.explorer.walkthroughs.puzzle import puzzle
from birdtable.explorer.walkthroughs.walkthrough import STEPS_AT_ONCE, Telling

_FOR_RECORDS = ("caption", "moves", "show", "ask", "no_odds", "puzzle")
_FOR_WALKTHROUGHS = (*_FOR_RECORDS, "sample", "title")


def caption(text: str) -> tuple[int, str]:
    number, equals, rest = text.partition("=")
    if not equals or not number.strip().isdecimal():
        raise argparse.ArgumentTypeError(f"{quote(text)} is not MOVE=TEXT")
    return int(number), rest


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="FILE|GAME|LESSON", help="a record; wire or castle, for its rules; a lesson's number or .py")
    add("-o", "--output", type=Path, required=True, metavar="OUT", help="OUT.html, or OUT.zip for a school platform")
    add("--sample", action="store_true", help="with GAME: tell its sample record, not its rules")
    add("--title", help="in place of the record's own")
    add("--caption", type=caption, action="append", default=[], metavar="MOVE=TEXT", help="0 is the deal; repeatable")
    add("--moves", default="", metavar="FIRST-LAST", help="the part to tell, such as 5-20 (default: all)")
    add("--show", default="", metavar="SEATS", help="whose hidden cards show: 1,2 or all (default: nobody's)")
    add("--ask", default="", metavar="MOVES", help="first put as a question: 7,12 or turning-points or all")
    add("--no-odds", action="store_true", help="leave out the odds, the verdicts and the turning points")
    add("--puzzle", action="store_true", help="only the position after the last of --moves, as a compact puzzle")
    add("--seed", type=seed, metavar="S", help="with LESSON: the same dice for every reader (default: their own)")
    language_argument(parser)


def _game(source: str) -> str | None:
    """The game that is named, unless a file has that name."""
    try:
        return None if isfile(source) else game_name(source)  # noqa: PTH113 (Path raises on too long a name)
    except BadInput:
        return None


def _edited(record: Record, args: argparse.Namespace) -> Record:
    for number, _ in args.caption:
        if number > len(record.moves):
            raise BadInput("export.bad-caption", number=number, last=len(record.moves))
    title = record.title if args.title is None else args.title
    return replace(record, title=title, captions={**record.captions, **dict(args.caption)})


def _refuse_flags(args: argparse.Namespace, names: Sequence[str], reason: str) -> None:
    for name in names:
        if getattr(args, name):
            raise BadInput(reason, flag="--" + name.replace("_", "-"))


def _exploration_html(notebook: Path, args: argparse.Namespace, words: Words) -> str:
    _refuse_flags(args, _FOR_WALKTHROUGHS, "explore.no-such-flag")
    from birdtable.apps.kit.explore.document import draw
    from birdtable.apps.kit.vega import vega_bundle
    from birdtable.explorer.lessons.page import Home

    return draw(notebook).page(words, Home(vega_bundle()))


def _lesson(args: argparse.Namespace, words: Words) -> str:
    _refuse_flags(args, _FOR_WALKTHROUGHS, "lesson.not-for-lesson")
    from birdtable.apps.kit.vega import vega_bundle
    from birdtable.explorer.lessons.page import Home, page

    with opened_lesson(args.source, words) as script:
        return page(script, Home(vega_bundle(), seed=args.seed))


def _html(args: argparse.Namespace, words: Words) -> str:
    notebook = exploration_of(args.source)
    if is_lesson(args.source) and not notebook:
        return _lesson(args, words)
    if args.seed is not None:
        raise BadInput("lesson.needs-lesson")
    if notebook:
        return _exploration_html(notebook, args, words)
    game = _game(args.source)
    if game and not args.sample:
        _refuse_flags(args, _FOR_RECORDS, "export.needs-record")
        from birdtable.explorer.learn.walkthrough import rules_walkthrough

        return rules_walkthrough(game, words, args.title or "")
    record = _edited(sample(game_name(args.source), words) if args.sample else load(args.source), args)
    choices = choose(record, args.moves, args.show, args.ask, not args.no_odds)
    if args.puzzle:
        if args.ask:
            raise BadInput("export.puzzle-asks")
        return puzzle(record.upto(choices.moves.stop - 1), words, show=choices.show, odds=choices.odds)
    if notice := captions_notice(record, choices, words):
        print(plain(f"{args.source}: {notice}"), file=sys.stderr)
    telling = Telling(record, choices, words)
    with progress_bar(words("export.working"), telling.steps) as show:
        for _ in range(0, telling.steps, STEPS_AT_ONCE):
            telling.draw(STEPS_AT_ONCE)
            show(telling.steps_drawn)
    return telling.html()


def _package(args: argparse.Namespace, words: Words) -> bytes:
    """Of a lesson, an exploration or a game's course: those in which a student has something to finish."""
    from birdtable.apps.scorm import package

    if is_lesson(args.source) or exploration_of(args.source):
        return package(_html(args, words), words)
    game = _game(args.source)
    if not game or args.sample:
        raise BadInput("homework.no-package")
    if args.seed is not None:
        raise BadInput("lesson.needs-lesson")
    _refuse_flags(args, _FOR_WALKTHROUGHS, "homework.not-for-course")
    return package(page_ahead(PAGES[f"/{game}/learn"], words, is_alone=True), words)


def run(args: argparse.Namespace) -> int:
    check_ending(args.output, ".html", ".htm", ".zip")
    return write_page(args, args.source, _package if args.output.suffix.lower() == ".zip" else _html)
