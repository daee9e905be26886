"""`python -m tests.fitting [GAME…]` makes each game's `weights.json` again, from nothing but the rules."""

import argparse
from collections import deque
from importlib import import_module
from random import Random
from typing import NamedTuple

import torch

from tests.fitting import compiled


class Stage(NamedTuple):
    rounds: int
    positions: int  # that each round plays, before the net is fitted again
    trace: float
    rates: tuple[float, float]  # of learning, at the stage's start and at its end
    kept: int  # the rounds that are learned from
    passes: float  # how often a position is learned from, on average
    batch: int


PLANS = {
    "wire": [
        Stage(12, 20_000, 0.9, (0.003, 0.002), 3, 4, 1024),
        Stage(14, 50_000, 0.7, (0.003, 0.002), 10, 4, 1024),
        Stage(40, 100_000, 0.6, (0.0015, 0.001), 25, 4, 1024),
        Stage(12, 100_000, 0.6, (0.0008, 0.0008), 30, 6, 2048),
        Stage(16, 100_000, 0.7, (0.0008, 0), 30, 6, 2048),
        Stage(2, 250_000, 0.97, (0.00015, 0), 1, 1, 2048),
    ],
    "castle": [
        Stage(8, 100_000, 0.9, (0.003, 0.002), 2, 3, 1024),
        Stage(4, 400_000, 0.7, (0.003, 0.001), 3, 2, 2048),
        Stage(11, 1_000_000, 0.7, (0.002, 0.002), 2, 1.2, 2048),
        Stage(8, 1_000_000, 0.75, (0.0012, 0.0004), 3, 1.3, 4096),
        Stage(5, 1_000_000, 0.85, (0.0004, 0), 4, 1.3, 4096),
    ],
}
"""Short traces give quiet targets, which tell close choices apart. The last stage's longer one removes their bias."""


def learn(model, optimiser, parts, rates, batch):
    """One step for each rate. A part holds the net's inputs and then their targets, and gets its share of a batch."""
    positions = sum(len(part[0]) for part in parts)
    for rate in rates:
        optimiser.param_groups[0]["lr"] = rate
        optimiser.zero_grad()
        for part in parts:
            chosen = torch.randint(len(part[0]), (batch * len(part[0]) // positions + 1,))
            *inputs, targets = (each[chosen] for each in part)
            (model.loss(model(*inputs), targets) / batch).backward()
        optimiser.step()


@torch.no_grad()
def error(model, part):
    *inputs, targets = (each[:20_000] for each in part)
    return float((model(*inputs).softmax(1) - targets)[:, 0].square().mean().sqrt())


def fit(game, share):
    torch.manual_seed(1)
    compiled.seed(1)
    self_play, rng = import_module(f"tests.fitting.{game}.self_play"), Random(f"fitting {game}")
    model = import_module(f"tests.fitting.{game}.model").Model()
    optimiser = torch.optim.AdamW(model.parameters(), betas=(0.9, 0.995), weight_decay=0.02, fused=True)
    recent = deque()
    for number, stage in enumerate(PLANS[game], 1):
        positions, recent = max(round(share * stage.positions), 5000), deque(recent, stage.kept)
        steps = round(positions * stage.passes / stage.batch)
        for rates in torch.linspace(*stage.rates, stage.rounds * steps).split(steps):
            recent.append(self_play.samples(model.as_arrays(), positions, stage.trace, rng))
            print(f"{game}, stage {number}: an error of {error(model, recent[-1][0]):.4f} in new games", flush=True)
            parts = [[torch.cat(each) for each in zip(*part, strict=True)] for part in zip(*recent, strict=True)]
            learn(model, optimiser, parts, rates.tolist(), stage.batch)
    import_module(f"birdtable.core.{game}.net").WEIGHTS.write_text(model.as_json(), encoding="utf-8")
    import_module(f"tests.fitting.{game}.check").check(model.as_arrays(), rng)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fitting", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(PLANS))
    parser.add_argument("--share", type=float, default=1, help="of the usual number of games; 0.01 tries a change")
    given = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    for game in given.games or PLANS:
        fit(game, given.share)


if __name__ == "__main__":
    main()
