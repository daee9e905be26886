"""The `birdtable` command. Each module of `commands/` is a subcommand, and imports what is heavy only when it runs."""

import argparse
import atexit
import gc
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module, metadata
from typing import NoReturn

from birdtable.apps import commands, serve
from birdtable.apps.console import BAD_INPUT, complain
from birdtable.core import BadInput
from birdtable.explorer.ui.command import command
from birdtable.explorer.ui.words import SOURCE


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {message} (see {command(*self.prog.split()[1:], '--help')})\n")


def parser() -> argparse.ArgumentParser:
    main = _Parser(prog="birdtable", description=serve.__doc__)
    main.add_argument("--version", action="version", version=f"birdtable {metadata.version('birdtable')}")
    serve.arguments(main)
    main.set_defaults(run=serve.run)
    subcommands = main.add_subparsers(title="commands", metavar="COMMAND")
    for found in pkgutil.iter_modules(commands.__path__):
        module = import_module(f"birdtable.apps.commands.{found.name}")
        subcommand = subcommands.add_parser(found.name, help=module.__doc__, description=module.__doc__)
        module.arguments(subcommand)
        subcommand.set_defaults(run=module.run)
    return main


def _keep_every_letter(stream: object) -> None:
    """A file or a pipe gets UTF-8. A terminal keeps its encoding, and shows the code of a letter that it lacks."""
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def _with_lesson_named(argv: Sequence[str]) -> Sequence[str]:
    """`birdtable my_lesson.py` is short for `birdtable --lesson my_lesson.py`, and so for a folder."""
    if not argv or argv[0] in (found.name for found in pkgutil.iter_modules(commands.__path__)):
        return argv
    return ["--lesson", *argv] if argv[0].lower().endswith(".py") or os.path.isdir(argv[0]) else argv  # noqa: PTH112


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(50_000)  # at Python's 700, a seventh of a build goes on looking for garbage
    atexit.register(gc.freeze)  # nor need it look on the way out, which takes half a second once marimo is loaded
    _keep_every_letter(sys.stdout)
    _keep_every_letter(sys.stderr)
    args = parser().parse_args(_with_lesson_named(sys.argv[1:] if argv is None else argv))
    try:
        status = args.run(args)
        sys.stdout.flush()
        return int(status)
    except BadInput as error:
        return complain(error, lang=getattr(args, "lang", None) or SOURCE)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
