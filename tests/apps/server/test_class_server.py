"""A real `birdtable --class` on loopback: who reaches what, and what survives a crash or a full disk."""

import json
import resource
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from birdtable.apps.serve import teachers_secret
from birdtable.apps.server import students
from birdtable.apps.server.limits import Allowance
from birdtable.explorer.classroom.model import DICE, Entry, NewGroup
from tests.classroom import ClassServer, entry, new_id


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ClassServer(tmp_path_factory.mktemp("class")) as running:
        yield running


@pytest.fixture
def current(server):
    return server.store.begin()


def notebook(server, route, session, cookie=None):
    """Its queue has no limit, since a full one would hold up the closing."""
    url = f"ws://127.0.0.1:{server.port}{route}/ws?session_id={session}"
    headers = {"cookie": cookie} if cookie else {}
    return connect(url, additional_headers=headers, proxy=None, max_size=None, max_queue=None)


def test_only_loopback_with_no_class_needs_no_secret():
    assert teachers_secret("127.0.0.1", False) is None and teachers_secret("::1", False) is None
    secrets = {teachers_secret(*case) for case in [("127.0.0.1", True), ("0.0.0.0", False), ("192.168.1.5", False)]}
    assert [len(secret) for secret in secrets] == [32] * 3


def test_the_link_trades_its_secret_for_a_cookie(server):
    status, headers, _ = server.request(server.link.removeprefix(server.url) + "&lang=cs")
    assert (status, headers["location"], "HttpOnly" in headers["set-cookie"]) == (303, "/class/?lang=cs", True)
    status, _, page = server.request("/class/", cookie=server.teachers_cookie())
    assert status == 200 and server.link.partition("key=")[2] not in page
    assert "set-cookie" not in server.request("/class?key=wr%C3%B6ng")[1]


@pytest.mark.parametrize("path", ["/class", "/class/", "/%63lass/", "//class/", "/class/health", "/class/api/status"])
def test_a_loopback_address_alone_opens_nothing_of_the_teachers(server, path):
    assert server.request(path)[0] == 403
    assert server.request(path, "{}", cookie=server.teachers_cookie() + "x")[0] == 403


def test_the_teachers_websockets_are_nobody_elses(server):
    with notebook(server, "/memory", "s_teach1", server.teachers_cookie()) as teachers:
        assert teachers.recv(30)
        for route, session in (("/class", "s_other1"), ("/memory", "s_teach1")):
            with pytest.raises(InvalidStatus, match="403"):
                notebook(server, route, session).__enter__()
        assert server.request("/memory/api/kernel/interrupt", "{}", **{"marimo-session-id": "s_teach1"})[0] == 403


def test_the_students_page_is_small_and_found_by_its_code(server, current):
    status, _, page = server.request(f"/join/{current.code}?lang=ru")
    assert status == 200 and len(page.encode()) <= 100_000 and "marimo" not in page
    typed = f"{current.code[:3]}+{current.code[3:]}".lower()
    assert server.request(f"/join?code={typed}")[1]["location"] == f"/join/{current.code}?lang=en"
    status, _, page = server.request("/join?code=%22%3E%3Cb%3E")
    assert status == 404 and '"><b>' not in page and current.code not in page
    assert server.sync("AAAAAA", new_id(), entry("11"))[0] == 404


def test_a_code_may_be_typed_on_a_russian_keyboard():
    assert students._code("вснк-мртх") == "BCHKMPTX"


def test_requests_are_limited_in_size_and_rate(server, current):
    path, phone = f"/join/{current.code}/sync", new_id()
    assert server.request(path, json.dumps({"phone": phone, "entries": [], "more": "x" * 40_000}))[0] == 413
    assert server.request("/memory/api/x", "", **{"content-length": str(10**8)})[0] == 413
    assert server.request(path, "{")[0] == 400
    with ThreadPoolExecutor(40) as threads:
        statuses = list(threads.map(lambda _: server.sync(current.code, phone)[0], range(600)))
    assert set(statuses) == {200, 429} and statuses.count(200) >= 200
    assert server.sync(current.code, new_id())[0] == 200  # from the same address


def test_an_allowance_fills_again():
    now = 0
    allowance = Allowance(rate=2, burst=3, clock=lambda: now)
    assert [allowance.allows("a") for _ in range(4)] + [allowance.allows("b")] == [True, True, True, False, True]
    now = 1
    assert [allowance.allows("a") for _ in range(3)] == [True, True, False]


def stored(server, current):
    assert sqlite3.connect(server.store.path).execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return [group.items("real") for group in server.store.counting(server.store.shown(current))]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="the disk is filled by a limit that only Linux can set")
def test_a_full_disk_gives_a_message_and_harms_nothing(server, current):
    phone, pid = new_id(), server.process.pid
    server.store.add_groups(server.store.shown(current), "file", [NewGroup([Entry("real", "", "12 34")])])
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    for room in (0, server.store.path.stat().st_size):  # none for the journal; none for the file to grow
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (room, usual[1]))
        status, reply = server.sync(
            current.code, phone, late := entry(" ".join(["66"] * 2000)), entry("11 " * 2000, "virtual")
        )
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
        assert (status, reply.keys(), "disk is full" in reply["trouble"]) == (507, {"trouble"}, True)
        assert stored(server, current) == [["12", "34"]]
    assert server.sync(current.code, phone, late)[1]["saved"] == [late["id"]]
    assert stored(server, current) == [["12", "34"], ["66"] * 2000]


def test_a_server_killed_in_mid_stream_loses_nothing_and_counts_nothing_twice(server, current):
    rolls = [*DICE] * 3
    outboxes = {new_id(): [entry(roll) for roll in rolls] for _ in range(12)}
    acknowledged = dict.fromkeys(outboxes, 0)

    def stream(phone):
        """As a phone that never heard the last answer: it sends that entry again."""
        with suppress(OSError, HTTPException):
            for index in range(max(0, acknowledged[phone] - 1), len(rolls)):
                assert server.sync(current.code, phone, outboxes[phone][index])[1]["saved"]
                acknowledged[phone] = index + 1

    with ThreadPoolExecutor(len(outboxes)) as threads:
        streams = [threads.submit(stream, phone) for phone in outboxes]
        while min(acknowledged.values()) < 10 and not any(one.done() for one in streams):
            time.sleep(0.001)
        server.stop()
        assert not any(one.exception() for one in streams) and 0 < min(acknowledged.values()) < len(rolls)
        server.start()
        for phone, count in acknowledged.items():
            kept = server.sync(current.code, phone)[1]["mine"]["real"].split()
            assert kept in (rolls[:count], rolls[: count + 1])
        list(threads.map(stream, outboxes))
    assert stored(server, current) == [rolls] * len(outboxes)
