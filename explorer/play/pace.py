"""When the next move of a play page makes itself."""

import time

BOT_MS, ROUTINE_MS, READING_MS = 1400, 700, 4000


class Pace:
    """A move's time is set when its position is first shown, so that no press can put it off."""

    def __init__(self) -> None:
        self._position: object = None
        self._due = 0.0

    def wait(self, position: object, pause_ms: int | None) -> int | None:
        """Milliseconds until the move at this position. With no `pause_ms` it waits for a person."""
        if pause_ms is None:
            self._position = None
            return None
        if position is not self._position:
            self._position, self._due = position, time.monotonic() + pause_ms / 1000
            return pause_ms
        return max(1, round(1000 * (self._due - time.monotonic())))
