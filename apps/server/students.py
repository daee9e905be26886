"""The students' page, and what it sends. These routes exist only under `--class`."""

import asyncio
import re
from functools import cache

from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from birdtable.apps.server.limits import Allowance
from birdtable.apps.server.plain import words_for
from birdtable.core import BadInput
from birdtable.core.wire.cards import BACKS
from birdtable.explorer.classroom.activities.memory import read_topic
from birdtable.explorer.classroom.phone.messages import Message, Phones, Reply, read_message
from birdtable.explorer.classroom.store.classes import users_store
from birdtable.explorer.memory.trial import deal
from birdtable.explorer.memory.view import trial_html
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

MOST_BYTES = 32 * 2**10
GATHER_SECONDS = 0.002
_LOOK_ALIKES = str.maketrans("ВСНКМРТХ", "BCHKMPTX")  # typed on a Russian keyboard


def _code(typed: str) -> str:
    return re.sub(r"\W", "", typed[:40].upper().translate(_LOOK_ALIKES))


@cache
def _student_page(words: Words) -> str:
    return render("classroom/phone/page", words, route="/join")


class Students:
    def __init__(self) -> None:
        self.store, self.phones = users_store(), Phones(users_store())
        self.allowance = Allowance(rate=20, burst=200)  # for each phone; the gate has one for each address
        self._waiting: dict[asyncio.Future[Reply], Message] = {}

    @property
    def routes(self) -> list[Route]:
        return [
            Route("/join/{code}/sync", self.sync, methods=["POST"]),
            Route("/join/{code}/trial", self.trial),
            Route("/join/{code}", self.page),
            Route("/join", self.page),
        ]

    def page(self, request: Request) -> Response:
        words, typed = words_for(request), request.path_params.get("code") or request.query_params.get("code", "")
        try:
            joined, trouble = self.store.by_code(_code(typed)), words("student.no-class") if typed else ""
        except BadInput:
            joined, trouble = None, words("student.unusable")
        if not joined:
            form = render("classroom/phone/join", words, route="/join", typed=typed[:40], trouble=trouble)
            return HTMLResponse(form, 404 if typed else 200)
        if request.path_params.get("code") != joined.code:
            return RedirectResponse(f"/join/{joined.code}?lang={words.lang}", 303)
        return HTMLResponse(_student_page(words))

    def trial(self, request: Request) -> Response:
        """The markup of a seed's memory trial, which a phone can fetch ahead and run with no network."""
        seed, topic = (request.query_params.get(name, "")[:40] for name in ("seed", "topic"))
        trial, words = deal(seed, read_topic(topic)), words_for(request)
        html = trial_html(trial, words)
        if request.query_params.get("practice"):
            html += render("classroom/activities/memory_practice", words, cards=trial.cards, backs=BACKS)
        return HTMLResponse(html)

    async def sync(self, request: Request) -> Response:
        words, body = words_for(request), b""
        try:
            async for chunk in request.stream():
                if len(body := body + chunk) > MOST_BYTES:
                    return JSONResponse({"trouble": words("student.too-big")}, 413)
        except ClientDisconnect:
            return Response(status_code=400)
        if not (message := read_message(request.path_params["code"], words, body)):
            return JSONResponse({"trouble": words("student.garbled")}, 400)
        if not self.allowance.allows(message.phone):
            return JSONResponse({"trouble": words("student.too-fast")}, 429, {"retry-after": "1"})
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_later(GATHER_SECONDS, self._answer_all)
        self._waiting[answered := loop.create_future()] = message
        status, reply = await answered
        return JSONResponse(reply, status)

    def _answer_all(self) -> None:
        """All that has come in shares one write. A thread would be slower: each query would wait its turn to run."""
        batch, self._waiting = self._waiting, {}
        try:
            for answered, reply in zip(batch, self.phones.answer([*batch.values()]), strict=True):
                if not answered.done():
                    answered.set_result(reply)
        finally:
            for answered in batch:
                answered.cancel()
