"""The engine of both games. The names below are its whole public interface: see docs/library.md."""

from birdtable.core.analysis import odds, review
from birdtable.core.bots import bot
from birdtable.core.engine import choices, legal, observe, outcomes, step
from birdtable.core.evaluation import evaluate
from birdtable.core.game import WAIT, BadInput, Bot, Event, Moment, Refusal
from birdtable.core.record import Record, as_position, deal, deal_unknown, play, position, replay
from birdtable.core.simulation import simulate
from birdtable.core.storage import dumps, load, loads

__all__ = [
    "WAIT", "BadInput", "Bot", "Event", "Moment", "Record", "Refusal",
    "as_position", "bot", "choices", "deal", "deal_unknown", "dumps", "evaluate", "legal", "load", "loads",
    "observe", "odds", "outcomes", "play", "position", "replay", "review", "simulate", "step",
]  # fmt: skip
