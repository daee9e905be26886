"""The gate and the other checks, given requests that come by no socket."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.requests import HTTPConnection

from birdtable.apps.server.capacity import SessionCap
from birdtable.apps.server.gate import Gate
from birdtable.apps.server.limits import Allowance
from birdtable.apps.server.notebooks import drop_marimos_parameters


def request(address, port=8642, client="phone", **headers):
    path, _, query = address.partition("?")
    sent = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    ends = {"server": ("127.0.0.1", port), "client": (client, 1)}
    return HTTPConnection({"type": "http", "path": path, "query_string": query.encode(), "headers": sent, **ends})


@pytest.fixture
def gate(tmp_path, monkeypatch):
    monkeypatch.setattr("birdtable.apps.server.gate.user_data_path", lambda *_, **__: tmp_path)
    return Gate("secret", None)


def test_a_pass_is_for_one_port_and_one_base_path(gate, monkeypatch):
    monkeypatch.setattr("birdtable.apps.server.gate.base_path", lambda: "/birds")
    cookie, *attributes = gate.check(request("/class?key=secret")).headers["set-cookie"].split("; ")
    assert "Path=/birds" in attributes
    assert gate.check(request("/class/", cookie=cookie)) is None
    assert gate.check(request("/class/", port=8643, cookie=cookie)).status_code == 403


def test_a_visitor_cannot_send_a_body_of_unknown_length(gate):
    assert gate.check(request("/memory/api/x", content_length="10")) is None
    assert gate.check(request("/memory/api/x", transfer_encoding="chunked")).status_code == 413


def test_an_address_that_asks_too_often_waits_but_still_gets_static_files(gate):
    gate.allowance = Allowance(rate=0, burst=1)
    assert gate.check(request("/")) is None and gate.check(request("/")).status_code == 429
    assert gate.check(request("/static/vega.js")) is None and gate.check(request("/", client="other")) is None


@pytest.mark.parametrize("parameter", ["file=other.py", "theme=dark"])
def test_marimos_own_parameters_are_dropped_from_a_notebooks_address(parameter):
    assert drop_marimos_parameters(request(f"/memory?{parameter}&seed=4")).headers["location"] == "/memory/?seed=4"
    assert drop_marimos_parameters(request(f"/practice?{parameter}")) is None


@pytest.mark.parametrize(("path", "lingers"), [("/memory/ws", True), ("/practice/board", False)])
def test_a_closed_session_counts_until_marimo_has_dropped_it(path, lingers):
    async def app(*_):
        assert cap.is_full

    now = 0
    cap = SessionCap(app, most=1, linger=30, clock=lambda: now)
    with ThreadPoolExecutor() as thread:  # a browser test may have left Playwright's loop running in this one
        thread.submit(asyncio.run, cap({"type": "websocket", "path": path}, None, None)).result()
    assert cap.is_full == lingers
    now = 30
    assert not cap.is_full
