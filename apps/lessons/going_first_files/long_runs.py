"""Plays the games that the lesson draws from. `python long_runs.py` writes long_runs.csv again."""

from fractions import Fraction
from itertools import product
from pathlib import Path

import polars as pl

from birdtable.explorer import simulate

CASTLE, FLICK = ("red", "blue", "2x", "yellow", "black", "2x"), Fraction(1, 3)
GAMES, SEATS = 1_000_000, [f"win_{seat}" for seat in range(1, 5)]
MATCHES = [("race", 2), *product(["wire", "castle"], [2, 3, 4])]


def played(game, players, games=GAMES, seed=0):
    """Games between random players. A "race" is one of two like castles, with no power cards."""
    if game == "race":
        return simulate(
            "castle", ["random"] * players, games, seed, {"powers": "off"}, FLICK, castles=[CASTLE] * players
        )
    return simulate(game, ["random"] * players, games, seed)


def ends(game, players):
    """Each way to share out the win among the seats, and how many games ended so."""
    wins = played(game, players).with_columns(**dict.fromkeys(SEATS[players:], 0.0))
    counted = wins.group_by(SEATS).len("games").sort(SEATS)
    return counted.select(
        pl.lit(game).alias("game"), pl.lit(players).alias("players"), pl.col(SEATS).cast(pl.Float64), "games"
    )


if __name__ == "__main__":
    pl.concat(ends(*match) for match in MATCHES).write_csv(Path(__file__).with_suffix(".csv"))
