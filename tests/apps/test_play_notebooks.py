"""The play notebooks: public names only, and a cell below the board that charts the game."""

import ast
import runpy
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from birdtable.apps.pages import NOTEBOOKS
from birdtable.core import review
from tests.browser.driver import Server, free_port
from tests.crowd import Visitor
from tests.support import random_game


@pytest.mark.parametrize("route", ["/wire/play", "/castle/play", "/games"])
def test_only_public_names_are_imported(route):
    nodes = ast.walk(ast.parse(NOTEBOOKS[route].read_bytes()))
    imported = {
        f"{node.module}.{name.name}" for node in nodes if isinstance(node, ast.ImportFrom) for name in node.names
    }
    assert "birdtable.apps.kit" in imported and imported <= {"birdtable.core", "birdtable.apps.kit"}


@pytest.mark.parametrize(("game", "success", "press"), [("wire", "took", "place"), ("castle", "hit", "roll")])
def test_the_game_follows_the_board_and_the_last_cell_adds_up_its_luck(game, success, press):
    app, on = runpy.run_path(str(NOTEBOOKS[f"/{game}/play"]))["app"], SimpleNamespace(value=True)
    _, names = app.run(defs={"follow": on})
    board = names["board"]
    board.send = lambda reply: None
    assert names["luck"].is_empty()
    board._handle_custom_msg({"act": press, "value": "A1", "isMove": False, "revision": 0}, [])
    assert len(names["game"]().moves) == 1

    record = random_game(game, 1)
    moves = [move for move in review(record)["moves"] if move["seat"] == 1 and move["chance"] is not None]
    luck = app.run(defs={"game": lambda: record})[1]["luck"].filter(player="Ada")["luck"]
    assert luck[-1] == pytest.approx(float(sum(move[success] - move["chance"] for move in moves)))


def test_a_notebook_runs_under_marimos_own_server(tmp_path):
    run = ["marimo", "run", NOTEBOOKS["/wire/play"], "--headless", "--no-token", "--port", str(free_port())]
    quiet = {"MARIMO_SKIP_UPDATE_CHECK": "1"}
    with Server(command=[sys.executable, "-u", "-m", *run], folder=tmp_path, env=quiet) as server, ExitStack() as stack:
        stored = Visitor(f"{server.url}/", 3, stack).press("place", value="C3")["store"]
    assert "flip C3" in "".join(filter(None, stored.values()))
