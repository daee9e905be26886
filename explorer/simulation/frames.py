"""Many games between bots, as a polars frame with a row for each game."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice
from typing import Any

import numpy as np
import polars as pl

from birdtable.core import Bot
from birdtable.core.engine import GAMES
from birdtable.core.simulation import Match, play_match, read_match, record_match, seeded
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
    match = read_match(game, bots, games, rules, flick_chance, castles)
    if records:
        return _with_records(match, seed)
    return _in_batches(match, seed) if has_batch_engine(match) else _on_engine(match, seed)


def _in_batches(match: Match, seed: int | None) -> Iterator[pl.DataFrame]:
    """Plays the games with numpy, a chunk at a time."""
    seeds, chunk = seeded(seed), BATCH_ENGINES[match.game].CHUNK
    for done in range(0, match.games, chunk):
        yield _frame(match.game, play_batch(match._replace(games=min(chunk, match.games - done)), seeds), done)


def _on_engine(match: Match, seed: int | None) -> Iterator[pl.DataFrame]:
    """Plays the games one after another, on the core engine."""
    played = play_match(match, seed)
    for done in range(0, match.games, ENGINE_CHUNK):
        yield _frame(match.game, results_of(list(islice(played, ENGINE_CHUNK))), done)


def _with_records(match: Match, seed: int | None) -> Iterator[pl.DataFrame]:
    """Plays the games on the core engine, and keeps their moves."""
    played = record_match(match, seed)
    for done in range(0, match.games, ENGINE_CHUNK):
        records, states = zip(*islice(played, ENGINE_CHUNK), strict=True)
        frame = _frame(match.game, results_of(states), done)
        yield frame.with_columns(pl.Series("record", list(records), dtype=pl.Object))


def results_of(states: Sequence[Any]) -> Results:
    """Finished games of the engine, as a batch would report them."""
    return Results(
        np.array([list(GAMES[state.game].ENDINGS).index(state.end) for state in states]),
        np.array([state.turns for state in states]),
        np.array([[seat in state.winners for seat in state.seats] for state in states]).T,
        np.array([GAMES[state.game].tally(state) for state in states]).T,
    )


def _frame(game: str, results: Results, done: int) -> pl.DataFrame:
    """A row for each game. They are numbered on from those that were `done` before."""
    tally, endings = GAMES[game].TALLY, list(GAMES[game].ENDINGS)
    winners = results.won.sum(axis=0, dtype=np.uint8)
    winner = np.add.reduce([won * np.int32(seat) for seat, won in enumerate(results.won, 1)])
    return pl.DataFrame(
        {
            "game": np.arange(done + 1, done + len(winners) + 1, dtype=np.int64),
            "end": pl.Series(endings, dtype=pl.Enum(endings)).gather(results.end),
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
