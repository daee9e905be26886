"""Write the static site: the games, the courses, the referee, the lessons and the walkthroughs, for any file host."""

import argparse
import sys
from pathlib import Path

from birdtable.apps.console import plain
from birdtable.apps.kit.lesson_files import lesson_argument, own_lessons
from birdtable.apps.site.folder import write_site
from birdtable.core import BadInput
from birdtable.explorer.ui.command import python_command
from birdtable.explorer.ui.errors import cause
from birdtable.explorer.ui.words import Words


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the folder to write in; it is made if need be")
    parser.add_argument("--runtime", type=Path, metavar="FILE", help="Pyodide's archive, for a machine with no npm")
    parser.add_argument("--numpy", type=Path, metavar="FILE", help="numpy's wheel, for a machine with no network")
    parser.add_argument("--overwrite", action="store_true", help="replace files that Birdtable did not write, too")
    lesson_argument(parser)


def run(args: argparse.Namespace) -> int:
    from birdtable.apps.site.engine import build_engine
    from birdtable.apps.site.pages import site
    from birdtable.apps.site.runtime import NUMPY, PYODIDE, find_runtime

    words, notes, own = Words(), [], own_lessons(args.lesson_files)
    runtime = wheel = None
    try:
        runtime = find_runtime(args.runtime)
    except BadInput as error:
        if args.runtime:
            raise
        notes.append(words("site.left-out", cause=cause(error, words), command=PYODIDE.command, archive=PYODIDE.name))
    try:
        wheel = NUMPY.get(args.numpy) if runtime or args.numpy else None
    except BadInput:
        if args.numpy:
            raise
        notes.append(words("site.no-numpy", command=NUMPY.command, wheel=NUMPY.name))
    if sys.stderr.isatty():
        print(words("site.building"), file=sys.stderr)
    engine = build_engine(runtime, wheel) if runtime else None
    if engine and not engine.is_compiled:
        notes.append(words("site.not-compiled"))
    if engine:
        serve = python_command("-m", "http.server", "--bind", "127.0.0.1", "--directory", args.folder)
        notes.append(words("site.serve", command=serve))

    files = site(engine, own)
    if replaced := write_site(args.folder, files, args.overwrite):
        notes.insert(0, words("site.replaced", files=", ".join(replaced)))
    for line in (words("site.written", n=len(files), start=args.folder / "index.html"), *notes):
        print(plain(line))
    return 0
