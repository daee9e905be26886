"""The notebooks as one application, the same on every machine."""

from typing import Any
from unittest.mock import patch

import marimo
from marimo._config import manager
from markupsafe import Markup
from starlette.types import ASGIApp

from birdtable.apps.routes import NOTEBOOKS
from birdtable.apps.server.assets import MARIMO_URL, VEGA_URL
from birdtable.apps.widgets.board import source
from birdtable.explorer.views.drawings import data_uri

SESSION_SECONDS = 30
"""How long a closed tab's session is kept. Nothing is lost with it: the browser holds the work."""


class _NoUserConfig(manager.UserConfigStore):
    """In place of the user's marimo settings, which could turn our pages dark or stop their cells from running."""

    source = "default"

    def read(self) -> Any:
        return {}


def notebooks() -> ASGIApp:
    head = Markup(
        '<meta name="birdtable-vega" content="{0}"><link rel="modulepreload" href="{0}">'
        '<link rel="icon" href="{1}"><style id="birdtable-look" title="marimo-birdtable">{2}</style>'
    ).format(VEGA_URL, data_uri("red"), Markup(source("marimo.css")))
    settings = manager.MarimoConfigManager(_NoUserConfig(), manager.SecurityConfigReader())
    with patch.object(manager, "get_default_config_manager", return_value=settings):  # marimo has no argument for it
        builder = marimo.create_asgi_app(asset_url=MARIMO_URL, html_head=str(head), session_ttl=SESSION_SECONDS)
    for route, path in NOTEBOOKS.items():
        builder = builder.with_app(path=route, root=str(path))
    return builder.build()
