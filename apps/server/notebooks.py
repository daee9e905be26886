"""The notebooks as one application, the same on every machine."""

from functools import cache
from typing import Any
from unittest.mock import patch
from urllib.parse import urlencode

import marimo
from marimo._config import manager, schema_utils
from markupsafe import Markup
from starlette.datastructures import QueryParams
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from birdtable.apps.kit.widget import look
from birdtable.apps.routes import NOTEBOOKS
from birdtable.apps.server.assets import MARIMO_URL, VEGA_URL
from birdtable.explorer.ui.drawings import data_uri

SESSION_SECONDS = 30
"""How long a closed tab's session is kept. Nothing is lost with it: the browser holds the work."""
MARIMOS_PARAMETERS = {"file", "theme"}
"""In a page's address, these would have marimo look for another notebook, or turn its controls dark."""


class _NoUserConfig(manager.UserConfigStore):
    """In place of the user's marimo settings, which could turn our pages dark or stop their cells from running."""

    source = "default"

    def read(self) -> Any:
        return {}


@cache
def _spare_the_settings() -> None:
    """marimo works out its settings' types anew at each look, which is most of the time that a page takes to open."""
    fields: Any = cache(vars(schema_utils)["fields"])
    vars(schema_utils)["fields"] = lambda of: fields(of if isinstance(of, type) else type(of))


def notebooks() -> ASGIApp:
    _spare_the_settings()
    head = Markup(
        '<meta name="birdtable-vega" content="{0}"><link rel="modulepreload" href="{0}">'
        '<link rel="icon" href="{1}"><style id="birdtable-look" title="marimo-birdtable">{2}</style>'
    ).format(VEGA_URL, data_uri("red"), Markup(look()))
    settings = manager.MarimoConfigManager(_NoUserConfig(), manager.SecurityConfigReader())
    with patch.object(manager, "get_default_config_manager", return_value=settings):  # marimo has no argument for it
        builder = marimo.create_asgi_app(asset_url=MARIMO_URL, html_head=str(head), session_ttl=SESSION_SECONDS)
    for route, path in NOTEBOOKS.items():
        builder = builder.with_app(path=route, root=str(path))
    return builder.build()


class OurParameters:
    """Sends a request for a notebook on, less any of `MARIMOS_PARAMETERS`."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app
        if scope["type"] == "http" and (route := scope["path"].rstrip("/")) in NOTEBOOKS:
            given = QueryParams(scope["query_string"]).multi_items()
            if (ours := [pair for pair in given if pair[0] not in MARIMOS_PARAMETERS]) != given:
                app = RedirectResponse(f"{route}/?{urlencode(ours)}")
        await app(scope, receive, send)
