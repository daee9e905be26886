"""The pages with nothing reactive in them."""

from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from birdtable.apps.site import showcase
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.pages import PAGES, Page
from birdtable.explorer.ui.words import Words, choose_language

_HOME = ("/", "page.go-home")


def words_for(request: HTTPConnection) -> Words:
    return Words(choose_language(request.query_params.get("lang"), request.headers.get("accept-language", "")))


def plain_page(page: Page) -> Route:
    return Route(page.route, lambda request: HTMLResponse(page.code(words_for(request), on_site=False)))


def walkthrough(name: str) -> Route:
    kind = "application/json" if name.endswith(".json") else "text/html"
    return Route(
        f"{showcase.ROUTE}/{name}", lambda request: Response(showcase.shown(name, words_for(request)), media_type=kind)
    )


def notice(words: Words, key: str, text: str = "", way_on: tuple[str, str] | None = _HOME, route: str = "") -> str:
    """A page that says why the one asked for is not shown. `key` is that of its heading."""
    return render("apps/server/notice", words, route=route, heading=words(key), text=text, way_on=way_on)


def missing(request: Request, error: Exception) -> Response:
    return HTMLResponse(notice(words_for(request), "page.missing"), 404)


ROUTES = [*(plain_page(page) for page in PAGES.values() if page.html), *map(walkthrough, showcase.NAMES)]
