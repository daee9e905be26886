"""The options of the Angry Birds Card Game, as the pages offer them."""

from birdtable.core import castle
from birdtable.core.castle.cards import CASTLE_SIZE, DECK, DIE
from birdtable.core.castle.setup import MOST_OF_A_CARD
from birdtable.core.castle.state import ENGLISH_RULES
from birdtable.explorer.games.option import Option

OPTIONS = (
    *(Option(key, values[0], values) for key, values in castle.OPTIONS.items()),
    Option("size", CASTLE_SIZE, castle.HOUSE_NUMBERS["size"], rule="C4"),
    Option("die", DIE, DIE, labels="game.die", rule="C3"),
    Option("deck", DECK, range(MOST_OF_A_CARD + 1), labels="game.card", rule="C2"),
)
PRESETS = {"english": ENGLISH_RULES}
