"""How many notebooks may be open at once, so that visitors never use up the open files that the phones need."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from birdtable.apps.pages import NOTEBOOKS
from birdtable.apps.server.plain import words_for
from birdtable.explorer.ui.html import render

WANTED_FILES = 4096
MOST_SESSIONS = 120
FILES_A_SESSION = 10
"""A session's socket and event loop take four, and its browser opens up to six connections to load the page."""
FILES_FOR_PHONES = 700
"""Two connections for each of 300 phones, and the server's own files."""
RETRY_SECONDS = 15


def raise_file_limit() -> int:
    """Raises the limit of open files as far as `WANTED_FILES`, if the system allows. Returns the limit in force."""
    if sys.platform == "win32":  # sockets have no such limit there
        return WANTED_FILES
    import resource

    soft, hard = (sys.maxsize if n == resource.RLIM_INFINITY else n for n in resource.getrlimit(resource.RLIMIT_NOFILE))
    if soft < (wanted := min(WANTED_FILES, hard)):
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
            return wanted
    return soft


def most_sessions(file_limit: int) -> int:
    """The notebooks that fit beside a room of phones.

    >>> most_sessions(4096), most_sessions(1024), most_sessions(256)
    (120, 32, 6)
    """
    return min(MOST_SESSIONS, (file_limit - min(FILES_FOR_PHONES, file_limit * 3 // 4)) // FILES_A_SESSION)


class SessionCap:
    """Shows a "full" page to a visitor for whom there is no room. Whoever has the teacher's link always gets in.

    marimo keeps a session for `linger` seconds after its tab has closed, and it counts until then.
    """

    def __init__(self, app: ASGIApp, most: int, linger: float, clock: Callable[[], float] = time.monotonic) -> None:
        self.app, self.most, self.linger, self.clock = app, most, linger, clock
        self._open = 0
        self._closed_at: list[float] = []

    @property
    def is_full(self) -> bool:
        self._closed_at = [then for then in self._closed_at if self.clock() - then < self.linger]
        return self._open + len(self._closed_at) >= self.most

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_socket = scope["type"] == "websocket"
        is_page = scope["type"] == "http" and scope["path"].rstrip("/") in NOTEBOOKS
        if (is_socket or is_page) and self.is_full and not scope["meta"]["teacher"]:
            await (WebSocketClose() if is_socket else _full_page(HTTPConnection(scope)))(scope, receive, send)
        elif is_socket:
            self._open += 1
            try:
                await self.app(scope, receive, send)
            finally:
                self._open -= 1
                if not scope["path"].endswith("/board"):  # our own screens end with their sockets
                    self._closed_at.append(self.clock())
        else:
            await self.app(scope, receive, send)


def _full_page(request: HTTPConnection) -> HTMLResponse:
    headers = dict.fromkeys(("refresh", "retry-after"), str(RETRY_SECONDS)) | {"cache-control": "no-store"}
    return HTMLResponse(render("apps/server/full", words_for(request), route=""), 503, headers)
