"""The HTML page of a screen that runs in the browser."""

import json
from collections.abc import Mapping

from markupsafe import Markup

from birdtable.apps.site.engine import Engine
from birdtable.apps.site.screens import SCREENS
from birdtable.explorer.ui.host import board_script, shell
from birdtable.explorer.ui.html import render, scripts
from birdtable.explorer.ui.words import Words

STILL_QUERY = {"seed": "1"}
"""The address that the still picture is drawn for, so that every build draws the same."""


def screen_page(route: str, words: Words, engine: Engine, targets: Mapping[str, str]) -> str:
    """`targets` is for the links that the screen draws as it runs: see `links.relinked`."""
    screen = SCREENS[route].make(words, lambda name: STILL_QUERY.get(name, ""))
    screen.open({})
    scene = screen.scene()
    for_script = {
        "route": route,
        "lang": words.lang,
        "targets": targets,
        "parcels": {name: path for name, (path, _) in engine.parcels.items()},
        "snapshot": engine.snapshot_path,
        "still": scene.still(),
        "hasCharts": bool(scene.figures),
        "storage": screen.storage,
        "shell": shell(screen.styles),
        "board": board_script(screen.scripts),
        "worker": scripts("apps/site/unzip", "apps/site/worker"),
    }
    page = Markup(json.dumps(for_script, ensure_ascii=False).replace("</", r"<\/").replace("<!--", r"\u003c!--"))
    size = sum(len(data) for _, data in engine.parcels.values())
    return render("apps/site/screen", words, route=route, title=words(SCREENS[route].title), page=page, size=size)
