"""Puts the server together."""

from collections.abc import Mapping
from typing import Any, cast

from starlette.applications import Starlette
from starlette.types import ASGIApp

from birdtable.apps.server import assets, plain
from birdtable.apps.server.gate import Gate
from birdtable.apps.server.guard import Guard
from birdtable.apps.server.notebooks import OurParameters, notebooks


def create_app(host: str, secret: str | None = None, live: Mapping[str, Any] | None = None) -> ASGIApp:
    """With a `secret`, the class is for the teacher's link alone. `live` is the host and port that phones join at."""
    routes = [*plain.ROUTES, assets.ROUTE, *cast(Starlette, notebooks()).routes]
    if live:
        from birdtable.apps.server.students import Students, spare_the_collector

        spare_the_collector()
        routes = [*Students().routes, *routes]
    pages = OurParameters(Starlette(routes=routes, exception_handlers={404: plain.missing}))
    return Guard(Gate(pages, secret, live), host)
