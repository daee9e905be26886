"""The base class of our widgets."""

import threading
import weakref
from functools import cached_property
from typing import Any

import anywidget
import marimo as mo

_session = threading.local()


class Widget(anywidget.AnyWidget):
    """A widget that closes when its session ends, so that its memory is freed.

    It also displays itself, since marimo's own way would put it in a cache of elements that is never emptied.
    """

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        alive = vars(_session).setdefault("alive", threading.Event())  # goes when the session's thread ends
        for widget in (self, self.layout):
            weakref.finalize(alive, widget.close).atexit = False

    @cached_property
    def _element(self) -> mo.ui.anywidget:
        return mo.ui.anywidget(self)

    def _display_(self) -> mo.Html:
        return mo.Html(self._element.text)
