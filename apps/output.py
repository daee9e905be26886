"""The file that a command's `-o` names. Nothing in its place is lost, unless it is just as Birdtable wrote it."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import file_digest, sha256
from itertools import count
from os import fsencode
from os.path import isfile, lexists
from pathlib import Path
from typing import BinaryIO

from birdtable.apps.cache import cached, keep_in_cache
from birdtable.apps.console import complain
from birdtable.core import BadInput
from birdtable.explorer.ui.files import replacing
from birdtable.explorer.ui.text import without_controls
from birdtable.explorer.ui.words import Words


def check_ending(path: Path, *endings: str) -> None:
    """Refuses a name that promises another kind of file. One with no ending, such as /dev/stdout, promises none."""
    if path.suffix and path.suffix.lower() not in endings:
        raise BadInput("page.wrong-ending", str(path), ending=path.suffix, name=path.with_suffix(endings[0]).name)


@contextmanager
def output_file(path: Path, words: Words) -> Iterator[BinaryIO]:
    """The file to write. One in its place is kept as `NAME.bak`, unless it is our last output there, unedited.

    The user's cache has the checksum of that output. Without it, nothing worse happens than a needless backup.
    """
    earlier = _checksum(path)
    is_replaceable = earlier is None or earlier == cached(_note_on(path))
    backup = None if is_replaceable else _unused_backup_name(path.resolve())
    with replacing(path, keep_earlier_as=backup) as file:
        yield file
    if written := _checksum(path):
        keep_in_cache(_note_on(path), written)
    if backup and written == earlier:
        backup.unlink()
    elif backup:
        print(without_controls(words("page.earlier-kept", file=path, backup=backup.name), " "), file=sys.stderr)


def write_page(args: argparse.Namespace, source: str, make: Callable[[argparse.Namespace, Words], str | bytes]) -> int:
    """Runs a command that makes one HTML file, or package, of a `source`, and returns its status."""
    try:
        made = make(args, Words(args.lang))
    except BadInput as error:
        return complain(error, source, args.lang)
    with output_file(args.output, Words(args.lang)) as file:
        file.write(made.encode(errors="replace") if isinstance(made, str) else made)
    return 0


def _note_on(path: Path) -> str:
    """The name in the cache of the checksum of our last output at a path."""
    return f"outputs/{sha256(fsencode(path.resolve())).hexdigest()}"


def _checksum(path: Path) -> bytes | None:
    """None where there is nothing to lose: for an empty file, a device, a pipe or no file at all."""
    if not isfile(path) or not path.stat().st_size:  # noqa: PTH113 (Path raises on too long a name)
        return None
    try:
        with path.open("rb") as file:
            return file_digest(file, sha256).digest()
    except OSError as error:
        raise BadInput("page.unwritable", str(path), cause=error.strerror) from None


def _unused_backup_name(path: Path) -> Path:
    names = (f"{path.name}.bak" if number == 1 else f"{path.name}.{number}.bak" for number in count(1))
    return next(path.with_name(name) for name in names if not lexists(path.with_name(name)))
