"""Behind a reverse proxy, which may keep the base path and the public host, or drop them."""

import re

import pytest

from birdtable.apps.cli import main
from tests.classroom import ClassServer

PUBLIC = "https://school.example/user/ada"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = ClassServer(tmp_path_factory.mktemp("proxied"), "--public-url", PUBLIC + "/")
    with server:
        yield server


@pytest.mark.parametrize("base", ["/user/ada", ""])
def test_links_assets_and_redirects_stay_under_the_base_path(server, base):
    code = server.store.begin().code
    for path in ("/", "/probability", "/walkthroughs", "/join", "/nowhere", "/class/", "/wire/play/", "/games"):
        page = server.request(base + path, host="school.example")[2]
        addresses = re.findall(r'\b(?:href|src|action|content)="(/[^"]*)"', page)
        assert addresses and [one for one in addresses if not one.startswith("/user/ada/")] == [], path
    for path in ("/wire/play?seed=4", "/wire/play/?theme=dark", "/probability/", f"/join?code={code}", "/class?key=x"):
        assert server.request(base + path)[1]["location"].startswith(f"/user/ada{path[:5]}"), path


def test_only_the_public_host_is_let_in_beside_our_own(server):
    assert server.request("/", origin="https://school.example")[0] == 200
    assert server.request("/", host="school.example", origin="https://school.example")[0] == 200
    assert server.request("/", host="other.example")[0] == server.request("/", origin="https://other.example")[0] == 403


def test_loopback_makes_nobody_the_teacher(server):
    assert server.link.startswith(f"{PUBLIC}/class?key=")
    assert server.request("/class/")[0] == 403
    assert server.request("/class/", cookie=server.teachers_cookie())[0] == 200


def test_half_an_address_is_refused(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["--public-url", "/user/ada"])
    assert "give the whole address" in capsys.readouterr().err
