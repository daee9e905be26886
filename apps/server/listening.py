"""Taking a port, and finding out who has one that is taken."""

import errno
import socket
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

from birdtable.core import BadInput

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
STARTING_SECONDS = 10
"""How long a Birdtable that has just taken its port may need before it answers."""


def from_here(host: str) -> str:
    """The address at which this computer reaches a server that listens on `host`."""
    return {EVERYWHERE: LOOPBACK, "::": "::1"}.get(host, host)


def answers_on_loopback(number: int) -> bool:
    """Whether a program has this port on loopback. Windows and macOS would still let us listen on every address."""
    with suppress(OSError), socket.create_connection((LOOPBACK, number), timeout=0.3):
        return True
    return False


def listen(host: str, number: int) -> socket.socket:
    try:
        if number and host in (LOOPBACK, EVERYWHERE, "localhost") and answers_on_loopback(number):
            raise OSError(errno.EADDRINUSE, "in use")
        return socket.create_server((host, number), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BadInput("page.port-taken", port=number) from None
        raise BadInput("page.cannot-listen", host=host, port=number, cause=str(error).partition(" (while")[0]) from None


def address(listener: socket.socket) -> str:
    host, number = listener.getsockname()[:2]
    name = from_here(host)
    return f"http://[{name}]:{number}/" if ":" in name else f"http://{name}:{number}/"


def has_our_page(host: str, number: int, route: str) -> bool:
    """Whether the program that holds a port is a Birdtable, of any release, that serves this route."""
    with suppress(OSError, HTTPException), closing(HTTPConnection(host, number, STARTING_SECONDS)) as connection:
        connection.request("GET", route)
        reply = connection.getresponse()
        return reply.status == 200 and b"Birdtable</title>" in reply.read(4096)
    return False
