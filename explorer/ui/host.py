"""Runs a screen for board.js: takes the script's messages, and gives the replies that it draws.

Whatever carries the messages, a marimo widget or a worker in the browser, needs nothing more of a screen than this.
"""

import sys
import traceback
from base64 import b64encode
from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup

from birdtable.explorer.ui import html
from birdtable.explorer.ui.drawings import sprite
from birdtable.explorer.ui.figure import Drawing
from birdtable.explorer.ui.scene import Download, Scene, Screen
from birdtable.explorer.ui.stored import Latest, Stored, Want
from birdtable.explorer.ui.table import to_csv

Reply = dict[str, Any]
FOLLOWER_PATIENCE = 4
"""A tab that only follows another waits this many times as long before it moves a bot, so that the other is first."""


def shell(styles: Sequence[str]) -> str:
    """What a shadow root needs before it can show our markup: the styles and the art."""
    return str(Markup("<style>{}</style>{}").format(html.styles(*styles), sprite()))


def board_script(scripts: Sequence[str]) -> str:
    """The board's JavaScript module. Each of `scripts` adds a function of the stage to `behaviours`."""
    parts = (f"ui/{name}" for name in ("drafts", "address", "charts", "saving", "board"))
    joined = html.scripts("ui/morph", "ui/presses", "ui/storage", *scripts, *parts)
    return f"const behaviours = [];\n{joined}"


class Host:
    def __init__(self, screen: Screen) -> None:
        self.screen, self.scene = screen, Scene(Markup())
        self._revision = 0
        self._sent_drawings: dict[str, Drawing] = {}
        self._stored, self._wants = Stored(), list[Want]()
        self._has_news = True  # whether the screen has yet to `open` what is stored
        self._follows = False  # whether the news is another tab's change

    def receive(self, message: Mapping[str, Any]) -> Reply:
        """The reply to a message. It has no `html` if the browser must first answer its `wants`, by the act `stored`.

        A screen that fails is logged and answers with its last scene, so no page hangs.
        """
        download = None
        try:
            download = self._answer(message)
            if not self._draw():
                return self._reply(download)
        except Exception:
            traceback.print_exc(file=sys.__stderr__)
        return self._reply(download) | self._picture()

    def _answer(self, message: Mapping[str, Any]) -> Download | None:
        act = message["act"]
        value = str(message.get("value", "")).encode(errors="replace").decode()  # a browser can send half a character
        if act != "stored":
            self._follows = act == "sync"
        if act == "open":
            self._sent_drawings.clear()
        elif act in ("stored", "sync"):
            self._stored.replace(message["texts"], dict(zip(self._wants, message["unsent"], strict=True)))
            self._has_news = True
        elif act == "csv":
            figures = (figure for figure in self.scene.figures if figure.name == value)
            return next((Download(f"{value}.csv", to_csv(f.cells, f.drawing.words)) for f in figures), None)
        elif message["revision"] == self._revision or not message["isMove"]:
            return self.screen.act(act, value)
        return None

    def _draw(self) -> bool:
        """False if the screen first wants something more of the browser."""
        if self._has_news and self._has_all():
            self._has_news = False
            self.screen.open(self._stored)
        if not self._has_all():
            return False
        self.scene = self.screen.scene()
        return True

    def _has_all(self) -> bool:
        self._wants = list(dict.fromkeys(self.screen.wants(self._stored)))
        return self._stored.has_all(self._wants)

    def _reply(self, download: Download | None) -> Reply:
        """A reply without its markup. A tab that follows another's change stores nothing, or the two would loop."""
        return {
            "store": {} if self._follows else self._stored.take_changes(),
            "wants": [want._asdict() if isinstance(want, Latest) else want for want in self._wants],
            "download": download and {"name": download.name, "data": b64encode(download.data).decode()},
        }

    def _picture(self) -> Reply:
        scene, self._revision = self.scene, self._revision + 1
        unsent = {f.name: f.drawing for f in scene.figures if self._sent_drawings.get(f.name) is not f.drawing}
        self._sent_drawings |= unsent
        return {
            "revision": self._revision,
            "html": str(scene.html),
            "say": scene.say,
            "specs": {name: drawing.spec for name, drawing in unsent.items()},
            "rows": {figure.name: figure.rows for figure in scene.figures},
            "address": dict(scene.address),
            "wait": scene.wait and scene.wait * (FOLLOWER_PATIENCE if self._follows else 1),
        }
