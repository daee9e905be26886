"""Runs a screen for board.js: takes the script's messages, and gives the replies that it draws.

Whatever carries the messages, a marimo widget or a worker in the browser, needs nothing more of a screen than this.
"""

import sys
import traceback
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from typing import Any

from markupsafe import Markup

from birdtable.explorer.ui import html
from birdtable.explorer.ui.drawings import sprite
from birdtable.explorer.ui.figure import Drawing
from birdtable.explorer.ui.scene import Download, Scene, Screen
from birdtable.explorer.ui.table import to_csv

Reply = dict[str, Any]
FOLLOWER_PATIENCE = 4
"""A tab that only follows another waits this many times as long before it moves a bot, so that the other is first."""


def shell(styles: Sequence[str]) -> str:
    """What a shadow root needs before it can show our markup: the styles and the art."""
    return str(Markup("<style>{}</style>{}").format(html.styles(*styles), sprite()))


def board_script(scripts: Sequence[str]) -> str:
    """The board's JavaScript module. Each of `scripts` adds a function of the stage to `behaviours`."""
    parts = (f"ui/{name}" for name in ("storage", "drafts", "address", "charts", "saving", "board"))
    joined = html.scripts("ui/morph", "ui/presses", *scripts, *parts)
    return f"const behaviours = [];\n{joined}"


class Host:
    """Runs a screen; or with none, shows whatever scene is given to `show`.

    `spec_of` gives a drawing's Vega-Lite spec. Where there is no altair, pass one that looks it up by its name.
    """

    def __init__(self, screen: Screen | None = None, spec_of: Callable[[Drawing], Any] = attrgetter("spec")) -> None:
        self.screen, self.scene, self._spec_of = screen, Scene(Markup()), spec_of
        self._revision, self._is_open = 0, False
        self._sent_drawings: dict[str, Drawing] = {}

    def show(self, scene: Scene | None = None) -> Reply | None:
        """The reply that shows a scene, or the screen as it now stands; None until the page has opened."""
        self.scene = scene or (self.screen.scene() if self.screen else self.scene)
        return self._reply(answers=False) if self._is_open else None

    def receive(self, message: Mapping[str, Any]) -> Reply:
        """The reply to a message. A screen that fails is logged and answers with its last scene, so no page hangs."""
        act, download = message["act"], None
        try:
            download = self._answer(act, message)
        except Exception:
            traceback.print_exc(file=sys.__stderr__)
        self._is_open = True
        return self._reply(answers=True, download=download, follows=act == "sync")

    def _answer(self, act: str, message: Mapping[str, Any]) -> Download | None:
        value, download = str(message.get("value", "")), None
        if act == "open":
            self._sent_drawings.clear()
        if act == "csv":
            figures = (figure for figure in self.scene.figures if figure.name == value)
            return next((Download(f"{value}.csv", to_csv(f.cells, f.drawing.words)) for f in figures), None)
        if self.screen:
            if act == "sync" or (act == "open" and not self._is_open):
                self.screen.open(message["stored"])
            elif act != "open" and (message["revision"] == self._revision or not message["isMove"]):
                download = self.screen.act(act, value)
            self.scene = self.screen.scene()
        return download

    def _reply(self, answers: bool, download: Download | None = None, follows: bool = False) -> Reply:
        """A tab that `follows` another's change stores nothing, or the two would answer each other for ever."""
        scene, self._revision = self.scene, self._revision + 1
        unsent = {f.name: f.drawing for f in scene.figures if self._sent_drawings.get(f.name) is not f.drawing}
        self._sent_drawings |= unsent
        return {
            "answers": answers,
            "revision": self._revision,
            "html": str(scene.html),
            "say": scene.say,
            "specs": {name: self._spec_of(drawing) for name, drawing in unsent.items()},
            "rows": {figure.name: figure.rows for figure in scene.figures},
            "store": {} if follows else dict(scene.store),
            "address": dict(scene.address),
            "wait": scene.wait and scene.wait * (FOLLOWER_PATIENCE if follows else 1),
            "download": download and {"name": download.name, "data": b64encode(download.data).decode()},
        }
