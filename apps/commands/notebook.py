"""Copy a page's notebook to the current folder, and open the copy in marimo's editor."""

import argparse
import runpy
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

from birdtable.apps.console import language_argument
from birdtable.apps.routes import NOTEBOOKS
from birdtable.apps.serve import port
from birdtable.core import BadInput
from birdtable.explorer.ui.words import Words

EDITOR = ("marimo", "edit", "--skip-update-check", "--config", "runtime.auto_instantiate=true")


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("page", metavar="PAGE", help=f"the page's route or address: {', '.join(NOTEBOOKS)}")
    parser.add_argument("--port", type=port, metavar="N", help="the editor's port: a free one unless given")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--no-edit", action="store_true", help="only make the copy")
    language_argument(parser)


def notebook(page: str) -> Path:
    """The notebook of a route, of a whole address, or of the path that Git Bash makes of a route."""
    path = "/" + page.partition("?")[0].partition("#")[0].strip().replace("\\", "/").strip("/").lower()
    for route, found in NOTEBOOKS.items():
        if path.endswith(route):
            return found
    raise BadInput("lesson.no-notebook", page, pages=", ".join(NOTEBOOKS))


def copy(original: Path) -> tuple[Path, Path | None]:
    """A copy that takes no other file's place, and the file that had the name before it, if one had."""
    source, taken = original.read_bytes(), None
    for number in count(1):
        path = Path(f"my_{original.stem}{f'_copy{number}' if number > 1 else ''}.py")
        with suppress(OSError):
            if path.is_file() and path.read_bytes() == source:
                break
        try:
            with path.open("xb") as file:
                file.write(source)
            break
        except FileExistsError:
            taken = path
        except OSError as error:
            raise BadInput("page.unwritable", str(path.absolute()), cause=error.strerror) from None
    return path, taken


def run(args: argparse.Namespace) -> int:
    words = Words(args.lang)
    path, taken = copy(notebook(args.page))
    if taken:
        print(words("lesson.copy-kept", file=taken))
    print(words("lesson.copied", file=path), flush=True)
    if args.no_edit:
        return 0
    options = [*["--headless"] * args.no_browser, *(["--port", str(args.port)] if args.port else [])]
    # In this process, so that Ctrl-C and any other signal reach marimo, which asks before it quits.
    sys.argv = [*EDITOR, *options, str(path)]
    runpy.run_module("marimo", run_name="__main__")
    return 0
