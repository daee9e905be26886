"""Puts the opening into the page that marimo serves."""

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from birdtable.apps.kit.page import header_html
from birdtable.apps.marimo_internals.page import take_apart
from birdtable.apps.server.boards import has_screen, screen_for, socket_path
from birdtable.apps.server.notebooks import SERVED
from birdtable.apps.server.opening.explorations import PICTURES
from birdtable.apps.server.plain import words_for
from birdtable.explorer.ui.host import shell
from birdtable.explorer.ui.html import link, render
from birdtable.explorer.ui.pages import PAGES, Page, description


def with_opening(marimos_page: str, page: Page, request: HTTPConnection) -> str:
    """marimo's page with the opening first in its body, and its own files in a template, for opening.js to ask for."""
    words, board = words_for(request), None
    if has_screen(page):
        screen = screen_for(page, request)
        board = {"socket": socket_path(page), "shell": shell(screen.styles), "storage": screen.storage}
    document = link(words, PICTURES[page.route]) if page.route in PICTURES else ""
    card = render("ui/link_card", words, title=page.full_title(words), about=description(page.route, words))
    head, files, body = take_apart(marimos_page, str(card))
    parts = {"header": header_html(page.route, words), "board": board, "document": document, "front_end": files}
    return f"{head}{render('apps/server/opening/opening', words, **parts)}{body}"


class WithOpening:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = scope.get("path", "").removesuffix("/")
        if scope.get("method") != "GET" or route not in SERVED or route == scope["path"]:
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
        page = await run_in_threadpool(with_opening, page, PAGES[route], request)
        return await HTMLResponse(page, headers={"cache-control": "no-cache"})(scope, receive, send)
