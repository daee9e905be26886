"""Puts the opening into the page that marimo serves."""

import sys
import traceback

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from birdtable.apps.kit.page import header_html
from birdtable.apps.marimo_internals.page import take_apart
from birdtable.apps.pages import NOTEBOOKS
from birdtable.apps.server.opening.picture import first_scene
from birdtable.apps.server.plain import words_for
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


def with_opening(page: str, route: str, words: Words, query: QueryParams) -> str:
    """marimo's page with the opening first in its body, and its own files in a template, for opening.js to ask for."""
    try:
        scene = first_scene(route, words, lambda name: query.get(name, ""))
    except Exception:  # the live page may yet work
        traceback.print_exc(file=sys.__stderr__)
        scene = None
    head, files, body = take_apart(page)
    opening = render(
        "apps/server/opening/opening", words, header=header_html(route, words), scene=scene, front_end=files
    )
    return f"{head}{opening}{body}"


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
