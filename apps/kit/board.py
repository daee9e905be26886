"""The one widget that shows a `Scene`. It carries messages between board.js and a `Host`."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import marimo as mo
import traitlets

from birdtable.apps.kit.vega import vega_bundle
from birdtable.apps.kit.widget import Widget
from birdtable.explorer.ui.host import Host, Reply, board_script, shell
from birdtable.explorer.ui.scene import Scene, Screen

T = TypeVar("T")


class Board(Widget):
    """Runs a screen; or with none, shows whatever scene a cell gives to `show`.

    Make it in a cell that reads no changing state. `styles` and `scripts` are for a board with no screen.
    """

    shell = traitlets.Unicode().tag(sync=True)
    storage = traitlets.Unicode().tag(sync=True)
    still = traitlets.Unicode().tag(sync=True)  # the scene with its charts drawn in, for marimo's HTML export

    def __init__(self, screen: Screen | None = None, styles: Sequence[str] = (), scripts: Sequence[str] = ()) -> None:
        if screen:
            styles, scripts = screen.styles, screen.scripts
        self._esm = board_script(["apps/marimo_internals/page", *scripts])
        super().__init__(shell=shell(styles), storage=screen.storage if screen else "")
        self._host = Host(screen)
        self._watchers: list[Callable[[], None]] = []
        self.on_msg(self._receive)
        meta = mo.app_meta()
        self._may_be_exported = meta.mode == "edit" and meta.request is None
        if self._may_be_exported:
            self.show()

    def show(self, scene: Scene | None = None) -> None:
        """Show a scene, or the screen as it now stands."""
        if reply := self._host.show(scene):
            self._deliver(reply)
        elif self._may_be_exported:
            self.still = str(self._host.scene.still())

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
        else:
            self._deliver(self._host.receive(message))

    def _deliver(self, reply: Reply) -> None:
        self.send(reply)
        for watcher in self._watchers:
            watcher()
