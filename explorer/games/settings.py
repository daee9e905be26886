"""What a game is dealt from: who sits where, the options and the seed."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from random import SystemRandom
from typing import Any

from birdtable.core import BadInput, Moment, Record, deal
from birdtable.core.bots import bot
from birdtable.core.castle.setup import read_flick_chance
from birdtable.core.castle.state import FLICK_CHANCE
from birdtable.core.engine import GAMES, rules_for
from birdtable.core.reading import as_house_number
from birdtable.core.record import replay_assuming
from birdtable.explorer.games.names import default_names
from birdtable.explorer.games.option import as_text, changed_texts, describe, from_text, rules_from
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.ui.scene import Query
from birdtable.explorer.ui.words import Words

PERSON = "person"
OWN_BOT = "own"
"""The seat of a function that a notebook gives."""
LONGEST_MEMORY = 30
_SEEDS = 100_000


@dataclass(frozen=True)
class Settings:
    """A record keeps `seats`, `seed` and `flick_chance` among its further keys."""

    game: str
    names: tuple[str, ...]
    seats: tuple[str, ...]  # PERSON, OWN_BOT, or a bot's name
    seed: int
    rules: Mapping[str, Any] = field(default_factory=dict)
    flick_chance: Fraction = FLICK_CHANCE

    @classmethod
    def first(cls, game: str, words: Words, seed: int | None = None, players: int = 2) -> "Settings":
        """A person against kind bots, under the usual rules."""
        seats = (PERSON, *[TAUGHT[game].KIND_OPPONENT] * (players - 1))
        return cls(game, default_names(words)[:players], seats, new_seed() if seed is None else seed)

    @classmethod
    def from_address(cls, game: str, words: Words, seed: int | None, query: Query) -> "Settings":
        """As `Settings.first`, with the players and rules that `parameters` put in an address. Raises `BadInput`."""
        players = as_house_number(query("players") or 2, "players", GAMES[game].SEATS)
        rules = rules_from(TAUGHT[game].OPTIONS, from_text(query("rules")))
        rules_for(game, players, rules)
        chance = read_flick_chance(query("flick") or FLICK_CHANCE)
        return replace(cls.first(game, words, seed, players), rules=rules, flick_chance=chance)

    @property
    def parameters(self) -> dict[str, str | None]:
        """What an address says of the table and its rules. What is as usual is None."""
        return {
            "players": None if len(self.seats) == 2 else str(len(self.seats)),
            "rules": as_text(changed_texts(TAUGHT[self.game].OPTIONS, self.options)) or None,
            "flick": None if self.flick_chance == FLICK_CHANCE else str(self.flick_chance),
        }

    @classmethod
    def of(cls, record: Record) -> "Settings":
        """What a record says of itself. Where it says nothing that we can use, people play it, with a new seed."""
        seed, seats = read_seed(record.extra.get("seed")), record.extra.get("seats")
        if not isinstance(seats, list) or len(seats) != len(record.players):
            seats = [PERSON] * len(record.players)
        chance = FLICK_CHANCE
        with suppress(BadInput):
            chance = read_flick_chance(record.extra.get("flick_chance", chance))
        known = tuple(_seat(record.game, seat) for seat in seats)
        return cls(record.game, record.players, known, new_seed() if seed is None else seed, record.rules, chance)

    def written_in(self, record: Record) -> Record:
        extra = {"seed": self.seed, "seats": list(self.seats)}
        if self.flick_chance != FLICK_CHANCE:
            extra["flick_chance"] = str(self.flick_chance)
        return replace(record, extra={**record.extra, **extra})

    def deal(self) -> Record:
        """A new game, in which the bots have made any choice that comes before the first move."""
        record = self.written_in(deal(self.game, self.names, self.rules, self.seed))
        rules = rules_for(self.game, len(self.names), self.rules)
        return replace(record, setup=TAUGHT[self.game].arranged(record.setup, rules, self.seats))

    @property
    def options(self) -> dict[str, Any]:
        """Every option in force, the defaults too."""
        return dict(rules_for(self.game, len(self.names), self.rules)._asdict())

    @property
    def people(self) -> list[int]:
        return [seat for seat, who in enumerate(self.seats, 1) if who == PERSON]


def replay_as_played(record: Record) -> list[Moment]:
    """`replay`, with the chance of a flick that the record names."""
    return replay_assuming(record, Settings.of(record).flick_chance)


def changed_options(record: Record, words: Words) -> list[str]:
    """The options of a record that are not the usual ones, in words."""
    return describe(TAUGHT[record.game].OPTIONS, Settings.of(record).options, words)


def _seat(game: str, name: object) -> str:
    if name == OWN_BOT:
        return OWN_BOT
    try:
        bot(game, str(name))
    except BadInput:
        return PERSON
    return str(name).strip().lower()


def new_seed() -> int:
    return SystemRandom().randrange(_SEEDS)


def read_seed(value: object) -> int | None:
    """A whole number, or None if the value is anything else."""
    return int(str(value)) if re.fullmatch(r"\s*-?[0-9]{1,20}\s*", str(value)) else None


def seat_label(seat: str, words: Words, kind: str = "tag") -> str:
    """What to call whoever is in a seat: a short `tag`, or its rung on the `ladder`."""
    name, _, flips = seat.partition("-")
    return words(f"play.{kind}.{name}", n=flips)
