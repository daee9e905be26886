"""Does ahead of time what would slow the first visit, while the reader is still on the home page."""

from birdtable.apps.kit.shipped import shipped_script
from birdtable.apps.marimo_internals.page import first_files
from birdtable.apps.server.assets import MARIMO_URL, VEGA_URL, packed
from birdtable.apps.server.opening.explorations import PICTURES, drawn
from birdtable.explorer.ui.words import Words


def warm_up() -> None:
    """Compresses the files that live pages ask for, and draws the explorations, which loads the charts' libraries."""
    packed(VEGA_URL)
    shipped_script(1, Words())
    for name in first_files():
        packed(f"{MARIMO_URL}/{name}")
    for route in PICTURES:
        drawn(route)
