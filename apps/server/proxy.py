"""Serving behind a reverse proxy, such as JupyterHub's or a school's."""

from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send


class PublicAddress(NamedTuple):
    """Where visitors reach the server through the proxy."""

    origin: str  # such as "https://school.example"
    path: str  # such as "/birds", or ""

    def __str__(self) -> str:
        return self.origin + self.path


class UnderBasePath:
    """Takes the base path off each request, unless the proxy has, and puts it on each redirect."""

    def __init__(self, app: ASGIApp, base_path: str) -> None:
        self.app, self.base_path = app, base_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and f"{scope['path']}/".startswith(f"{self.base_path}/"):
            path = scope["path"].removeprefix(self.base_path) or "/"
            scope = {**scope, "path": path, "raw_path": scope["raw_path"].removeprefix(self.base_path.encode()) or b"/"}

        async def send_under_base_path(message: Message) -> None:
            if message["type"] == "http.response.start" and "location" in (headers := MutableHeaders(scope=message)):
                target = urlsplit(headers["location"])._replace(scheme="", netloc="")
                if target.path.startswith("/"):
                    headers["location"] = target._replace(path=f"{self.base_path}/{target.path.lstrip('/')}").geturl()
            await send(message)

        await self.app(scope, receive, send_under_base_path)
