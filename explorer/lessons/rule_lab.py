"""A game as it is written beside the same game with other rules: who wins, and how long it takes."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

import altair as alt
import polars as pl

from birdtable.core.castle.cards import DECK
from birdtable.core.castle.state import FLICK_CHANCE
from birdtable.core.engine import GAMES
from birdtable.explorer.lessons.charts import drawing, source
from birdtable.explorer.lessons.settings import one_of
from birdtable.explorer.simulation.frames import simulate
from birdtable.explorer.simulation.intervals import wilson
from birdtable.explorer.ui.figure import Drawing, Figure
from birdtable.explorer.ui.theme import ACCENT, DASHES, INK, WARM
from birdtable.explorer.ui.words import Words, capital

GAMES_EACH = 30_000
SIDES = ("written", "changed")
_DECKS = ("", *(f"{card}-{times * count}" for card, count in DECK.items() for times in (0, 3)))
CHOICES: Mapping[str, Mapping[str, Sequence[str]]] = {
    "castle": {
        **GAMES["castle"].OPTIONS,
        "aim": (str(FLICK_CHANCE), "1/20", "1/10", "1/2", "1"),
        "cards": _DECKS,
    },
    "wire": {**GAMES["wire"].OPTIONS, "bots": ("random", "memory-0", "memory-4", "perfect")},
}
"""Game → setting → its values, the first as written."""
SETTINGS = {
    "game": one_of(list(CHOICES)),
    "players": one_of(GAMES["castle"].SEATS),
    **{name: one_of(values) for choices in CHOICES.values() for name, values in choices.items()},
}


class Variant(NamedTuple):
    game: str
    players: int
    changes: tuple[tuple[str, str], ...] = ()


def variant(chosen: Mapping[str, str]) -> Variant:
    """What the values of `SETTINGS` ask for. Those of the other game, and seats that this one lacks, are left out."""
    game = chosen["game"]
    changes = tuple((name, chosen[name]) for name, values in CHOICES[game].items() if chosen[name] != values[0])
    return Variant(game, min(int(chosen["players"]), GAMES[game].SEATS[-1]), changes)


@lru_cache(maxsize=16)
def played(game: Variant, seed: int) -> pl.DataFrame:
    rules: dict[str, Any] = dict(game.changes)
    bot, aim = rules.pop("bots", "random"), rules.pop("aim", FLICK_CHANCE)
    if "cards" in rules:
        card, count = rules.pop("cards").split("-")
        rules["deck"] = {card: int(count)}
    return simulate(game.game, [bot] * game.players, GAMES_EACH, seed, rules, aim).select("turns", "^win_.*$")


def label(name: str, value: str, words: Words) -> str:
    """A setting's name, or with a value that."""
    if any(name in game.OPTIONS for game in GAMES.values()):
        return words(f"rules.option.{name}.{value}".rstrip("."))
    if name == "cards" and value:
        card, count = value.split("-")
        return f"{capital(words(f'game.card.{card}'))}: {count}"
    if name == "game" and value:
        return words(f"page.short.{value}")
    return value if value and name != "bots" else words(f"lesson8.lab.{name}.{value}".rstrip("."))


def _colour(words: Words) -> Any:
    scale = alt.Scale(domain=[words(f"lesson8.lab.{side}") for side in SIDES], range=[WARM, ACCENT])
    return alt.Color("side:N", scale=scale, legend=None)


@cache
def _seats(words: Words) -> Drawing:
    x = alt.X("share:Q", scale=alt.Scale(zero=False), axis=alt.Axis(format="%", tickCount=5), title=None)
    rows = source("seats").encode(alt.Y("side:N", sort=None, title=None), color=_colour(words))
    fair = source("fair").encode(x)
    layers = (
        source("room").mark_point(opacity=0).encode(x),
        fair.mark_rule(color=INK, strokeWidth=3),
        fair.mark_text(dy=-13, fontWeight=700, text=words("lesson8.fair")).encode(y=alt.value(0)),
        rows.mark_rule(strokeWidth=7).encode(x="low:Q", x2="high:Q"),
        rows.mark_circle(size=620, opacity=1).encode(x),
        rows.mark_text(fontWeight=700, dy=1).encode(x, text="seat:N", color=alt.value("white")),
    )
    return drawing(words, *layers, height=92, left=140, top=26)


@cache
def _lengths(words: Words) -> Drawing:
    x = alt.X("turns:Q", axis=alt.Axis(tickCount=6, format="d"), title=None)
    rows = source("lengths").encode(x, alt.Y("share:Q", axis=None, stack=None), color=_colour(words))
    dashes = alt.StrokeDash("side:N", legend=None, sort=None, scale=alt.Scale(range=[DASHES[1], DASHES[0]]))
    lines = rows.mark_line(strokeWidth=4, interpolate="monotone").encode(strokeDash=dashes)
    return drawing(words, rows.mark_area(opacity=0.18, interpolate="monotone"), lines, height=104, top=6)


def figures(changed: Variant, seed: int, words: Words) -> list[Figure]:
    both = (changed._replace(changes=()), changed)
    sides = {words(f"lesson8.lab.{side}"): played(game, seed) for side, game in zip(SIDES, both, strict=True)}
    return [_seats_figure(sides, changed.players, words), _lengths_figure(sides, changed.players, words)]


def _named(frame: pl.DataFrame, words: Words) -> pl.DataFrame:
    ours = ("side", "seat", "turns")
    return frame.rename(lambda name: words(f"lesson8.column.{name}" if name in ours else f"lesson.column.{name}"))


def _seats_figure(sides: Mapping[str, pl.DataFrame], players: int, words: Words) -> Figure:
    wins = {
        (side, seat + 1): float(games[f"win_{seat + 1}"].sum())
        for side, games in sides.items()
        for seat in range(players)
    }
    rows = [(*key, won / GAMES_EACH, *wilson(won, GAMES_EACH)) for key, won in wins.items()]
    seats = pl.DataFrame(rows, ["side", "seat", "share", "low", "high"], orient="row")
    before, after = (words.percent(share, 1) for share in seats.filter(seat=1)["share"])
    margin = words.number(100 * (seats["high"][0] - seats["share"][0]), 1)
    data = {
        "seats": seats,
        "fair": pl.DataFrame({"share": [1 / players]}),
        "room": pl.DataFrame({"share": [1 / players - 0.06, 1 / players + 0.06]}),
    }
    sentence = words("lesson8.lab.seats.sentence", before=before, after=after, margin=margin)
    return Figure.of_frames("seats", words("lesson8.lab.seats"), sentence, _seats(words), data, _named(seats, words))


def _lengths_figure(sides: Mapping[str, pl.DataFrame], players: int, words: Words) -> Figure:
    """Turns are grouped into whole rounds, or the seat that tends to win would put teeth on the curve."""
    turns = (pl.col("turns") + players - 1) // players * players
    counts = [
        games.group_by(turns).len().sort("turns").with_columns(side=pl.lit(side)) for side, games in sides.items()
    ]
    lengths = pl.concat(counts).select("side", "turns", share=pl.col("len") / GAMES_EACH)
    before, after = (words.number(float(games["turns"].sum()) / GAMES_EACH, 1) for games in sides.values())
    sentence = words("lesson8.lab.lengths.sentence", before=before, after=after)
    data = {"lengths": lengths.filter(pl.col("share") > 0.0005)}
    return Figure.of_frames(
        "lengths", words("lesson8.lab.lengths"), sentence, _lengths(words), data, _named(lengths, words)
    )
