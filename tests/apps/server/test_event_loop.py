"""Windows' proactor loop, with a stand-in for its completion port."""

import asyncio
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from concurrent.futures import ThreadPoolExecutor

import pytest

from birdtable.apps.server.event_loop import accept_next


class NameDeleted(OSError):
    winerror = 64


class Port:
    """Fails the first accept with an error. The next one waits, as for a client that has yet to come."""

    def __init__(self, error, is_patient):
        self.errors, self.is_patient = [error], is_patient

    def set_loop(self, loop):
        self.loop = loop

    def _accept(self, listener):
        future = self.loop.create_future()
        if self.errors:
            future.set_exception(self.errors.pop())
        return future

    def accept(self, listener):
        return self.loop.create_task(accept_next(self._accept, listener)) if self.is_patient else self._accept(listener)

    def select(self, timeout):
        return []

    def close(self):
        pass


def still_listens(port):
    loop = BaseProactorEventLoop(port)
    loop.set_exception_handler(lambda *_: None)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        loop._start_serving(asyncio.Protocol, listener)
        loop.run_until_complete(asyncio.sleep(0.01))
        is_open = listener.fileno() != -1
    loop._stop_accept_futures()
    loop.run_until_complete(asyncio.sleep(0))
    loop.close()
    return is_open


@pytest.mark.parametrize(
    ("error", "is_patient", "listens"),
    [
        (NameDeleted(), False, False),
        (NameDeleted(), True, True),
        (ConnectionResetError(), True, True),
        (OSError("the listener itself is broken"), True, False),
    ],
)
def test_a_client_that_resets_during_accept_does_not_close_the_server(error, is_patient, listens):
    with ThreadPoolExecutor() as thread:  # a browser test may have left Playwright's loop running in this one
        assert thread.submit(still_listens, Port(error, is_patient)).result() == listens
