"""Refuses an address that a page could not open with."""

from urllib.parse import urlencode

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from birdtable.apps.server.plain import notice, words_for

MOST_CHARACTERS = 7000
"""A live page repeats its parameters, percent-encoded, to open its WebSocket, whose first line may have 8,192."""


class RefusingLongAddresses:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app
        if scope["type"] == "http":
            request = HTTPConnection(scope)
            if len(scope["path"] + urlencode(request.query_params.multi_items())) > MOST_CHARACTERS:
                words = words_for(request)
                text = words("page.long-address.more", most=words.number(MOST_CHARACTERS))
                app = HTMLResponse(notice(words, "page.long-address", text), 414)
        await app(scope, receive, send)
