"""Play many games between bots."""

import argparse
import json
import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

from birdtable.apps.commands.odds import flick_chance_argument
from birdtable.apps.console import language_argument, plain, progress_bar
from birdtable.apps.output import check_ending, output_file
from birdtable.core import BadInput, strict_json
from birdtable.core.engine import game_name
from birdtable.core.reading import quote
from birdtable.explorer.simulation.intervals import wilson
from birdtable.explorer.ui.table import aligned, has_decimal_comma
from birdtable.explorer.ui.words import Words

if TYPE_CHECKING:
    from birdtable.explorer.simulation.frames import Totals


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="wire or castle")
    parser.add_argument(
        "--bots",
        default="random,random",
        metavar="A,B[,…]",
        help="by seat: random, best; castle: careful; wire: memory-K, perfect, clever (default: %(default)s)",
    )
    parser.add_argument("--games", type=int, default=1000, metavar="N", help="how many (default: %(default)s)")
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same games (default: a new one)")
    parser.add_argument(
        "--rule", action="append", default=[], metavar="KEY=VALUE", help="an option, such as knock=two or deck.skip=0"
    )
    flick_chance_argument(parser)
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.add_argument("-o", "--output", metavar="FILE.csv", help="write a row for each game")
    language_argument(parser)


def run(args: argparse.Namespace) -> int:
    if args.output:
        check_ending(Path(args.output), ".csv")
    from birdtable.explorer.simulation.frames import Totals, simulate_in_chunks

    game, bots, words = game_name(args.game, "GAME"), [name.strip() for name in args.bots.split(",")], Words(args.lang)
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    frames = simulate_in_chunks(game, bots, args.games, seed, read_rules(args.rule), args.flick_chance)
    totals, seconds = Totals(), 0.0
    dialect: dict[str, Any] = {"separator": ";", "decimal_comma": True} if has_decimal_comma(words) else {}
    output = nullcontext() if args.output is None else output_file(Path(args.output), words)
    with output as file, progress_bar(words("simulate.playing"), args.games) as show:
        started = time.perf_counter()
        for frame in frames:
            seconds += time.perf_counter() - started
            if file:
                text = frame.write_csv(include_header=not totals.games, line_terminator="\r\n", **dialect)
                file.write(text.encode())
            show(totals.add(frame).games)
            started = time.perf_counter()
    if args.json:
        print(json.dumps(_as_json(totals) | {"seconds": seconds, "seed": seed}))
    else:
        print(*map(plain, _as_lines(totals, bots, words)), sep="\n")
        print(words("simulate.footer", seed=seed, seconds=words.number(seconds, 2)))
    return 0


def read_rules(given: Sequence[str]) -> dict[str, Any]:
    """
    >>> read_rules(["knock=two", "deck.skip=0", 'deck={"red": 8}'])
    {'knock': 'two', 'deck': {'skip': 0, 'red': 8}}
    """
    rules: dict[str, Any] = {}
    for text in given:
        key, equals, value = (part.strip() for part in text.lower().partition("="))
        if not key or not equals:
            raise BadInput("simulate.not-a-rule", "--rule", value=quote(text))
        if key.partition(".")[0] == "deck":
            into, counts = rules.setdefault("deck", {}), _deck(key.partition(".")[2], value, text)
        else:
            into, counts = rules, {key: value}
        for name, setting in counts.items():
            if into.setdefault(name, setting) != setting:
                raise BadInput("record.key-twice", "--rule", value=quote(name))
    return rules


def _deck(card: str, value: str, text: str) -> dict[str, Any]:
    try:
        written = strict_json.read(value.encode())
        counts = {card: written} if card else written
    except (BadInput, UnicodeError):
        counts = None
    if not isinstance(counts, dict):
        raise BadInput("simulate.not-a-deck", "--rule", value=quote(text))
    return counts


def _as_json(totals: "Totals") -> dict[str, Any]:
    return {
        "games": totals.games,
        "wins": [wins / totals.games for wins in totals.wins],
        "ends": {end: count / totals.games for end, count in sorted(totals.ends.items())},
        "mean_turns": totals.turns / totals.games,
        "intervals": {
            "wins": [wilson(wins, totals.games) for wins in totals.wins],
            "ends": {end: wilson(count, totals.games) for end, count in sorted(totals.ends.items())},
        },
    }


def _as_lines(totals: "Totals", bots: Sequence[str], words: Words) -> Iterator[str]:
    digits = 1 if totals.games < 1_000_000 else 2

    def row(label: str, count: float) -> list[str]:
        low, high = (words.percent(end, digits) for end in wilson(count, totals.games))
        return [label, words.percent(count / totals.games, digits), f"{low} – {high}"]

    turns = words.number(totals.turns / totals.games, 1)
    yield words("simulate.heading", n=totals.games, games=words.number(totals.games), turns=turns)
    seats = (words("simulate.wins", number=seat, bot=name) for seat, name in enumerate(bots, 1))
    yield from aligned(
        [
            ["", words("simulate.share"), words("simulate.interval")],
            *map(row, seats, totals.wins),
            *(row(words(f"simulate.end.{end}"), count) for end, count in sorted(totals.ends.items())),
        ]
    )
