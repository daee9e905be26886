"""The play page of each game."""

from birdtable.explorer.play.castle import CastlePlay
from birdtable.explorer.play.screen import Play
from birdtable.explorer.play.wire import WirePlay
from birdtable.explorer.ui.scene import Query
from birdtable.explorer.ui.words import Words

PLAY: dict[str, type[Play]] = {screen.game: screen for screen in (WirePlay, CastlePlay)}


def play(game: str, words: Words, query: Query) -> Play:
    return PLAY[game](words, query)
