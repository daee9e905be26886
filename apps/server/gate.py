"""Who may see the class. Once others can reach the server, only a browser that came by the teacher's link."""

import secrets
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from platformdirs import user_data_path
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response

from birdtable.apps.marimo_internals.page import session_ids
from birdtable.apps.server.limits import Allowance
from birdtable.apps.server.passes import Passes
from birdtable.apps.server.plain import notice, words_for
from birdtable.explorer.classroom.network import came_through_proxy
from birdtable.explorer.ui.html import base_path

MOST_BYTES = 4 * 2**20
"""For anyone but the teacher. The most that a page sends is a record of 1 MB, in base64."""


class Gate:
    """Tells each notebook, in its request's `meta`, whether it is the teacher's. An address counts for nothing.

    With no `secret` the server is on loopback alone, and its one user is the teacher, unless they came through a proxy.
    """

    def __init__(self, secret: str | None, live: Mapping[str, Any] | None) -> None:
        self.secret, self.live = secret, live
        self.sessions: set[str] = set()  # the teacher's notebooks, which nobody else may take over
        self.passes = Passes(user_data_path("birdtable", appauthor=False) / "teacher-passes")
        self.allowance = Allowance(rate=1000, burst=10_000)

    def check(self, request: HTTPConnection) -> Response | None:
        is_teacher = self._is_teacher(request)
        request.scope["meta"] = {"teacher": is_teacher, "live": self.live if is_teacher else None}
        if is_teacher and not self.secret:
            return None
        is_class = request.scope["path"].strip("/").partition("/")[0] == "class"
        if is_class and "key" in request.query_params:
            return self._trade_key_for_pass(request)
        if is_teacher:
            self.sessions |= session_ids(request)
            return None
        return self._check_visitor(request, is_class)

    def _is_teacher(self, request: HTTPConnection) -> bool:
        if self.secret:
            return request.cookies.get(_cookie(request), "") in self.passes
        return not came_through_proxy(request.headers)

    def _trade_key_for_pass(self, request: HTTPConnection) -> Response:
        """Leads on to the class with no key in the address. Only the right key gets a cookie."""
        query = request.query_params
        rest = urlencode([pair for pair in query.multi_items() if pair[0] != "key"])
        onward = RedirectResponse(f"/class/?{rest}".rstrip("?"), 303, {"cache-control": "no-store"})
        if self.secret and secrets.compare_digest(query["key"].encode(errors="replace"), self.secret.encode()):
            onward.set_cookie(_cookie(request), self.passes.issue(), path=base_path() or "/", httponly=True)
        return onward

    def _check_visitor(self, request: HTTPConnection, is_class: bool) -> Response | None:
        address = request.client.host if request.client else ""
        if not request.scope["path"].startswith("/static/") and not self.allowance.allows(address):
            return PlainTextResponse(words_for(request)("student.too-fast"), 429, {"retry-after": "1"})
        if is_class or session_ids(request) & self.sessions:
            words, way_on = words_for(request), ("/join", "student.join") if self.live else None
            return HTMLResponse(notice(words, "class.locked", words("class.locked.how"), way_on, "/class"), 403)
        length = request.headers.get("content-length", "0")
        if "transfer-encoding" in request.headers or len(length) > 9 or int(length) > MOST_BYTES:
            return PlainTextResponse(words_for(request)("student.too-big"), 413)
        return None


def _cookie(request: HTTPConnection) -> str:
    """The name of the teacher's cookie. It includes the port, since browsers share cookies among ports."""
    return f"birdtable-teacher-{request.scope['server'][1]}"
