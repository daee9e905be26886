"""The HTML page of a screen that runs in the browser."""

from collections.abc import Mapping

from markupsafe import Markup

from birdtable.apps.site.engine import Engine, worker_script
from birdtable.explorer.ui.host import board_script, shell
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.pages import Page
from birdtable.explorer.ui.stored import Stored
from birdtable.explorer.ui.words import Words

STILL_QUERY = {"seed": "1"}
"""The address that the still picture is drawn for, so that every build draws the same."""


def screen_page(page: Page, words: Words, engine: Engine, targets: Mapping[str, str]) -> str:
    """`targets` is for the links that the screen draws as it runs: see `links.relinked`."""
    screen = page.make_screen(words, lambda name: STILL_QUERY.get(name, ""))
    screen.open(Stored())
    scene = screen.scene()
    for_script = {
        "route": page.route,
        "lang": words.lang,
        "targets": targets,
        "parcels": {name: path for name, (path, _) in engine.parcels.items()},
        **({"numpy": engine.numpy[0]} if page.uses_numpy and engine.numpy else {}),
        "snapshot": engine.snapshot_path,
        "still": scene.still(),
        "hasCharts": bool(scene.figures),
        "storage": screen.storage,
        "shell": shell(screen.styles),
        "worker": worker_script(),
        "files": {name: path for name, (path, _) in engine.plain_scripts.items()},
    }
    size = sum(len(parcel) for _, parcel in engine.parcels.values())
    values = {"page": for_script, "board": Markup(board_script(screen.scripts)), "size": size}
    return render("apps/site/screen", words, route=page.route, title=page.full_title(words), **values)
