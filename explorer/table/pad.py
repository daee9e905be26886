"""What the real-table page asks of each kind of game: the keys that make an entry, and the game drawn."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from birdtable.core import Moment, Record, position, step
from birdtable.core.engine import GAMES
from birdtable.explorer.games.coach import Remark, on_move
from birdtable.explorer.table.log import Log
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.words import Words


class Standing(NamedTuple):
    """How one player stands."""

    score: str
    to_win: str


class Parts(NamedTuple):
    standings: Sequence[Standing]
    ending: str  # how near any other ending is
    board: Markup
    prompt: str
    keys: Markup
    side: Markup
    figures: Sequence[Figure] = ()


class Pad(ABC):
    """It meets `log.Entries`. `picks` are the taps so far of an entry that needs several."""

    SLIPS: Mapping[str, str]
    """What can go wrong at a table that no entry can say, each with the rule that it breaks."""
    keeps_record = True

    def __init__(self, words: Words) -> None:
        self.words = words
        self.picks: list[str] = []

    def first_state(self, start: Record) -> Any:
        return position(start.upto(0))

    def enter(self, state: Any, entry: str) -> Moment:
        return Moment(entry, *step(state, entry))

    def belongs_to_turn(self, state: Any, entry: str) -> bool:
        return False

    @abstractmethod
    def untapped_move(self, state: Any) -> str | None: ...

    @abstractmethod
    def entry_of(self, moment: Moment) -> str | None: ...

    @abstractmethod
    def press(self, act: str, value: str, log: Log) -> str | None:
        """Take a tap, and return the entry if that completes one."""

    @abstractmethod
    def label(self, entry: str, names: Sequence[str]) -> str:
        """An entry in a few words. It may be any text."""

    @abstractmethod
    def parts(self, log: Log, odds: bool) -> Parts: ...

    def remark(self, log: Log) -> Remark:
        """What the coach says of the last legal entry, and of what follows from it with no tap."""
        moments, voice = log.replayed.ahead, self.words.at_table(log.start.players)
        first = len(log.replayed.moments) - 1
        main = on_move(moments, first, voice)
        later = [on_move(moments, number, voice) for number in range(first + 1, len(moments))]
        return main._replace(text=" ".join([main.text, *(remark.text for remark in later if not remark.routine)]))

    def lying(self, log: Log) -> dict[str, Any]:
        """The `setup` of the last position of the log that is not an ending."""
        state = next(moment.state for moment in reversed(log.replayed.ahead) if not moment.state.end)
        return GAMES[state.game].setup_of(state, None)
