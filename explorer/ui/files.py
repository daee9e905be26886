"""Writing a file so that a failure, Ctrl-C or a request to stop leaves the earlier one as it was."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NoReturn
from uuid import uuid4

from birdtable.core import BadInput

_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def replacing(path: Path, keep_earlier_as: Path | None = None) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` only once it is whole."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe is written to; a folder fails here
            with path.open("wb") as file:
                yield file
            return
        target = path.resolve()
        draft = target.with_name(f".{uuid4().hex}.part")
        with _stop_signals_as_exit():
            try:
                with draft.open("xb") as file:
                    yield file
                if keep_earlier_as:
                    target.replace(keep_earlier_as)
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput("page.unwritable", str(path), cause=error.strerror) from None


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def _stop_signals_as_exit() -> Iterator[None]:
    """Turn a signal that would kill the process at once into `SystemExit`, so that `finally` clauses run."""

    def exit_with_status(number: int, frame: object) -> NoReturn:
        raise SystemExit(128 + number)

    may_handle = threading.current_thread() is threading.main_thread()
    fatal = [number for number in _STOP_SIGNALS if may_handle and signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, exit_with_status)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
