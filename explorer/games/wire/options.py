"""The options of What's Up, as the pages offer them."""

from birdtable.core import wire
from birdtable.explorer.games.option import Option

_USUAL = wire.Rules()
OPTIONS = (
    *(Option(key, values[0], values) for key, values in wire.OPTIONS.items()),
    *(Option(key, getattr(_USUAL, key), numbers) for key, numbers in wire.HOUSE_NUMBERS.items()),
)
PRESETS: dict[str, dict[str, str]] = {}
