"""`python -m tests.fitting [GAME…]` makes each game's `weights.json` again, from nothing but the rules.

In the first round a plain bot plays. In each later one `best` plays itself with the weights so far, and the net is
fitted to the last few rounds' positions.
"""

import argparse
import time
from copy import deepcopy
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch

from birdtable.core import bot, net
from birdtable.core.engine import GAMES
from tests.fitting.model import Model, fit, tensors
from tests.fitting.self_play import samples
from tests.fitting.settings import first_position


class Round(NamedTuple):
    moves: int  # that are played
    trace: float  # the λ of `self_play`
    rate: float  # of learning


class Plan(NamedTuple):
    first_player: str
    units: tuple[int, int]  # of the first layer, and of the second
    epochs: int  # in each round, over its positions and those of the rounds just before
    rounds: list[Round]
    last_round: Round  # see `true_up`


PLANS = {
    "wire": Plan("perfect", (48, 48), 8, [
        Round(30_000, 1, 0.006), *[Round(10_000, 0.7, 0.006)] * 6, *[Round(20_000, 0.5, 0.005)] * 6,
        *[Round(40_000, 0.5, 0.003)] * 4,
    ], last_round=Round(120_000, 1, 0.0004)),
    "castle": Plan("careful", (96, 64), 2, [
        Round(60_000, 1, 0.004), *[Round(30_000, 0.85, 0.004)] * 4, *[Round(40_000, 0.6, 0.004)] * 10,
        *[Round(80_000, 0.6, 0.003)] * 6, *[Round(150_000, 0.7, 0.002)] * 4,
    ], last_round=Round(400_000, 1, 0.0004)),
}  # fmt: skip
ROUNDS_KEPT = 5


def save(game, *models):
    text = "[" + ",\n".join(model.as_json() for model in models) + "]\n"
    (Path(net.__file__).parent / game / "weights.json").write_text(text, encoding="utf-8")
    net.fitted.cache_clear()


def true_up(game, model, last_round, rng):
    """Makes the showing net: a copy without the bias that short traces leave in long games and under rare rules.

    The targets are whole games' results, less their luck. They are noisy, so they get one gentle pass.
    """
    moves, trace, rate = last_round
    found = samples(game, moves, bot(game, "best"), trace, rng, slips=[0], usual=0.2)
    showing = deepcopy(model)
    fit(showing, torch.optim.AdamW(showing.parameters(), weight_decay=0), list(tensors(found)), 1, rate)
    save(game, model, showing)


def fit_game(game):
    rng, module, plan = Random(f"fitting {game}"), GAMES[game], PLANS[game]
    torch.manual_seed(1)
    table, seats = module.evaluator.rows(module.evaluator.position(module.observe(first_position(game, rng), None)))
    model, rounds = Model(len(table), len(seats[0]), *plan.units), []
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.01)
    save(game, model)
    for number, (moves, trace, rate) in enumerate(plan.rounds):
        started, player = time.process_time(), bot(game, "best" if number else plan.first_player)
        rounds.append(list(tensors(samples(game, moves, player, trace, rng))))
        played = time.process_time()
        recent = [part for each in rounds[-min(ROUNDS_KEPT, 1 + number // 2) :] for part in each]
        error = fit(model, optimiser, recent, plan.epochs, rate)
        save(game, model)
        seconds = f"{played - started:.0f} s of play, {time.process_time() - played:.0f} s of fitting"
        print(f"{game}, round {number + 1}: error {error:.4f}, {seconds}", flush=True)
    true_up(game, model, plan.last_round, rng)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fitting", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(GAMES))
    torch.set_num_threads(1)
    for game in parser.parse_args().games or GAMES:
        fit_game(game)


if __name__ == "__main__":
    main()
