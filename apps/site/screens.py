"""The pages that run in the browser. A screen joins the static site with one line in `SCREENS`.

The site ships this module and all that it imports. A screen may need Jinja, MarkupSafe and Babel, and no other library.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from birdtable.explorer.memory.screen import Experiment
from birdtable.explorer.play.castle import CastlePlay
from birdtable.explorer.play.my_games import MyGames
from birdtable.explorer.play.wire import WirePlay
from birdtable.explorer.practice.screen import Practice
from birdtable.explorer.table.editor import Editor
from birdtable.explorer.table.screen import RealTable
from birdtable.explorer.ui.scene import Query, Screen
from birdtable.explorer.ui.words import Words


class ScreenPage(NamedTuple):
    title: str  # the key of a message
    make: Callable[[Words, Query], Screen]


SCREENS = {
    "/wire/play": ScreenPage("game.wire", WirePlay.from_address),
    "/castle/play": ScreenPage("game.castle", CastlePlay.from_address),
    "/games": ScreenPage("games.title", MyGames.from_address),
    "/practice": ScreenPage("practice.title", Practice),
    "/wire/table": ScreenPage("table.title", partial(RealTable, "wire")),
    "/castle/table": ScreenPage("table.title", partial(RealTable, "castle")),
    "/wire/edit": ScreenPage("table.editor.title", partial(Editor, "wire")),
    "/castle/edit": ScreenPage("table.editor.title", partial(Editor, "castle")),
    "/memory": ScreenPage("memory.title", Experiment),
}
