"""Writing a file so that a failure or Ctrl-C leaves the earlier one as it was."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from birdtable.core import BadInput


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` only once it is whole."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe is written to; a folder fails here
            with path.open("wb") as file:
                yield file
            return
        target = path.resolve()
        draft = target.with_name(f".{uuid4().hex}.part")
        try:
            with draft.open("xb") as file:
                yield file
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput("page.unwritable", str(path), cause=error.strerror) from None


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)
