"""The file that a command's `-o` names. Only an earlier output is replaced without a word."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from os.path import isfile, lexists
from pathlib import Path
from typing import BinaryIO

from birdtable.core import BadInput
from birdtable.core.storage import MOST_BYTES
from birdtable.explorer.ui.files import replacing
from birdtable.explorer.ui.text import without_controls
from birdtable.explorer.ui.words import Words

_OUR_PAGE = re.compile(r"<!doctype html>.*?Birdtable</title>", re.DOTALL)
_OUR_TABLE = re.compile(r"game[,;]end[,;]turns[,;]")
_RECORD = re.compile(r'"format"\s*:\s*"\s*birdtable/', re.IGNORECASE)


@contextmanager
def output_file(path: Path, words: Words) -> Iterator[BinaryIO]:
    """The file to write. A game record in its place is refused; any other file of the user's is kept as `NAME.bak`."""
    earlier = _text_of(path).lstrip()
    is_replaceable = not earlier or _OUR_PAGE.match(earlier) or _OUR_TABLE.match(earlier)
    if not is_replaceable and _RECORD.search(earlier):
        raise BadInput("page.holds-record", str(path))
    backup = None if is_replaceable else _unused_backup_name(path.resolve())
    with replacing(path, keep_earlier_as=backup) as file:
        yield file
    if backup:
        print(without_controls(words("page.earlier-kept", file=path, backup=backup.name), " "), file=sys.stderr)


def write_output(path: Path, text: str, words: Words) -> None:
    with output_file(path, words) as file:
        file.write(text.encode(errors="replace"))


def _text_of(path: Path) -> str:
    """The ASCII at the start of a file, in UTF-8 or UTF-16. Empty for a device, a pipe or no file at all."""
    if not isfile(path):  # noqa: PTH113 (Path raises on too long a name)
        return ""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES).decode("latin-1").replace("\0", "")
    except OSError as error:
        raise BadInput("page.unwritable", str(path), cause=error.strerror) from None


def _unused_backup_name(path: Path) -> Path:
    names = (f"{path.name}.bak" if number == 1 else f"{path.name}.{number}.bak" for number in count(1))
    return next(path.with_name(name) for name in names if not lexists(path.with_name(name)))
