"""The play page of each game."""

from birdtable.explorer.play.castle import CastlePlay
from birdtable.explorer.play.screen import Play
from birdtable.explorer.play.wire import WirePlay

PLAY: dict[str, type[Play]] = {screen.game: screen for screen in (WirePlay, CastlePlay)}
"""Make one with `PLAY[game].from_address(words, query)`."""
