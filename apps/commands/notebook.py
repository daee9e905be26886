"""Open a notebook in marimo's editor: your copy of a page, a file of your own, or a new lesson."""

import argparse
import os
import re
import runpy
import shlex
import sys
from itertools import count
from pathlib import Path

from birdtable.apps.console import complain, language_argument, plain
from birdtable.apps.kit.lesson_files import defines_lesson, folder_of
from birdtable.apps.marimo_internals.files import EDITOR, editor_saves, is_notebook
from birdtable.apps.pages import APPS, COPIED, exploration_of, notebook_source, route_of
from birdtable.apps.serve import port
from birdtable.core import BadInput
from birdtable.explorer.ui.command import VARIABLE, command, started_as
from birdtable.explorer.ui.words import Words

STARTER = APPS / "lessons" / "starter.py"
_COPY_NAMES = {"/class": "classroom", "/games": "my_games"}
"""A copy is named after its route, but for these."""


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("page", metavar="PAGE|FILE.py|new", help=f"a PAGE is a lesson's number, or one of {', '.join(COPIED)}")
    add("--fresh", action="store_true", help="take an unchanged copy, beside the one that you have changed")
    add("--no-edit", action="store_true", help="only make the copy; or run FILE.py, and report any error")
    add("--port", type=port, metavar="N", help="the editor's port: a free one unless given")
    add("--no-browser", action="store_true", help="do not open a browser")
    language_argument(parser)


def run(args: argparse.Namespace) -> int:
    words = Words(args.lang)
    if args.page.lower().endswith(".py"):
        path = Path(args.page)
        try:
            _check(path, words, by_running=args.no_edit)
            _check_saving(path, args)
        except BadInput as error:
            return complain(error, args.page, args.lang)
    else:
        _check_saving(Path.cwd() / "copy.py", args)
        path = _own_copy(args.page, args.fresh, words)
    _print_hints(path, words)
    if not args.no_edit:
        _edit(path, args)
    return 0


def _original(page: str) -> tuple[bytes, Path | None, str]:
    """The notebook to copy, the folder that goes with it, and the name of its copy less ".py"."""
    if page.strip().lower() == "new":
        return STARTER.read_bytes(), None, "my_lesson"
    lessons = {route.rpartition("/")[2]: route for route in COPIED if route[-1].isdecimal()}
    route = lessons.get(page.strip()) or route_of(page)
    if not route:
        raise BadInput("notebook.no-page", page, pages=", ".join(sorted(COPIED)))
    number = route.rpartition("/")[2]
    name = f"lesson_{number}" if number in lessons else _COPY_NAMES.get(route, re.sub(r"\W", "_", route[1:]))
    return notebook_source(route), folder_of(COPIED[route]), f"my_{name}"


def _files_of_copy(path: Path, source: bytes, folder: Path | None) -> dict[Path, bytes]:
    """What an unchanged copy at this path consists of. Its folder is named after it."""
    if not folder:
        return {path: source}
    own = Path(f"{path.stem}_files")
    beside = {own / file.name: file.read_bytes() for file in sorted(folder.iterdir()) if file.is_file()}
    return beside | {path: source.replace(folder.name.encode(), own.name.encode())}


def _own_copy(page: str, is_fresh: bool, words: Words) -> Path:
    """The copy that the user changed last, if there is one and no fresh one is asked for. Else an unchanged copy."""
    source, folder, name = _original(page)

    def is_changed(path: Path) -> bool:
        return any(_contents(file) != data for file, data in _files_of_copy(path, source, folder).items())

    named = (path for path in Path().glob(f"{name}*.py") if re.fullmatch(rf"{name}(_copy\d+)?", path.stem))
    copies = [path for path in sorted(named) if is_notebook(_contents(path))]
    changed = list(filter(is_changed, copies))
    if changed and not is_fresh:
        path = max(changed, key=lambda path: path.stat().st_mtime)
        print(plain(words("notebook.yours", file=path, command=command("notebook", page, "--fresh"))))
        return path
    path = next((path for path in copies if path not in changed), None) or _write_beside(name, source, folder)
    print(words("notebook.copied", file=path))
    return path


def _write_beside(name: str, source: bytes, folder: Path | None) -> Path:
    """Writes a copy that takes the place of no other file."""
    names = (Path(f"{name}.py" if number == 1 else f"{name}_copy{number}.py") for number in count(1))
    path = next(path for path in names if not os.path.lexists(path) and not os.path.lexists(f"{path.stem}_files"))
    try:
        for each, data in _files_of_copy(path, source, folder).items():
            each.parent.mkdir(exist_ok=True)
            with each.open("xb") as file:
                file.write(data)
    except OSError as error:
        raise BadInput("page.unwritable", str(path.absolute()), cause=error.strerror) from None
    return path


def _contents(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""


def _check(path: Path, words: Words, by_running: bool) -> None:
    """Refuses a file that is no notebook. One that has an error still opens in the editor, which marks the cell."""
    if not os.path.lexists(path):
        raise BadInput("notebook.no-file", command=command("notebook", "new"))
    if not is_notebook(_contents(path)) and not (by_running and defines_lesson(path)):
        raise BadInput("lesson.not-a-notebook")
    if by_running:
        from birdtable.apps.kit.rehearsal import rehearse

        rehearse(path, words)
        print(plain(words("notebook.runs", file=path)))


def _check_saving(path: Path, args: argparse.Namespace) -> None:
    if not args.no_edit and not editor_saves(path):
        raise BadInput("notebook.temporary", folder=path.absolute().parent)


def _print_hints(path: Path, words: Words) -> None:
    print(plain(words("notebook.reopen", command=command("notebook", path))))
    if exploration_of(str(path)) or defines_lesson(path):
        print(plain(words("notebook.hand-out", command=command("export", path, "-o", path.with_suffix(".html")))))
    if defines_lesson(path):
        print(plain(words("notebook.teach", command=command("--lesson", path))))
    sys.stdout.flush()


def _edit(path: Path, args: argparse.Namespace) -> None:
    """Runs the editor in this process, so that Ctrl-C and any other signal reach marimo, which asks before it quits."""
    os.environ[VARIABLE] = shlex.join(started_as())  # the cells run in a process of their own
    sys.argv = [*EDITOR, str(path.absolute())]
    if args.no_browser:
        sys.argv.append("--headless")
    if args.port:
        sys.argv += ["--port", str(args.port)]
    runpy.run_module("marimo", run_name="__main__")
