"""Refuses an address that a page could not open with."""

from urllib.parse import urlencode

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, Response

from birdtable.apps.server.plain import notice, words_for

MOST_CHARACTERS = 7000
"""A live page repeats its parameters, percent-encoded, to open its WebSocket, whose first line may have 8,192."""


def refuse_long_address(request: HTTPConnection) -> Response | None:
    length = len(request.scope["path"] + urlencode(request.query_params.multi_items()))
    if request.scope["type"] == "websocket" or length <= MOST_CHARACTERS:
        return None
    words = words_for(request)
    text = words("page.long-address.more", most=words.number(MOST_CHARACTERS))
    return HTMLResponse(notice(words, "page.long-address", text), 414)
