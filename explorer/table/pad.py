"""What the real-table page asks of each kind of game: the keys that make an entry, its moves, and the game drawn.

An entry is a move that a person taps in. The moves that need no tap, such as `end` or `draw ?`, are worked out anew
after every change, so mending a miss into a hit also takes back its draw.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from birdtable.core import BadInput, Moment, Record, position, step
from birdtable.core.engine import GAMES
from birdtable.explorer.games.coach import Remark, on_move
from birdtable.explorer.games.lines import common_start
from birdtable.explorer.table.layout import Layout
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.words import Words


class Entered(NamedTuple):
    """The game that some entries make."""

    start: Record  # with no moves
    entries: Sequence[str]  # up to the first that is not legal
    moments: list[Moment]
    numbers: list[int]  # each entry's move number
    closing: list[Moment]  # the moves that then finish the turn with no tap
    refusal: BadInput | None = None  # of the first entry that is not legal

    @property
    def names(self) -> Sequence[str]:
        return self.start.players

    @property
    def state(self) -> Any:
        """The position once the turn of the last legal entry is finished."""
        return (self.closing or self.moments)[-1].state


class Standing(NamedTuple):
    """How one player stands."""

    score: str
    to_win: str


class Parts(NamedTuple):
    """What each kind of game puts on the page of a game in progress."""

    standings: Sequence[Standing]
    ending: str  # how near any other ending is
    board: Markup
    prompt: str
    keys: Markup
    side: Markup
    figures: Sequence[Figure] = ()


class Pad(ABC):
    """`picks` are the taps so far of an entry that needs several."""

    FAULTS: Mapping[str, str]
    """What can go wrong at a table that no entry can say, each with the rule that it breaks."""
    has_cards = True

    def __init__(self, words: Words) -> None:
        self.words = words
        self.picks: list[str] = []

    @abstractmethod
    def press(self, act: str, value: str, game: Entered) -> str | None:
        """Take a tap, and return the entry if that completes one."""

    @abstractmethod
    def untapped_move(self, state: Any) -> str | None:
        """The move that goes towards finishing the turn and needs no tap, if one is due."""

    @abstractmethod
    def moments_of(self, state: Any, entry: str) -> list[Moment]:
        """An entry's move, after any that must come first and need no tap. Raises `BadInput` if it may not come now."""

    @abstractmethod
    def entries_of(self, moments: Sequence[Moment]) -> list[str]:
        """The entries that make a replayed record."""

    @abstractmethod
    def label(self, entry: str, names: Sequence[str]) -> str:
        """An entry in a few words. It may be any text."""

    @abstractmethod
    def parts(self, game: Entered, odds: bool) -> Parts: ...

    def first_record(self, layout: Layout) -> Record:
        """The record that begins at a layout. Raises `BadInput` if no game can."""
        return layout.checked_record()

    def doubtful_card(self, game: Entered, entry: str) -> str | None:
        """The place of a card of the layout that may have been tapped in wrongly, given that this entry was refused."""
        return None

    def closing(self, state: Any) -> list[Moment]:
        """The moves that finish the turn with no tap."""
        moments = []
        while move := self.untapped_move(state):
            state, events = step(state, move)
            moments.append(Moment(move, state, events))
        return moments

    def enter(self, start: Record, entries: Sequence[str], earlier: Entered | None = None) -> Entered:
        """Make the entries in place of a record's moves, as far as they are legal.

        Those that an `earlier` game from the same start begins with are not played again.
        """
        start, refusal = start.upto(0), None
        if earlier and earlier.start == start:
            shared = self.before(earlier, common_start(earlier.entries, entries))
            moments, numbers = shared.moments, shared.numbers
        else:
            moments, numbers = [Moment("", position(start), ())], []
        for entry in entries[len(numbers) :]:
            try:
                moments += self.moments_of(moments[-1].state, entry)
            except BadInput as error:
                refusal = error
                break
            numbers.append(len(moments) - 1)
        return Entered(start, entries[: len(numbers)], moments, numbers, self.closing(moments[-1].state), refusal)

    def before(self, game: Entered, index: int) -> Entered:
        """The game before one of its legal entries."""
        moments = game.moments[: game.numbers[index - 1] + 1 if index else 1]
        return Entered(game.start, game.entries[:index], moments, game.numbers[:index], self.closing(moments[-1].state))

    def remark(self, game: Entered) -> Remark:
        """What the coach says of the last legal entry, and of what follows from it with no tap."""
        moments, words = game.moments + game.closing, self.words.at_table(game.names)
        main, *later = (on_move(moments, number, words) for number in range(len(game.moments) - 1, len(moments)))
        return main._replace(text=" ".join([main.text, *(remark.text for remark in later if not remark.routine)]))

    def latest_setup(self, game: Entered) -> dict[str, Any]:
        """The `setup` of the game's last position that is not an ending."""
        state = next(moment.state for moment in reversed(game.moments + game.closing) if not moment.state.end)
        return GAMES[state.game].setup_of(state, None)
