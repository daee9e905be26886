"""The server's event loop.

On Windows, the selector loop stops at 512 sockets, too few for a class. The proactor loop has no such limit, but it
closes the listening socket if one client goes away while it is being accepted (CPython's issue 93821). So we use the
proactor loop, and accept again.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

_NETWORK_NAME_DELETED = 64
"""Windows' error for a connection that was reset before it was accepted."""


async def accept_next(accept: Callable[[socket.socket], Awaitable[Any]], listener: socket.socket) -> Any:
    """The next connection that is still there once it has been accepted."""
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            client_left = isinstance(error, ConnectionError) or getattr(error, "winerror", 0) == _NETWORK_NAME_DELETED
            if not client_left or listener.fileno() == -1:
                raise


def new_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":

        class PatientProactor(asyncio.IocpProactor):
            def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
                return asyncio.ensure_future(accept_next(super().accept, listener))

        return asyncio.ProactorEventLoop(PatientProactor())
    return asyncio.SelectorEventLoop()
