"""The one widget that shows a `Screen`. It carries messages between board.js and a `Host`."""

from collections.abc import Callable
from typing import Any, TypeVar

import marimo as mo
import traitlets

from birdtable.apps.kit.vega import vega_bundle
from birdtable.apps.kit.widget import Widget
from birdtable.explorer.ui.host import Host, board_script, shell
from birdtable.explorer.ui.scene import Screen

T = TypeVar("T")


class Board(Widget):
    """Runs a screen. Make it in a cell that reads no changing state."""

    shell = traitlets.Unicode().tag(sync=True)
    storage = traitlets.Unicode().tag(sync=True)
    still = traitlets.Unicode().tag(sync=True)  # the scene with its charts drawn in, for marimo's HTML export

    def __init__(self, screen: Screen) -> None:
        self._esm = board_script(["apps/marimo_internals/page", *screen.scripts])
        super().__init__(shell=shell(screen.styles), storage=screen.storage)
        self._host = Host(screen)
        self._watchers: list[Callable[[], None]] = []
        self.on_msg(self._receive)
        meta = mo.app_meta()
        if meta.mode == "edit" and meta.request is None:  # as when marimo exports the notebook
            self.still = str(screen.scene().still())

    def watch(self, read: Callable[[], T], changed: Callable[[T], object]) -> None:
        """After each scene that changes `read()`, pass the new value on: to a setter of `mo.state`, say."""
        last = read()

        def compare() -> None:
            nonlocal last
            if (now := read()) != last:
                changed(last := now)

        self._watchers.append(compare)

    def _receive(self, _: object, message: dict[str, Any], buffers: object) -> None:
        if message["act"] == "vega":
            self.send({"vega": vega_bundle()})
            return
        self.send(self._host.receive(message))
        for watcher in self._watchers:
            watcher()
