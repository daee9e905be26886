"""What runs in the browser's worker: a page's screen behind a `Host`. worker.js passes JSON in and out."""

import json
import random
from collections.abc import Callable
from pathlib import Path

from birdtable.apps.site.links import relinked
from birdtable.explorer.ui.figure import SPECS_AHEAD
from birdtable.explorer.ui.host import Host
from birdtable.explorer.ui.pages import ENGINE, PAGES, pages_on_site
from birdtable.explorer.ui.words import Words
from birdtable.explorer.what_if.series import load_batch_engines

SCREEN_MODULES = sorted({page.code.__module__ for page in pages_on_site(ENGINE)})
"""The engine holds these and all that they import. Naming them imports them, so a snapshot of memory has them too."""


def specs_file(lang: str) -> Path:
    """Where the build puts the charts' Vega-Lite specs, by the names of their drawings."""
    return Path(__file__).with_name(f"specs-{lang}.json")


def start(page_json: str) -> Callable[[str], str]:
    """Make a page's screen, and return the function that answers each of the board script's messages."""
    random.seed()  # a start from a snapshot would otherwise draw the same numbers each time
    load_batch_engines()  # if the page has brought numpy: now, since later a press would wait for it
    page = json.loads(page_json)
    SPECS_AHEAD[page["lang"]] = json.loads(specs_file(page["lang"]).read_bytes())
    screen = PAGES[page["route"]].make_screen(Words(page["lang"]), lambda name: page["query"].get(name, ""))
    host = Host(screen)

    def answer(message_json: str) -> str:
        reply = host.receive(json.loads(message_json))
        if "html" in reply:
            reply["html"] = relinked(reply["html"], page["targets"])
        return json.dumps(reply)

    return answer
