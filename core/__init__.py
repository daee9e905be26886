"""The engine of both games. The names below are its whole public interface: see docs/library.md."""

from birdtable.core.engine import Bot, choices, legal, observe, outcomes, step
from birdtable.core.game import BadInput, Event, Refusal
from birdtable.core.record import Moment, Record, deal, play, position, replay
from birdtable.core.storage import dumps, load, loads

__all__ = [
    "BadInput", "Bot", "Event", "Moment", "Record", "Refusal",
    "choices", "deal", "dumps", "legal", "load", "loads", "observe", "outcomes", "play", "position", "replay", "step",
]  # fmt: skip
