"""A whole class on the play pages at once."""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from birdtable.core import deal
from tests.browser.driver import Server
from tests.crowd import PATIENCE, Visitor, fetch

PEOPLE = 30
WITH_A_CENSUS = """
import gc
from starlette.responses import JSONResponse
from starlette.routing import Route
from birdtable.apps import cli
from birdtable.apps.server import notebooks, plain

def begin(request):
    gc.freeze()  # a census need not look at what the server had before its first visitor
    return JSONResponse(None)

def census(request):
    gc.collect()
    kinds = [type(each).__name__ for each in gc.get_objects()]
    return JSONResponse([kinds.count(kind) for kind in ("WirePlay", "Kernel")])

notebooks.SESSION_SECONDS = 1
plain.ROUTES += [Route("/begin", begin), Route("/census", census)]
cli.main(["--no-browser", "--port", "0"])
"""


def test_each_has_a_game_of_their_own_and_its_memory_is_given_back(tmp_path):
    def play(seed):
        visitor = Visitor(f"{server.url}/wire/play/", seed, stack)
        visitor.press("place", value="C3")
        (text,) = (text for key, text in visitor.press("tick")["store"].items() if key.startswith("wire/game-"))
        return json.loads(text)["record"]

    def census(after=0):
        time.sleep(after)
        return json.loads(fetch(f"{server.url}/census"))

    with Server(command=[sys.executable, "-c", WITH_A_CENSUS], folder=tmp_path) as server:
        fetch(f"{server.url}/begin")
        with ExitStack() as stack, ThreadPoolExecutor(PEOPLE) as threads:
            for seed, record in enumerate(threads.map(play, range(PEOPLE))):
                assert record["setup"] == deal("wire", record["players"], seed=seed).setup
                assert record["moves"][0] == "flip C3" and len(record["moves"]) == 2
            assert census() == [PEOPLE, PEOPLE]
        deadline = time.monotonic() + PATIENCE
        while (left := census(after=1.5)) != [0, 0]:
            assert time.monotonic() < deadline, left
