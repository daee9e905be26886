"""Learn two small card games, and probability and memory through them. With no command, serves the pages."""

import argparse
import errno
import socket
import threading
import webbrowser

from birdtable.core import BadInput
from birdtable.explorer.words import Words

LOOPBACK = "127.0.0.1"
PORT = 8642


def port(text: str) -> int:
    if not 0 <= int(text) < 2**16:
        raise ValueError(text)
    return int(text)


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=port, default=PORT, metavar="N", help=f"{PORT} unless given; 0 picks a free one")
    parser.add_argument("--host", metavar="H", help="the address to listen on: this computer alone unless given")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")


def listen(host: str, number: int) -> socket.socket:
    try:
        return socket.create_server((host, number), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BadInput("page.port-taken", port=number, other=number % (2**16 - 1) + 1) from None
        raise BadInput("page.cannot-listen", host=host, port=number, cause=str(error).partition(" (while")[0]) from None


def address(listener: socket.socket) -> str:
    host, number = listener.getsockname()[:2]
    name = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://[{name}]:{number}/" if ":" in name else f"http://{name}:{number}/"


def run(args: argparse.Namespace) -> int:
    host = args.host or LOOPBACK
    with listen(host, args.port) as listener:
        import uvicorn

        from birdtable.apps.server import assets
        from birdtable.apps.server.app import create_app

        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        config = uvicorn.Config(create_app(host), log_level="warning", timeout_graceful_shutdown=1, proxy_headers=False)
        threading.Thread(target=assets.packed, args=[assets.VEGA_URL], daemon=True).start()
        print(Words()("page.serving", url=address(listener)), flush=True)
        if not args.no_browser:
            threading.Thread(target=webbrowser.open, args=[address(listener)], daemon=True).start()
        uvicorn.Server(config).run([listener])
    return 0
