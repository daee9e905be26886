"""Screens that run on the server, each behind a WebSocket.

A page with no notebook of its own is a plain page with such a board. A notebook's page asks its socket only for its
first picture.
"""

import json
from contextlib import suppress
from functools import partial

from markupsafe import Markup
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from birdtable.apps.server.assets import VEGA_URL
from birdtable.apps.server.plain import words_for
from birdtable.explorer.ui.host import Host, board_script, shell
from birdtable.explorer.ui.html import base_path, render
from birdtable.explorer.ui.pages import PAGES, Page
from birdtable.explorer.ui.scene import Screen

CLASS = PAGES["/class"]


def has_screen(page: Page) -> bool:
    return bool(page.screen) or page is CLASS


def screen_for(page: Page, request: HTTPConnection) -> Screen:
    """A page's screen for this visitor. The gate has already kept all but the teacher from the class's routes."""
    screen: Screen
    if page is CLASS:
        from birdtable.apps.kit.classroom import teachers_screen

        screen = teachers_screen(words_for(request), request.scope["meta"]["live"])
    else:
        screen = page.make_screen(words_for(request), lambda name: request.query_params.get(name, ""))
    return screen


def socket_path(page: Page) -> str:
    return f"{base_path()}{page.route}/board"


async def run_board(websocket: WebSocket, screen: Screen) -> None:
    """Answers board.js until its page goes. What is not JSON ends the talk."""
    host = Host(screen)
    with suppress(WebSocketDisconnect, json.JSONDecodeError):
        await websocket.accept()
        async for message in websocket.iter_json():
            await websocket.send_text(json.dumps(await run_in_threadpool(host.receive, message)))


async def _socket(page: Page, websocket: WebSocket) -> None:
    await run_board(websocket, await run_in_threadpool(screen_for, page, websocket))


def board_page(page: Page, request: HTTPConnection) -> HTMLResponse:
    words, screen = words_for(request), screen_for(page, request)
    html = render(
        "apps/server/board",
        words,
        route=page.route,
        title=page.full_title(words),
        vega=base_path() + VEGA_URL,
        socket=socket_path(page),
        board=Markup(board_script(screen.scripts)),
        facts={"shell": shell(screen.styles), "storage": screen.storage},
    )
    return HTMLResponse(html, headers={"cache-control": "no-cache"})


def routes() -> list[BaseRoute]:
    """Each screen's socket and page. A page answers with a final slash too, since browsers remember an old redirect."""
    pages = [page for page in PAGES.values() if has_screen(page)]
    return [
        *(WebSocketRoute(f"{page.route}/board", partial(_socket, page)) for page in pages),
        *(
            Route(page.route + end, partial(board_page, page))
            for page in pages
            if not page.notebook
            for end in ("", "/")
        ),
    ]
