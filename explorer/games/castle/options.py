"""The options of the Angry Birds Card Game, as the pages offer them."""

from birdtable.core import castle
from birdtable.core.castle.cards import DECK, DIE
from birdtable.core.castle.setup import MOST_OF_A_CARD
from birdtable.core.castle.state import ENGLISH_RULES
from birdtable.explorer.games.option import Option

_USUAL = castle.Rules()
OPTIONS = (
    *(Option(key, values[0], values) for key, values in castle.OPTIONS.items()),
    *(Option(key, getattr(_USUAL, key), numbers) for key, numbers in castle.HOUSE_NUMBERS.items()),
    Option("die", DIE, DIE, labels="game.die"),
    Option("deck", DECK, range(MOST_OF_A_CARD + 1), labels="game.card"),
)
PRESETS = {"english": ENGLISH_RULES}
