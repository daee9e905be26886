"""The notebooks as one application, the same on every machine."""

from urllib.parse import urlencode

import marimo
from markupsafe import Markup
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp

from birdtable.apps.marimo_internals.page import OWN_PARAMETERS, look
from birdtable.apps.marimo_internals.runtime import cache_config_fields, without_users_settings
from birdtable.apps.pages import NOTEBOOKS
from birdtable.apps.server.assets import MARIMO_URL, VEGA_URL
from birdtable.explorer.ui.drawings import data_uri
from birdtable.explorer.ui.pages import PAGES

SERVED = {route: path for route, path in NOTEBOOKS.items() if PAGES[route].notebook}
"""The pages that have cells of their own, and so need marimo."""
SESSION_SECONDS = 30
"""How long a closed tab's session is kept. Nothing is lost with it: the browser holds the work."""


def notebooks(base_path: str) -> ASGIApp:
    cache_config_fields()
    head = Markup(
        '<meta name="birdtable-vega" content="{0}"><link rel="modulepreload" href="{0}"><link rel="icon" href="{1}">{2}'
    ).format(base_path + VEGA_URL, data_uri("red"), look())
    with without_users_settings():
        builder = marimo.create_asgi_app(
            asset_url=base_path + MARIMO_URL, html_head=str(head), session_ttl=SESSION_SECONDS
        )
    for route, path in SERVED.items():
        builder = builder.with_app(path=route, root=str(path))
    return builder.build()


def drop_marimos_parameters(request: HTTPConnection) -> Response | None:
    """Redirects a request for a notebook to the same address less the parameters that marimo would take for its own."""
    route = request.scope["path"].rstrip("/")
    if route not in SERVED or OWN_PARAMETERS.isdisjoint(request.query_params):
        return None
    kept = [pair for pair in request.query_params.multi_items() if pair[0] not in OWN_PARAMETERS]
    return RedirectResponse(f"{route}/?{urlencode(kept)}")
