"""The pages with nothing reactive in them."""

from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from birdtable.explorer.views.html import render
from birdtable.explorer.words import Words, choose_language


def words_for(request: HTTPConnection) -> Words:
    return Words(choose_language(request.query_params.get("lang"), request.headers.get("accept-language", "")))


def page(route: str, template: str) -> Route:
    return Route(route, lambda request: HTMLResponse(render(template, words_for(request), route=route)))


def missing(request: Request, error: Exception) -> Response:
    return HTMLResponse(render("missing", words_for(request), route=""), 404)


ROUTES = [page("/", "home")]
