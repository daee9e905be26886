"""What tests in several folders share."""

import json
import re
from functools import cache
from html import unescape
from pathlib import Path
from random import Random

import pytest

from birdtable.core import Refusal, choices, deal, position, replay, step
from birdtable.core.castle.cards import DIE, POWERS, STRUCTURES, WILD
from birdtable.core.engine import GAMES, resolve
from birdtable.core.record import MOST_MOVES

ROOT = Path(__file__).parent.parent
ROOMS = ("core", "explorer", "apps")
NAMES = ("Ada", "Bo", "Čeněk", "Даша", "<Eve> & co")


def cases(name):
    """The `{"record", "answer"}` lines of one file of `cases/`."""
    lines = (ROOT / "tests/cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def after(state, *moves):
    """The position after some moves."""
    for move in moves:
        state, _ = step(state, move)
    return state


def refusal(state, move):
    """The rule and the reason for which a move is refused."""
    with pytest.raises(Refusal) as caught:
        step(state, move)
    return caught.value.rule, caught.value.reason.removeprefix("refusal.")


def house_rules(game, rng):
    """Any that five players can play with the usual deck."""
    if game == "wire":
        return {"stall": rng.choice([2, 5, 12, 21]), "flocks": rng.randint(1, 4)}
    return {"size": rng.randint(1, 6), "die": [*rng.choices(DIE, k=5), WILD]}


@cache
def random_game(game, seed):
    """A whole game of legal moves at random, between any number of players and with any options.

    Every third seed has house rules.
    """
    rng, module = Random(seed), GAMES[game]
    rules = {option: rng.choice(values) for option, values in module.OPTIONS.items()}
    players = NAMES[: rng.choice(module.SEATS)]
    if game == "castle" and rng.random() < 0.4:  # piles that run out
        rules["deck"] = dict.fromkeys(STRUCTURES, len(players)) | dict.fromkeys(POWERS, (3 * len(players) + 4) // 5)
        rules["deck"]["2x"] += rng.randrange(2)
    if seed % 3 == 2:
        rules |= house_rules(game, rng)
    record = deal(game, players, rules, seed)
    state, moves = position(record), []
    while not state.end and len(moves) < MOST_MOVES:
        choice = rng.choice([choice for seat in state.seats for choice in choices(state, seat)])
        moves.append(resolve(state, choice, rng))
        state = after(state, moves[-1])
    return record.then(*moves)


def chart_texts(figure):
    """The lines of text in a figure's chart, as Vega draws it."""
    return {unescape(text) for text in re.findall(r">([^<]+)</(?:text|tspan)>", figure.svg())}


@cache
def random_moments(game, seed):
    """`random_game`, replayed."""
    return tuple(replay(random_game(game, seed)))


def shipped_files():
    """Every file of the three folders that install as `birdtable`."""
    paths = (path for room in ROOMS for path in sorted((ROOT / room).rglob("*")) if path.is_file())
    return [
        path
        for path in paths
        if not any(part.startswith((".", "__pycache__", "__marimo__")) for part in path.relative_to(ROOT).parts)
    ]


def module_name(path):
    return ".".join(("birdtable", *path.relative_to(ROOT).with_suffix("").parts)).removesuffix(".__init__")
