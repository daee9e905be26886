"""What every request must pass before it reaches a page."""

from collections.abc import Callable

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

Check = Callable[[HTTPConnection], Response | None]
"""Gives a refusal or a redirect; or None, to let the request pass."""


class Checked:
    """An application behind checks. The first that gives a response settles the request, and a WebSocket is closed."""

    def __init__(self, app: ASGIApp, *checks: Check) -> None:
        self.app, self.checks = app, checks

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            request = HTTPConnection(scope)
            for check in self.checks:
                if response := check(request):
                    return await (WebSocketClose() if scope["type"] == "websocket" else response)(scope, receive, send)
        return await self.app(scope, receive, send)
