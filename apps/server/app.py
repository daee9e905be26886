"""Puts the server together."""

import gc
from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

from starlette.applications import Starlette
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from birdtable.apps.server import assets, boards, capacity, lessons, notebooks, plain
from birdtable.apps.server.checks import Checked
from birdtable.apps.server.gate import Gate
from birdtable.apps.server.guard import Guard
from birdtable.apps.server.long_address import refuse_long_address
from birdtable.apps.server.opening import explorations
from birdtable.apps.server.opening.page import WithOpening
from birdtable.apps.server.proxy import PublicAddress, UnderBasePath
from birdtable.explorer.ui import html


def create_app(
    host: str,
    secret: str | None = None,
    live: Mapping[str, Any] | None = None,
    public: PublicAddress | None = None,
    own_lessons: Mapping[str, Path] | None = None,
) -> ASGIApp:
    """With a `secret`, the class is for the teacher's link alone. `live` is where phones join."""
    base_path = public.path if public else ""
    html.serve_under(base_path)
    routes = [*lessons.routes(own_lessons or {}), *plain.ROUTES, assets.ROUTE, *boards.routes(), *explorations.ROUTES]
    routes += cast(Starlette, notebooks.notebooks(base_path)).routes
    if live:
        from birdtable.apps.server.students import Students

        routes = [*Students().routes, *routes]
        # A full collection of garbage would walk all of marimo and altair, while the whole class waits.
        gc.freeze()
    app: ASGIApp = Starlette(routes=routes, exception_handlers={404: plain.missing})
    app = GZipMiddleware(WithOpening(app), minimum_size=4096, compresslevel=6)
    app = capacity.SessionCap(app, capacity.most_sessions(capacity.raise_file_limit()), notebooks.SESSION_SECONDS)
    guard, gate = Guard(host, public.origin if public else None), Gate(secret, live)
    app = Checked(app, guard.check, refuse_long_address, gate.check, notebooks.drop_marimos_parameters)
    return UnderBasePath(app, base_path)
