"""Learn two small card games, and probability and memory through them. With no command, serves the pages."""

import argparse
import errno
import secrets
import socket
import threading
import webbrowser
from ipaddress import ip_address

from birdtable.core import BadInput
from birdtable.explorer.ui.words import Words

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
PORT = 8642


def port(text: str) -> int:
    if not 0 <= int(text) < 2**16:
        raise ValueError(text)
    return int(text)


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=port, default=PORT, metavar="N", help=f"{PORT} unless given; 0 picks a free one")
    parser.add_argument("--host", metavar="H", help="the address to listen on: this computer alone unless given")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    text = "let students' phones join from this network; the class's page then needs the link that is printed"
    parser.add_argument("--class", dest="live", action="store_true", help=text)


def listen(host: str, number: int) -> socket.socket:
    try:
        return socket.create_server((host, number), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BadInput("page.port-taken", port=number, other=number % (2**16 - 1) + 1) from None
        raise BadInput("page.cannot-listen", host=host, port=number, cause=str(error).partition(" (while")[0]) from None


def address(listener: socket.socket) -> str:
    host, number = listener.getsockname()[:2]
    name = {EVERYWHERE: LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://[{name}]:{number}/" if ":" in name else f"http://{name}:{number}/"


def teachers_secret(bound: str, is_live: bool) -> str | None:
    """New at each start. None if only this computer can reach the server, and no class is to join."""
    return secrets.token_urlsafe(24) if is_live or not ip_address(bound).is_loopback else None


def run(args: argparse.Namespace) -> int:
    host = args.host or (EVERYWHERE if args.live else LOOPBACK)
    with listen(host, args.port) as listener:
        import uvicorn

        from birdtable.apps.server import assets
        from birdtable.apps.server.app import create_app

        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        bound, number = listener.getsockname()[:2]
        secret = teachers_secret(bound, args.live)
        app = create_app(host, secret, {"host": bound, "port": number} if args.live else None)
        config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1, proxy_headers=False)
        threading.Thread(target=assets.packed, args=[assets.VEGA_URL], daemon=True).start()
        print(Words()("page.serving", url=address(listener)), flush=True)
        teachers_link = f"{address(listener)}class?key={secret}"
        if secret:
            print(Words()("class.link", url=teachers_link), flush=True)
        if not args.no_browser:
            first = teachers_link if args.live else address(listener)
            threading.Thread(target=webbrowser.open, args=[first], daemon=True).start()
        uvicorn.Server(config).run([listener])
    return 0
