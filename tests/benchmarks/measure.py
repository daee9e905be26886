"""What the benchmarks share."""

import time
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: float
    unit: str = ""
    at_least: float | None = None
    under: float | None = None

    @property
    def holds(self):
        return (self.at_least is None or self.value >= self.at_least) and (
            self.under is None or self.value < self.under
        )

    def __str__(self):
        number = f"{self.value:,.{0 if self.value >= 100 else 1 if self.value >= 10 else 2}f}"
        line = f"{self.what:<60}{number:>10} {self.unit:<8}"
        if self.at_least is None and self.under is None:
            return line.rstrip()
        target = f"at least {self.at_least:g}" if self.under is None else f"under {self.under:g}"
        return f"{line}{target}: {'holds' if self.holds else 'MISSED'}"


def cpu_seconds(work):
    started = time.process_time()
    work()
    return time.process_time() - started


def side_by_side(*works, rounds=5):
    """Each one's least CPU time. They take turns, so that a busy spell falls on all alike."""
    return [min(times) for times in zip(*([cpu_seconds(work) for work in works] for _ in range(rounds)), strict=True)]
