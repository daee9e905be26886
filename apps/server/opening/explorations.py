"""An exploration's first picture is its export, which opening.js shows in a frame."""

from functools import cache, partial
from typing import TYPE_CHECKING

from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import Route

from birdtable.apps.pages import NOTEBOOKS
from birdtable.apps.server.plain import words_for

if TYPE_CHECKING:
    from birdtable.apps.kit.explore.document import Drawn

PICTURES = {route: f"{route}/picture" for route in NOTEBOOKS if route.startswith("/explore/")}
_IN_A_FRAME = '<base target="_top"><style>.explore-note { display: none; }</style></head>'


@cache
def drawn(route: str) -> "Drawn":
    from birdtable.apps.kit.explore.document import draw

    return draw(NOTEBOOKS[route])


def _picture(route: str, request: Request) -> HTMLResponse:
    return HTMLResponse(drawn(route).page(words_for(request), in_site=True).replace("</head>", _IN_A_FRAME, 1))


ROUTES = [Route(path, partial(_picture, route)) for route, path in PICTURES.items()]
