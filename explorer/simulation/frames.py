"""Many games between bots, as a polars frame with a row for each game."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice
from random import Random
from typing import Any

import numpy as np
import polars as pl

from birdtable.core import Bot
from birdtable.core.engine import GAMES
from birdtable.core.simulation import Match, play_match, read_match, record_match
from birdtable.explorer.simulation.batch import Results
from birdtable.explorer.simulation.engines import BATCH_ENGINES, has_batch_engine, play_batch

ENGINE_CHUNK = 200


def simulate(
    game: str,
    bots: Sequence[str | Bot],
    games: int,
    seed: int | None = None,
    rules: Mapping[str, Any] | None = None,
    flick_chance: Fraction | float | str | None = None,
    castles: Sequence[Sequence[str]] | None = None,
    records: bool = False,
) -> pl.DataFrame:
    """A row for each game. Bots are names or functions, in seat order; `castles` stand in for the dealt ones.

    The columns are `game` (from 1), `end`, `turns`, `winner` (a seat, null for a tie), and for each seat `win_1`…
    (its share of the win) and `score_1`… in wire or `left_1`… (cards left standing) in castle. With `records`, the
    column `record` has each game's `Record`.

    >>> simulate("wire", ["perfect", "random"], 100, seed=1).columns
    ['game', 'end', 'turns', 'winner', 'win_1', 'win_2', 'score_1', 'score_2']
    """
    return pl.concat(simulate_in_chunks(game, bots, games, seed, rules, flick_chance, castles, records), rechunk=True)


def simulate_in_chunks(
    game: str,
    bots: Sequence[str | Bot],
    games: int,
    seed: int | None = None,
    rules: Mapping[str, Any] | None = None,
    flick_chance: Fraction | float | str | None = None,
    castles: Sequence[Sequence[str]] | None = None,
    records: bool = False,
) -> Iterator[pl.DataFrame]:
    """The rows of `simulate` a frame at a time, for showing progress and for more games than fit in memory."""
    match = read_match(game, bots, games, rules, flick_chance, castles=castles)
    if records:
        return _with_records(match, seed)
    return _frames(match.game, _in_batches(match, seed) if has_batch_engine(match) else _on_engine(match, seed))


def _in_batches(match: Match, seed: int | None) -> Iterator[Results]:
    """Plays the games with numpy, a chunk at a time."""
    seeds, chunk = Random(None if seed is None else str(seed)), BATCH_ENGINES[match.game].CHUNK
    for done in range(0, match.games, chunk):
        yield play_batch(match._replace(games=min(chunk, match.games - done)), seeds)


def _on_engine(match: Match, seed: int | None) -> Iterator[Results]:
    """Plays the games one after another, on the core engine."""
    played = play_match(match, seed)
    while states := list(islice(played, ENGINE_CHUNK)):
        yield results_of(states)


def _with_records(match: Match, seed: int | None) -> Iterator[pl.DataFrame]:
    """Plays the games on the core engine, and keeps their moves."""
    played, done = record_match(match, seed), 0
    while chunk := list(islice(played, ENGINE_CHUNK)):
        records, states = zip(*chunk, strict=True)
        (frame,) = _frames(match.game, iter([results_of(states)]))
        yield frame.with_columns(pl.col("game") + done, pl.Series("record", list(records), dtype=pl.Object))
        done += len(chunk)


def results_of(states: Sequence[Any]) -> Results:
    """Finished games of the engine, as a batch would report them."""
    return Results(
        np.array([list(GAMES[state.game].ENDINGS).index(state.end) for state in states]),
        np.array([state.turns for state in states]),
        np.array([[seat in state.winners for seat in state.seats] for state in states]).T,
        np.array([GAMES[state.game].tally(state) for state in states]).T,
    )


def _frames(game: str, chunks: Iterator[Results]) -> Iterator[pl.DataFrame]:
    """Each chunk of results as a frame, with the games numbered through all of them."""
    done, tally, names = 0, GAMES[game].TALLY, list(GAMES[game].ENDINGS)
    endings = pl.Series(names, dtype=pl.Enum(names))
    for results in chunks:
        winners = results.won.sum(axis=0, dtype=np.uint8)
        winner = np.add.reduce([won * np.int32(seat) for seat, won in enumerate(results.won, 1)])
        first, done = done + 1, done + len(winners)
        yield pl.DataFrame(
            {
                "game": np.arange(first, done + 1, dtype=np.int64),
                "end": endings.gather(results.end),
                "turns": results.turns.astype(np.int32),
                "winner": pl.Series(winner, dtype=pl.Int32).scatter(np.flatnonzero(winners > 1), None),
                **{f"win_{seat}": won / winners for seat, won in enumerate(results.won, 1)},
                **{f"{tally}_{seat}": row.astype(np.int32) for seat, row in enumerate(results.tally, 1)},
            }
        )


@dataclass
class Totals:
    """What frames of games add up to, in memory that does not grow. Wins go by seat, with ties split."""

    games: int = 0
    turns: int = 0
    wins: list[float] = field(default_factory=list)
    ends: Counter[str] = field(default_factory=Counter)

    def add(self, frame: pl.DataFrame) -> "Totals":
        wins = [float(frame[name].to_numpy().sum()) for name in frame.columns if name.startswith("win_")]
        self.wins = [before + now for before, now in zip(self.wins or [0.0] * len(wins), wins, strict=True)]
        self.games += frame.height
        self.turns += int(frame["turns"].cast(pl.Int64).sum())
        self.ends.update(dict(frame["end"].value_counts().rows()))
        return self
