"""A walkthrough's time and size: in ordinary games, beside drawing each move anew, and at ten times the length."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from birdtable.core import bot, deal, dumps, observe, play, replay
from birdtable.explorer import Words, walkthrough
from birdtable.explorer.games.wire.board import Board
from birdtable.explorer.games.wire.graph import transition_graph
from tests.benchmarks.measure import Figure, side_by_side
from tests.long_games import long_castle_game

BOTS = {"wire": "memory-4", "castle": "random"}
GAMES = 101


def games(game):
    """Two-player games, shortest first."""
    bots = [bot(game, BOTS[game])] * 2
    played = (play(deal(game, ["Ada", "Bo"], seed=seed), bots, seed) for seed in range(GAMES))
    return sorted(played, key=lambda record: len(record.moves))


def size(record, lang="en"):
    return len(walkthrough(record, Words(lang)).encode())


def command_seconds(record):
    """By the clock, from the start of Python to the written file: the least of three."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "game.json").write_text(dumps(record), encoding="utf-8")
        command, times = [Path(sys.executable).with_name("birdtable"), "export", "game.json", "-o", "game.html"], []
        for _ in range(3):
            started = time.perf_counter()
            subprocess.run(command, cwd=folder, check=True)
            times.append(time.perf_counter() - started)
    return min(times)


def drawn_anew(record):
    views = [observe(moment.state) for moment in replay(record)]
    return [Board(view, parts=("table",)).html(Words()) + transition_graph(view, Words()).svg() for view in views]


def run():
    usual = {}
    for game in BOTS:
        played = games(game)
        record, longest = usual.setdefault(game, played[GAMES // 2]), played[-1]
        yield Figure(f"{game}, median game of {len(record.moves)} moves", size(record) / 1e6, "MB", under=1)
        yield Figure(f"{game}, longest of {len(longest.moves)}, in Russian", size(longest, "ru") / 1e6, "MB", under=1)
        yield Figure(f"{game}, median game, the whole command", command_seconds(record), "s", under=3)
    ours, anew = side_by_side(lambda: size(usual["wire"]), lambda: drawn_anew(usual["wire"]), rounds=2)
    yield Figure("wire, time of only a table and a graph a move, to ours", anew / ours, "×", at_least=3)
    short, long = usual["castle"], long_castle_game(10 * len(usual["castle"].moves))
    growth = len(long.moves) / len(short.moves)
    quick, slow = side_by_side(lambda: size(short), lambda: size(long), rounds=3)
    yield Figure(
        f"castle, {len(long.moves)} moves: time a move, to the median's", slow / quick / growth, "×", under=1.5
    )
    yield Figure("the same, bytes a move", size(long) / size(short) / growth, "×", under=1.5)
