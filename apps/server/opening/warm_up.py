"""Does ahead of time what would slow the first visit, while the reader is still on the home page."""

from birdtable.apps.marimo_internals.page import first_files
from birdtable.apps.server.assets import MARIMO_URL, VEGA_URL, packed
from birdtable.apps.server.opening.picture import first_scene
from birdtable.explorer.ui.words import Words


def warm_up() -> None:
    """Loads the charts' libraries, and compresses the files that every live page asks for."""
    first_scene("/wire/play", Words(), lambda name: "")
    packed(VEGA_URL)
    for name in first_files():
        packed(f"{MARIMO_URL}/{name}")
