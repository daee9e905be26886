"""The passes that the teacher's browser holds as a cookie.

The teacher's link is new at each start, but a pass outlives a restart, so that an open tab comes back by itself.
Each is an empty file in the user's data folder, named by the pass's SHA-256: the folder's readers learn nothing.
"""

import secrets
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

SCHOOL_DAY_SECONDS = 12 * 3600


def _digest(cookie: str) -> str:
    return sha256(cookie.encode(errors="replace")).hexdigest()


class Passes:
    """Those given out by this run, and by any run in the school day before it started."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._digests = folder, set[str]()
        with suppress(OSError):
            for path in folder.iterdir():
                if time.time() - path.stat().st_mtime < SCHOOL_DAY_SECONDS:
                    self._digests.add(path.name)
                else:
                    path.unlink()

    def issue(self) -> str:
        cookie = secrets.token_urlsafe(24)
        self._digests.add(_digest(cookie))
        with suppress(OSError):  # it then lasts until the server stops
            self.folder.mkdir(parents=True, exist_ok=True)
            (self.folder / _digest(cookie)).touch()
        return cookie

    def __contains__(self, cookie: str) -> bool:
        return _digest(cookie) in self._digests
