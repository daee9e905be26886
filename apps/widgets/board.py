"""The one widget that shows a `Scene`: real buttons, standing charts, and the browser's storage."""

import sys
import traceback
from base64 import b64encode
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import traitlets
from markupsafe import Markup

from birdtable.apps.widgets.vega import vega_bundle
from birdtable.apps.widgets.widget import Widget, shell, source
from birdtable.explorer.charts.figure import Drawing
from birdtable.explorer.scene import Download, Scene, Screen
from birdtable.explorer.spreadsheet import to_csv
from birdtable.explorer.views import html

T = TypeVar("T")


class Board(Widget):
    """Runs a screen; or with none, shows whatever scene a cell gives to `show`.

    Make it in a cell that reads no changing state. `styles` and `scripts` name files of `explorer/views/`;
    each script adds a function of the stage to `behaviours`.
    """

    shell = traitlets.Unicode().tag(sync=True)
    storage = traitlets.Unicode().tag(sync=True)

    def __init__(self, screen: Screen | None = None, styles: Sequence[str] = (), scripts: Sequence[str] = ()) -> None:
        ours = source("storage.js", "charts.js", "board.js")
        self._esm = f"const behaviours = [];\n{html.scripts('morph', 'presses', *scripts)}\n{ours}"
        super().__init__(shell=shell(styles), storage=screen.storage if screen else "")
        self._screen, self._scene, self._revision, self._opened = screen, Scene(Markup()), 0, False
        self._drawings: dict[str, Drawing] = {}
        self._watchers: list[Callable[[], None]] = []
        self.on_msg(self._receive)

    def show(self, scene: Scene | None = None, reveal: bool = False) -> None:
        """Show a scene, or the screen as it now stands. To `reveal` it is to scroll there."""
        self._scene = scene or (self._screen.scene() if self._screen else self._scene)
        if self._opened:
            self._reply(answers=False, reveal=reveal)

    def watch(self, read: Callable[[], T], changed: Callable[[T], object]) -> None:
        """After each scene that changes `read()`, pass the new value on: to a setter of `mo.state`, say."""
        last = read()

        def compare() -> None:
            nonlocal last
            if (now := read()) != last:
                changed(last := now)

        self._watchers.append(compare)

    def _receive(self, _: object, message: dict[str, Any], buffers: object) -> None:
        act, download = message["act"], None
        if act == "vega":
            self.send({"vega": vega_bundle()})
            return
        try:
            download = self._answer(act, message)
        except Exception:  # ipywidgets would swallow it, and the page would wait for an answer for ever
            traceback.print_exc(file=sys.__stderr__)
        self._opened = True
        self._reply(answers=True, download=download, follows=act == "sync")

    def _answer(self, act: str, message: dict[str, Any]) -> Download | None:
        value, download = str(message.get("value", "")), None
        if act == "open":
            self._drawings.clear()
        if act == "csv":
            figures = (figure for figure in self._scene.figures if figure.name == value)
            return next((Download(f"{value}.csv", to_csv(f.table, f.drawing.words)) for f in figures), None)
        if self._screen:
            if act == "sync" or (act == "open" and not self._opened):
                self._screen.open(message["stored"])
            elif act != "open" and (message["revision"] == self._revision or not message["isMove"]):
                download = self._screen.act(act, value)
            self._scene = self._screen.scene()
        return download

    def _reply(
        self, answers: bool, download: Download | None = None, follows: bool = False, reveal: bool = False
    ) -> None:
        """A tab that `follows` another stores nothing and lets that one move the bots, or they would never settle."""
        scene, self._revision = self._scene, self._revision + 1
        fresh = {f.name: f.drawing for f in scene.figures if self._drawings.get(f.name) is not f.drawing}
        self._drawings |= fresh
        self.send(
            {
                "answers": answers,
                "reveal": reveal,
                "revision": self._revision,
                "html": str(scene.html),
                "say": scene.say,
                "specs": {name: drawing.spec for name, drawing in fresh.items()},
                "rows": {figure.name: figure.rows for figure in scene.figures},
                "store": {} if follows else dict(scene.store),
                "address": dict(scene.address),
                "wait": scene.wait and scene.wait * (4 if follows else 1),
                "download": download and {"name": download.name, "data": b64encode(download.data).decode()},
            }
        )
        for watcher in self._watchers:
            watcher()
