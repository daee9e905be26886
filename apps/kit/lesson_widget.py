"""A lesson in a running notebook: the same page as everywhere, or one stage of it, in a widget."""

import json
from typing import Any

import traitlets
from markupsafe import Markup

from birdtable.apps.kit.vega import vega_bundle
from birdtable.apps.kit.widget import Widget
from birdtable.explorer.lessons.page import Home, look, page_data, runtime
from birdtable.explorer.lessons.script import Script
from birdtable.explorer.ui.host import shell
from birdtable.explorer.ui.html import scripts


class LessonWidget(Widget):
    _esm = f"{runtime()}\n{scripts('apps/kit/lesson_widget')}"
    shell = traitlets.Unicode().tag(sync=True)
    lesson = traitlets.Unicode().tag(sync=True)

    def __init__(self, script: Script, only: str = "") -> None:
        super().__init__(shell=shell(()) + str(Markup("<style>{}</style>").format(look(script))))
        self._only = only
        self.show(script)
        self.on_msg(self._send_vega)

    def show(self, script: Script) -> None:
        self.lesson = json.dumps(page_data(script, Home(has_notes=True), self._only))

    def _send_vega(self, *_: Any) -> None:
        self.send({"vega": vega_bundle()})
