"""Learn two small card games, and probability and memory through them. With no command, serves the pages."""

import argparse
import errno
import re
import secrets
import socket
import threading
import webbrowser
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address

from birdtable.apps.kit.lesson_files import lesson_argument, own_lessons
from birdtable.core import BadInput
from birdtable.explorer.ui.words import Words

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
_FROM_HERE = {EVERYWHERE: LOOPBACK, "::": "::1"}
PORT = 8642
STARTING_SECONDS = 10
"""How long a Birdtable that has just taken its port may need before it answers."""


def port(text: str) -> int:
    if not 0 <= int(text) < 2**16:
        raise ValueError(text)
    return int(text)


def public_url(text: str) -> tuple[str, str]:
    """The origin and the path of an address.

    >>> public_url("HTTPS://School.example:443/user/ada/")
    ('https://school.example', '/user/ada')
    """
    found = re.fullmatch(r"(https?://[a-z0-9.:\[\]-]+)((?:/[\w.~@+-]+)*)/?", text.strip(), re.ASCII | re.IGNORECASE)
    if not found:
        raise argparse.ArgumentTypeError("give the whole address, such as https://school.example/birds")
    origin = found[1].lower()
    return origin.removesuffix(":443" if origin.startswith("https") else ":80"), found[2]


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=port, default=PORT, metavar="N", help=f"{PORT} unless given; 0 picks a free one")
    parser.add_argument("--host", metavar="H", help="the address to listen on: this computer alone unless given")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    text = "let students' phones join from this network; the class's page then needs the link that is printed"
    parser.add_argument("--class", dest="live", action="store_true", help=text)
    text = "behind a proxy: the address at which visitors reach Birdtable, with its host and any base path"
    parser.add_argument("--public-url", type=public_url, metavar="URL", help=text)
    lesson_argument(parser)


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
    name = _FROM_HERE.get(host, host)
    return f"http://[{name}]:{number}/" if ":" in name else f"http://{name}:{number}/"


def teachers_secret(bound: str, is_shared: bool) -> str | None:
    """New at each start. None if only this computer can reach the server, with no class to join and no proxy."""
    return secrets.token_urlsafe(24) if is_shared or not ip_address(bound).is_loopback else None


def has_our_page(host: str, number: int, route: str) -> bool:
    """Whether the program that holds a port is a Birdtable, of any release, that serves this route."""
    with suppress(OSError, HTTPException), closing(HTTPConnection(host, number, STARTING_SECONDS)) as connection:
        connection.request("GET", route)
        reply = connection.getresponse()
        return reply.status == 200 and b"Birdtable</title>" in reply.read(4096)
    return False


def open_running(args: argparse.Namespace, host: str) -> None:
    """Opens the Birdtable that has the port, unless it may not do what these options ask."""
    if (
        args.host not in (None, LOOPBACK, "localhost")
        or args.public_url
        or (args.live and not has_our_page(host, args.port, "/join"))
    ):
        raise BadInput("page.restart", port=args.port)
    url = f"http://{host}:{args.port}/{'class' if args.live else ''}"
    print(Words()("page.already-serving", url=url))
    if not args.no_browser:
        webbrowser.open(url)


def run(args: argparse.Namespace) -> int:
    own = own_lessons(args.lesson_files)
    host = args.host or (EVERYWHERE if args.live else LOOPBACK)
    try:
        listener = listen(host, args.port)
    except BadInput as error:
        reached_at = _FROM_HERE.get(host, host)
        if error.reason != "page.port-taken" or not has_our_page(reached_at, args.port, "/"):
            raise
        open_running(args, reached_at)
        return 0
    with listener:
        import asyncio

        import uvicorn

        from birdtable.apps.server.app import create_app
        from birdtable.apps.server.event_loop import new_event_loop
        from birdtable.apps.server.opening.warm_up import warm_up
        from birdtable.apps.server.proxy import PublicAddress

        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        bound, number = listener.getsockname()[:2]
        public = PublicAddress(*args.public_url) if args.public_url else None
        secret = teachers_secret(bound, args.live or public is not None)
        live = {"host": bound, "port": number, "public": str(public or "")} if args.live else None
        app = create_app(host, secret, live, public, own)
        config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1, proxy_headers=False)
        home = f"{public}/" if public else address(listener)
        print(Words()("page.serving", url=home), flush=True)
        if public:
            print(Words()("page.behind-proxy", url=address(listener)), flush=True)
        for route, path in own.items():
            print(f"{path.name}: {home}{route[1:]}", flush=True)
        teachers_link = f"{home}class?key={secret}"
        if secret:
            print(Words()("class.link", url=teachers_link), flush=True)
        if not args.no_browser:
            threading.Thread(target=webbrowser.open, args=[teachers_link if args.live else home], daemon=True).start()
            threading.Thread(target=warm_up, daemon=True).start()
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(uvicorn.Server(config).serve([listener]))
    return 0
