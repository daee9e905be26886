"""How often anyone may ask."""

import time
from collections.abc import Callable

_MOST_ASKERS = 10_000


class Allowance:
    """A token bucket for each asker: `burst` requests at once, and `rate` more each second."""

    def __init__(self, rate: float, burst: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.rate, self.burst, self.clock = rate, burst, clock
        self._buckets: dict[str, tuple[float, float]] = {}  # tokens and when; the asker seen longest ago is first

    def allows(self, asker: str) -> bool:
        now = self.clock()
        tokens, then = self._buckets.pop(asker, (self.burst, now))
        tokens = min(self.burst, tokens + (now - then) * self.rate)
        self._buckets[asker] = tokens - (tokens >= 1), now
        if len(self._buckets) > _MOST_ASKERS:
            del self._buckets[next(iter(self._buckets))]
        return tokens >= 1
