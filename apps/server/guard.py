"""Keeps other sites out: a page elsewhere must not reach this server through its visitor's browser."""

import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, Response

from birdtable.explorer.ui.words import Words


class Guard:
    """Refuses a Host that is another's name (DNS rebinding), and an Origin that is not that Host."""

    def __init__(self, host: str, public_origin: str | None = None) -> None:
        """`public_origin` is the proxy's, which may pass a request on with its own Host or with ours."""
        machine = socket.gethostname().lower()
        self.names = {"localhost", host.lower(), machine, f"{machine}.local"}
        self.public_origin = public_origin
        if public_origin:
            self.names.add(str(urlsplit(public_origin).hostname))

    def _admits(self, headers: Headers) -> bool:
        host = headers.get("host", "").lower()
        try:
            name = urlsplit(f"//{host}").hostname or ""
            if name not in self.names:
                ip_address(name)
            origin = headers.get("origin")
            return origin is None or origin == self.public_origin or urlsplit(origin).netloc.lower() == host
        except ValueError:
            return False

    def check(self, request: HTTPConnection) -> Response | None:
        return None if self._admits(request.headers) else PlainTextResponse(Words()("page.foreign"), 403)
