"""The options of What's Up, as the pages offer them."""

from birdtable.core import wire
from birdtable.explorer.games.option import Option

_USUAL = wire.Rules()
OPTIONS = (
    *(Option(key, values[0], values) for key, values in wire.OPTIONS.items()),
    Option("stall", _USUAL.stall, wire.HOUSE_NUMBERS["stall"], rule="W14"),
    Option("flocks", _USUAL.flocks, wire.HOUSE_NUMBERS["flocks"], rule="W12"),
)
PRESETS: dict[str, dict[str, str]] = {}
