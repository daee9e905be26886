"""Puts the server together."""

from typing import cast

from starlette.applications import Starlette
from starlette.types import ASGIApp

from birdtable.apps.server import assets, plain
from birdtable.apps.server.guard import Guard
from birdtable.apps.server.notebooks import notebooks


def create_app(host: str) -> ASGIApp:
    routes = [*plain.ROUTES, assets.ROUTE, *cast(Starlette, notebooks()).routes]
    return Guard(Starlette(routes=routes, exception_handlers={404: plain.missing}), host)
