"""Puts the opening into the page that marimo serves."""

import re
import sys
import traceback

from markupsafe import Markup
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from birdtable.apps.kit.page import header_html
from birdtable.apps.pages import NOTEBOOKS
from birdtable.apps.server.opening.picture import first_scene
from birdtable.apps.server.plain import words_for
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

_UNUSED = re.compile(r'<link rel="preload"[^>]*>|<meta (property="og:|name="twitter:)[^>]*>')
"""marimo's fonts and backdrops, which our look never shows, and its card for social sites."""
_FRONT_END = re.compile(
    r'<script type="module"[^>]* src=[^>]*></script>|<link rel="(?:modulepreload|stylesheet)"[^>]*>'
)


def with_opening(page: str, route: str, words: Words, query: QueryParams) -> str:
    """marimo's page with the opening first in its body, and its own files in a template, for opening.js to ask for."""
    try:
        scene = first_scene(route, words, lambda name: query.get(name, ""))
    except Exception:  # the live page may yet work
        traceback.print_exc(file=sys.__stderr__)
        scene = None
    head, _, body = _UNUSED.sub("", page).partition("<body>")
    header, front_end = header_html(route, words), Markup("".join(_FRONT_END.findall(head)))
    opening = render("apps/server/opening/opening", words, header=header, scene=scene, front_end=front_end)
    return f"{_FRONT_END.sub('', head)}<body>{opening}{body}"


class WithOpening:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = scope.get("path", "").removesuffix("/")
        if scope.get("method") != "GET" or route not in NOTEBOOKS or route == scope["path"]:
            return await self.app(scope, receive, send)
        messages: list[Message] = []

        async def keep(message: Message) -> None:
            messages.append(message)

        await self.app(dict(scope), receive, keep)
        if messages[0]["status"] != 200:
            for message in messages:
                await send(message)
            return None
        request, page = HTTPConnection(scope), b"".join(message["body"] for message in messages[1:]).decode()
        page = await run_in_threadpool(with_opening, page, route, words_for(request), request.query_params)
        return await HTMLResponse(page, headers={"cache-control": "no-cache"})(scope, receive, send)
