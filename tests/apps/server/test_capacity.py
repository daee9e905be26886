"""A full room: the limit of open files, and the cap on notebooks."""

import resource
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from birdtable.apps.server import capacity
from tests.classroom import ClassServer


@pytest.mark.parametrize(
    ("limits", "in_force"),
    [((256, resource.RLIM_INFINITY), 4096), ((256, 1000), 1000), ((256, 256), 256), ((9000, 9000), 9000)],
)
def test_the_limit_is_raised_as_far_as_it_may_be_and_never_lowered(monkeypatch, limits, in_force):
    now = [limits]
    monkeypatch.setattr(resource, "getrlimit", lambda _: now[-1])
    monkeypatch.setattr(resource, "setrlimit", lambda _, new: now.append(new))
    assert (capacity.raise_file_limit(), now[-1]) == (in_force, (in_force, limits[1]))


def test_visitors_get_a_friendly_page_while_the_teacher_and_the_phones_get_in(tmp_path):
    def session(name, **headers):
        url = f"ws://127.0.0.1:{server.port}/memory/ws?session_id=s_{name}"
        return stack.enter_context(connect(url, additional_headers=headers, proxy=None, max_size=None, max_queue=None))

    server = ClassServer(tmp_path)
    birdtable = Path(sys.executable).with_name("birdtable")
    server.command = ["sh", "-c", 'ulimit -n 100; exec "$@"', "sh", birdtable, "--no-browser", "--port", "0"]
    with server, ExitStack() as stack:
        for number in range(capacity.most_sessions(100)):
            assert session(f"guest{number}").recv(60)
        status, headers, page = server.request("/wire/play/?lang=cs")
        assert (status, headers["refresh"], "bidýlka" in page) == (503, "15", True)
        with pytest.raises(InvalidStatus):
            session("late00")
        assert session("teach0", cookie=server.teachers_cookie()).recv(60)
        assert server.request(f"/join/{server.store.begin().code}")[0] == server.request("/")[0] == 200
