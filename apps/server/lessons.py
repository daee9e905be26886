"""The lessons: each is a plain page, whose presses never come here. Only the teacher's talks back, about the class."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from threading import Lock
from weakref import WeakKeyDictionary

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from birdtable.apps.kit.notebook_errors import errors_of
from birdtable.apps.kit.rehearsal import lesson_script
from birdtable.apps.kit.shipped import Listed, listing
from birdtable.apps.server.assets import VEGA_URL
from birdtable.apps.server.boards import run_board
from birdtable.apps.server.plain import words_for
from birdtable.apps.site.lessons import index
from birdtable.core import BadInput
from birdtable.explorer.classroom.activities.base import Activity
from birdtable.explorer.classroom.in_lessons.activities import activities_of
from birdtable.explorer.classroom.in_lessons.panel import LessonPanel
from birdtable.explorer.classroom.network import addresses
from birdtable.explorer.classroom.store.classes import users_store
from birdtable.explorer.lessons import SEEDS
from birdtable.explorer.lessons.page import page
from birdtable.explorer.lessons.script import Script
from birdtable.explorer.lessons.worksheet import worksheet
from birdtable.explorer.ui.command import command
from birdtable.explorer.ui.errors import cause
from birdtable.explorer.ui.host import board_script, shell
from birdtable.explorer.ui.html import base_path, link, render, scripts
from birdtable.explorer.ui.words import Words

_pages: WeakKeyDictionary[Script, dict[tuple[str, str, bool], str]] = WeakKeyDictionary()
"""The pages drawn so far, by base path, route and whether for the teacher. An edited lesson has a new `Script`."""
_drawing: defaultdict[str, Lock] = defaultdict(Lock)


def routes(own: Mapping[str, Path]) -> list[BaseRoute]:
    """Raises `BadInput` if one of the user's `own` lessons cannot run."""
    for path in own.values():
        try:
            lesson_script(path, Words())
        except BadInput as error:
            raise BadInput(error.reason, str(path), **error.facts) from None
    found: list[BaseRoute] = [
        Route("/probability", lambda request: HTMLResponse(index(words_for(request), False, own)))
    ]
    for lesson in listing(Words(), own):
        found += [Route(lesson.route + end, partial(_page, lesson)) for end in ("", "/")]
        found += [Route(f"{lesson.route}/{kind}", partial(_paper, lesson, kind)) for kind in ("worksheet", "key")]
        found.append(WebSocketRoute(f"{lesson.route}/board", partial(_class_panel, lesson)))
    return found


def _is_teacher(request: HTTPConnection) -> bool:
    return bool(request.scope["meta"]["teacher"])


def served_page(lesson: Listed, words: Words, is_teacher: bool) -> str:
    """A lesson's page. Only the teacher's has the key, the plan and the class."""
    script = lesson_script(lesson.path, words)
    home = lesson.home._replace(vega_url=base_path() + VEGA_URL, has_article=False)
    if script.has_sheet:
        home = home._replace(sheet=link(words, f"{lesson.route}/worksheet"))
    if is_teacher:
        module = f"{board_script(LessonPanel.scripts)}\n{scripts('apps/server/socket')}\nexport {{ socketModel }};"
        board = {"script": module, "shell": shell(LessonPanel.styles)}
        home = home._replace(
            has_notes=True,
            key=home.sheet and link(words, f"{lesson.route}/key"),
            copy_command=command("notebook", lesson.number) if lesson.number else "",
            export_command=command(
                "export", lesson.number or lesson.path, "-o", f"{lesson.path.stem}.html", "--lang", words.lang
            ),
            class_panel={"url": link(words, f"{lesson.route}/board"), **board},
        )
    drawn, key = _pages.setdefault(script, {}), (base_path(), lesson.route, is_teacher)
    if key not in drawn:
        drawn[key] = page(script, home)
    return drawn[key]


def _page(lesson: Listed, request: Request) -> Response:
    try:
        with _drawing[lesson.route]:  # so that a class that arrives at once has it drawn once
            html = served_page(lesson, words_for(request), _is_teacher(request))
    except BadInput as error:
        return _refusal(request, cause(error, words_for(request)), 500)
    return HTMLResponse(html, headers={"cache-control": "no-cache"})


def _paper(lesson: Listed, kind: str, request: Request) -> Response:
    words, typed = words_for(request), request.query_params.get("seed", "1")
    if kind == "key" and not _is_teacher(request):
        raise HTTPException(404)
    if not (typed.isascii() and typed.isdecimal() and len(typed) < 20 and int(typed) in SEEDS):
        return _refusal(request, words("lesson.seed.none", typed=typed[:20]), 400)
    try:
        with errors_of(lesson.path):
            html = worksheet(lesson_script(lesson.path, words), int(typed), key=kind == "key")
    except BadInput as error:
        return _refusal(request, cause(error, words), 500)
    name = f"lesson-{lesson.name}-{kind}-{words.lang}-{int(typed)}.html"
    return HTMLResponse(html, headers={"content-disposition": f'attachment; filename="{name}"'})


def _refusal(request: Request, text: str, status: int) -> Response:
    return HTMLResponse(
        render("apps/server/broken_lesson", words_for(request), route="/probability", text=text), status
    )


def _activities(lesson: Listed, words: Words) -> dict[str, Activity]:
    """Empty if the notebook cannot run. A copy of one of our lessons has no number, and so votes of its own."""
    try:
        return activities_of(str(lesson.number or lesson.title), lesson_script(lesson.path, words))
    except BadInput:
        return {}


async def _class_panel(lesson: Listed, socket: WebSocket) -> None:
    if not _is_teacher(socket):
        return await socket.close()
    live = socket.scope["meta"]["live"]
    join_at = partial(addresses, **live) if live else tuple
    return await run_board(socket, LessonPanel(users_store(), words_for(socket), partial(_activities, lesson), join_at))
