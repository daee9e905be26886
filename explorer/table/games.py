"""What the real-table page and the editor use for each game."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from birdtable.core.castle.cards import BIRDS
from birdtable.core.wire.cards import COLOURS
from birdtable.explorer.table.castle.layout import CastleLayout
from birdtable.explorer.table.castle.pad import CastlePad, castle_figures, odds_table
from birdtable.explorer.table.layout import Layout
from birdtable.explorer.table.pad import Pad
from birdtable.explorer.table.wire.layout import WireLayout
from birdtable.explorer.table.wire.pad import WirePad, best_flips, wire_figures
from birdtable.explorer.table.wire.score import ScorePad
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.words import Words


class TableGame(NamedTuple):
    layout: type[Layout]
    pad: type[Pad]
    score_pad: type[Pad] | None  # for a game whose score can be kept without its cards
    tell_odds: Callable[[Any, Sequence[str], Words], str | Markup]  # of a view
    position_figures: Callable[[Any, Words], Sequence[Figure]]  # of a view
    scripts: tuple[str, ...]
    pictures: Sequence[str]  # the art on its first page


TABLE_GAMES = {
    "wire": TableGame(
        WireLayout, WirePad, ScorePad, best_flips, wire_figures, ("games/wire/pointing", "table/focus"), tuple(COLOURS)
    ),
    "castle": TableGame(CastleLayout, CastlePad, None, odds_table, castle_figures, ("table/focus",), (*BIRDS, "king")),
}


def styles_of(game: str) -> tuple[str, ...]:
    return "ui/cards", f"games/{game}/board", "games/coach", "games/option", "ui/fields", "table/page", "table/keys"
