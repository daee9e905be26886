"""Learn two small card games, and probability and memory through them. With no command, serves the pages."""

import argparse
import re
import secrets
import socket
import threading
import webbrowser
from ipaddress import ip_address
from pathlib import Path

from birdtable.apps.kit.lesson_files import lesson_argument, own_lessons
from birdtable.apps.server.listening import EVERYWHERE, LOOPBACK, address, from_here, has_our_page, listen
from birdtable.core import BadInput
from birdtable.explorer.ui.words import Words

PORT = 8642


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


def teachers_secret(bound: str, is_shared: bool) -> str | None:
    """New at each start. None if only this computer can reach the server, with no class to join and no proxy."""
    return secrets.token_urlsafe(24) if is_shared or not ip_address(bound).is_loopback else None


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
        reached_at = from_here(host)
        if error.reason != "page.port-taken" or not has_our_page(reached_at, args.port, "/"):
            raise
        open_running(args, reached_at)
        return 0
    with listener:
        _serve(listener, host, own, args)
    return 0


def _serve(listener: socket.socket, host: str, own: dict[str, Path], args: argparse.Namespace) -> None:
    """Prints the addresses, opens the browser, and serves until it is stopped."""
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
