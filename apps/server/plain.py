"""The pages with nothing reactive in them."""

from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from birdtable.apps.kit.shipped import listing
from birdtable.apps.site import showcase
from birdtable.apps.site.home import home_page
from birdtable.explorer.ui.command import command
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words, choose_language


def words_for(request: HTTPConnection) -> Words:
    return Words(choose_language(request.query_params.get("lang"), request.headers.get("accept-language", "")))


def lessons(request: Request) -> Response:
    words = words_for(request)
    return HTMLResponse(render("lessons/index", words, route="/probability", lessons=listing(words)))


def walkthrough(name: str) -> Route:
    kind = "application/json" if name.endswith(".json") else "text/html"
    return Route(
        f"{showcase.ROUTE}/{name}", lambda request: Response(showcase.shown(name, words_for(request)), media_type=kind)
    )


def missing(request: Request, error: Exception) -> Response:
    return HTMLResponse(render("apps/server/missing", words_for(request), route=""), 404)


ROUTES = [
    Route(showcase.ROUTE, lambda request: HTMLResponse(showcase.index(words_for(request), command()))),
    *map(walkthrough, showcase.NAMES),
    Route("/", lambda request: HTMLResponse(home_page(words_for(request)))),
    Route("/probability", lessons),
]
