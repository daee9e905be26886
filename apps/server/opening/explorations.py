"""An exploration's first picture is its export with nothing drawn ahead, which opening.js shows in a frame."""

from functools import cache, partial
from typing import TYPE_CHECKING

from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import Route

from birdtable.apps.pages import NOTEBOOKS
from birdtable.apps.server.plain import words_for
from birdtable.explorer.lessons.page import Home

if TYPE_CHECKING:
    from birdtable.apps.kit.explore.document import Drawn

PICTURES = {route: f"{route}/picture" for route in NOTEBOOKS if route.startswith("/explore/")}
_IN_A_FRAME = '<base target="_top"><style>.explore-note, article > .hint { display: none; }</style></head>'


@cache
def drawn(route: str) -> "Drawn":
    from birdtable.apps.kit.explore.document import draw

    return draw(NOTEBOOKS[route], most_runs=0)


def _picture(route: str, request: Request) -> HTMLResponse:
    page = drawn(route).page(words_for(request), Home(has_header=True, route=route))
    return HTMLResponse(page.replace("</head>", _IN_A_FRAME, 1))


ROUTES = [Route(path, partial(_picture, route)) for route, path in PICTURES.items()]
