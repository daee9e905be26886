"""Where the games are played: in a process of their own, or in a browser, which has none, between presses.

On a thread they would hold Python's lock, and every press on every page would wait for it.
"""

import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from threading import Condition, Thread
from time import monotonic
from typing import Any

from birdtable.core import BadInput
from birdtable.explorer.what_if.child import Child
from birdtable.explorer.what_if.series import load_batch_engines
from birdtable.explorer.what_if.study import Study, study_of

FRAME, TICK_GAP, LONGEST_PAUSE = 0.05, 0.025, 1.0
"""In seconds: between one page's pictures, between any two pages' pictures, and the most that a page waits for one."""
STILL_WANTED = 0.5
"""A study goes on for so many seconds after its page should have asked again."""


class BetweenPresses:
    """Plays a slice whenever a page asks."""

    def start(self) -> None:
        load_batch_engines()

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        return function(*arguments)

    def keep_playing(self, study: Study) -> float:
        """Returns the seconds until the page should ask again."""
        if study.is_over:
            return FRAME
        study.advance(self.call)
        return 0


class InBackground:
    """A thread hands the child process one job at a time: a `call` first, else a slice of the youngest study."""

    def __init__(self) -> None:
        self._changed = Condition()
        self._calls: list[tuple[Future[Any], tuple[Any, ...]]] = []
        self._wanted_until: dict[Study, float] = {}
        self._last_tick = 0.0  # the latest moment at which some page has been told to ask again
        self._thread: Thread | None = None
        self.child = Child()

    def start(self) -> None:
        with self._changed:
            if not self._thread:
                self._thread = Thread(target=self._work, name="what-if", daemon=True)
                self._thread.start()

    def call(self, *job: Any) -> Any:
        """The result of a function, given with its arguments. It waits for no more than the slice under way."""
        self.start()
        with self._changed:
            self._calls.append((result := Future[Any](), job))
            self._changed.notify()
        return result.result()

    def keep_playing(self, study: Study) -> float:
        """Returns at once, with the seconds until the page should ask again. The more pages, the longer."""
        self.start()
        with self._changed:
            now = monotonic()
            self._last_tick = min(max(now + FRAME, self._last_tick + TICK_GAP), now + LONGEST_PAUSE)
            self._wanted_until[study] = self._last_tick + STILL_WANTED
            self._changed.notify()
            return self._last_tick - now

    def _wanted(self) -> list[Study]:
        now = monotonic()
        self._wanted_until = {each: end for each, end in self._wanted_until.items() if end > now and not each.is_over}
        return list(self._wanted_until)

    def _work(self) -> None:
        with suppress(BadInput):
            self._in_child(load_batch_engines)
        while True:
            with self._changed:
                while not (wanted := self._wanted()) and not self._calls:
                    self._changed.wait()
                call = self._calls.pop(0) if self._calls else None
            if call is None:
                min(wanted, key=lambda study: study.slices).advance(self._in_child)
                continue
            result, job = call
            try:
                result.set_result(self._in_child(*job))
            except BadInput as error:
                result.set_exception(error)

    def _in_child(self, *job: Any) -> Any:
        try:
            return self.child.call(*job)
        except ChildProcessError:
            study_of.cache_clear()  # so that a reload tries again
            raise BadInput("whatif.stopped") from None


runner = BetweenPresses() if sys.platform == "emscripten" else InBackground()
