import json
import re
import socket
from http.client import HTTPConnection

import pytest
from websockets import InvalidStatus
from websockets.sync.client import connect

from birdtable.apps.cli import main
from birdtable.apps.kit.vega import vega_bundle
from birdtable.apps.server import listening
from birdtable.apps.server.assets import MARIMO_URL, VEGA_URL, packed
from birdtable.apps.server.long_address import MOST_CHARACTERS
from birdtable.apps.server.notebooks import SERVED
from birdtable.apps.server.opening.warm_up import warm_up
from birdtable.core import BadInput
from birdtable.explorer.ui.pages import PAGES
from tests.browser.driver import Server

UPGRADE = {
    "connection": "upgrade",
    "upgrade": "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(folder=tmp_path_factory.mktemp("server")) as running:
        yield running


def get(server, path, **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    return connection.getresponse()


def test_it_serves_on_loopback(server):
    assert server.url.startswith("http://127.0.0.1:")


def test_a_page_asks_for_none_of_marimos_files_until_its_opening_is_painted(server):
    before, _, rest = get(server, "/wire/play/").read().decode().partition('<template id="opening-front-end">')
    held, _, after = rest.partition("</template>")
    assert held.count("<script") == 1 and 'rel="stylesheet"' in held
    assert f"{MARIMO_URL}/assets/" in held and f"{MARIMO_URL}/assets/" not in before + after


@pytest.mark.parametrize("route", SERVED)
def test_every_notebooks_route_keeps_its_parameters(server, route):
    moved = get(server, f"{route}?lang=cs&seed=4").headers["location"]
    assert moved.endswith(f"{route}/?lang=cs&seed=4") and get(server, moved).status == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "localhost"}, 200),
        ({"host": "[::1]:80"}, 200),
        ({"host": "localhost:1", "origin": "http://localhost:1"}, 200),
        ({"host": "elsewhere.example"}, 403),
        ({"host": "["}, 403),
        ({"origin": "http://elsewhere.example"}, 403),
        ({"origin": "http://127.0.0.1:1"}, 403),
        ({"origin": "null"}, 403),
    ],
)
def test_host_and_origin(server, headers, status):
    assert get(server, "/", **headers).status == get(server, "/wire/play/", **headers).status == status


def test_another_site_gets_no_websocket(server):
    path = "/wire/play/ws?session_id=s_test"
    assert get(server, path, origin="http://elsewhere.example", **UPGRADE).status == 403
    assert get(server, path, origin=server.url, **UPGRADE).status == 101


def test_assets_are_compressed_and_cached(server):
    for path in (VEGA_URL, f"{MARIMO_URL}/favicon.ico"):
        headers = get(server, path, accept_encoding="gzip").headers
        assert headers["content-encoding"] == "gzip" and "immutable" in headers["cache-control"]
    assert get(server, VEGA_URL).read().decode() == vega_bundle()
    assert get(server, f"{MARIMO_URL}/../__init__.py").status == 404


def test_warming_up_prepares_the_front_end_and_the_explorations(monkeypatch):
    prepared = []
    for name in ("packed", "drawn"):
        monkeypatch.setattr(f"{warm_up.__module__}.{name}", prepared.append)
    warm_up()
    assert {VEGA_URL, "/explore/bots"} < set(prepared) and all(map(packed, prepared[1:4]))


def first_scene(server, path, **options):
    with connect(f"ws://127.0.0.1:{server.port}{path}", proxy=None, max_size=None, **options) as board:
        board.send(json.dumps({"act": "open"}))
        while "html" not in (reply := json.loads(board.recv())):
            board.send(json.dumps({"act": "stored", "texts": {}, "unsent": [0] * len(reply["wants"])}))
    return reply["html"]


@pytest.mark.parametrize("route", [route for route, page in PAGES.items() if page.screen] + ["/class"])
def test_every_screen_opens_on_its_socket_in_the_language_asked_for(server, route):
    assert re.search("[а-я]{4}", first_scene(server, f"{route}/board?lang=ru"))
    assert f'"{route}/board"' in get(server, f"{route}/").read().decode()


def test_a_page_that_is_only_a_board_loads_no_marimo_and_redirects_nowhere(server):
    for path in ("/practice", "/practice/"):
        reply = get(server, path)
        assert reply.status == 200 and MARIMO_URL not in reply.read().decode()


def test_only_the_teacher_gets_the_classs_socket(server):
    with pytest.raises(InvalidStatus, match="403"):
        first_scene(server, "/class/board", additional_headers={"via": "1"})


def test_only_the_teacher_gets_a_lessons_key(server):
    assert b"/probability/9/key" in get(server, "/probability/9").read()
    assert b"/probability/9/key" not in get(server, "/probability/9", via="1").read()
    assert (get(server, "/probability/9/key").status, get(server, "/probability/9/key", via="1").status) == (200, 404)


def test_a_worksheet_has_the_seed_of_its_address(server):
    assert b"version 7" in get(server, "/probability/9/worksheet?seed=7").read()
    assert get(server, "/probability/9/worksheet?seed=x").status == 400


def test_a_notebooks_page_is_compressed(server):
    assert get(server, "/wire/play/", accept_encoding="gzip").headers["content-encoding"] == "gzip"


def test_the_language_is_the_browsers_unless_the_address_says(server):
    assert b'<html lang="ru"' in get(server, "/", accept_language="de, ru;q=0.8").read()
    assert b'<html lang="cs"' in get(server, "/?lang=cs", accept_language="ru").read()


def test_a_missing_page_leads_home(server):
    reply = get(server, "/nowhere")
    assert reply.status == 404 and b"Go to the home page" in reply.read()


def test_a_port_that_another_program_has_is_refused(capsys, monkeypatch):
    monkeypatch.setattr(listening, "STARTING_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["--port", str(port), "--no-browser"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert f"Port {port} is taken by another program" in line


def test_a_port_that_birdtable_has_opens_that_birdtable_unless_it_serves_no_class(server, capsys, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    assert main(["--port", str(server.port)]) == 0
    assert opened == [f"{server.url}/"] and f"already running at {server.url}/" in capsys.readouterr().out
    assert main(["--port", str(server.port), "--class", "--host", "127.0.0.1"]) == 2
    assert len(opened) == 1 and "first stop it" in capsys.readouterr().err


@pytest.mark.parametrize("position", ["r" * 7001, "," * 2400, "r" * 60_000], ids=["letters", "commas", "huge"])
def test_an_address_too_long_to_open_a_page_with_is_refused(server, position):
    reply = get(server, f"/castle/play?lang=cs&position={position}")
    assert reply.status == 414 and "příliš dlouhá" in reply.read().decode()


def test_the_longest_address_still_opens_its_socket(server):
    query = "position=".ljust(MOST_CHARACTERS - len("/castle/play/"), "r")
    assert get(server, f"/castle/play/?{query}").status == 200
    assert get(server, f"/castle/play/ws?{query}&session_id=s_long", origin=server.url, **UPGRADE).status == 101


def test_a_port_held_on_loopback_is_taken_even_where_the_system_would_share_it(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as older:
        monkeypatch.setattr(socket, "create_server", lambda *_, **__: "bound, as on Windows and macOS")
        with pytest.raises(BadInput, match="is taken by another program"):
            listening.listen("0.0.0.0", older.getsockname()[1])


@pytest.mark.parametrize("header", ["x_forwarded_for", "forwarded", "x_real_ip", "via"])
def test_a_request_through_an_unnamed_proxy_is_not_the_teachers(server, header):
    assert get(server, "/class/").status == get(server, "/wire/play/", **{header: "1"}).status == 200
    assert get(server, "/class/", **{header: "1"}).status == 403
