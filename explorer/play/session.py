"""A game in progress: a record, a cursor on it, and the bots that play it with you."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from birdtable.core import Moment, Record, observe, step
from birdtable.core.bots import bot
from birdtable.core.castle.allowed import card_choices
from birdtable.core.engine import GAMES, resolve
from birdtable.core.game import WAIT, BadInput, Prompt
from birdtable.core.record import MOST_MOVES, replay_assuming
from birdtable.explorer.games.cases import Example
from birdtable.explorer.games.settings import PERSON, Settings

MOST_LINES = 6
_SET_UP = ("roll", "flick")  # in an example, these come out as its case needs


class Pending(NamedTuple):
    """Whom the game waits for."""

    seat: int
    choices: tuple[str, ...]
    automatic: bool  # a bot's move, or one in which a person has no say

    @property
    def cuts_in(self) -> bool:
        return WAIT in self.choices


class Session:
    def __init__(self, record: Record, lines: Sequence[Record] = (), example: Example | None = None) -> None:
        self.example = example  # the edge case that this game was set up to show
        self.settings = Settings.of(record)
        self.lines = list(lines)  # the same deal, as it was played before "try again from here"
        self._load(record)

    def _load(self, record: Record) -> None:
        self.record = self.settings.written_in(record)
        self.moments = replay_assuming(record, self.settings.flick_chance)
        self.cursor = len(record.moves)
        self._waived: set[int] = set()

    @property
    def moment(self) -> Moment:
        return self.moments[self.cursor]

    @property
    def state(self) -> Any:
        return self.moment.state

    @property
    def is_live(self) -> bool:
        """The cursor is on the last move, so that the game can go on."""
        return self.cursor == len(self.record.moves)

    @property
    def due_example(self) -> Example | None:
        """The edge case, while the game stands just before its move."""
        return (
            self.example if self.example and self.is_live and self.record.moves == self.example.record.moves else None
        )

    def rng(self, purpose: object = "") -> Random:
        """Chance depends on the seed and the move's number alone: neither undo nor a reload changes a roll."""
        return Random(f"{self.settings.seed} {self.cursor} {purpose}")

    def pending(self) -> Pending | None:
        if not self.is_live or self.state.end or self.cursor == MOST_MOVES:
            return None
        *windows, (mover, choices) = GAMES[self.record.game].prompts(self.state)
        for window in windows:
            if self._is_person(window.seat):
                if window.seat not in self._waived and _would_do_something(self.state, window.seat):
                    return Pending(*window, automatic=False)
            elif self.cursor and self._bot_choice(window) != WAIT:  # a game always opens on seat 1's move
                return Pending(*window, automatic=True)
        return Pending(mover, choices, not self._is_person(mover) or _has_no_say(self.state))

    def _is_person(self, seat: int) -> bool:
        return self.settings.seats[seat - 1] == PERSON

    def _bot_choice(self, prompt: Prompt) -> str:
        if len(prompt.choices) == 1:
            return prompt.choices[0]
        decide = bot(self.record.game, self.settings.seats[prompt.seat - 1])
        return decide(observe(self.state, prompt.seat), prompt.choices, self.rng(prompt.seat))

    def tick(self) -> None:
        """Make the next move, if it is one that makes itself."""
        if (pending := self.pending()) and pending.automatic:
            self.choose(self._bot_choice(Prompt(pending.seat, pending.choices)))

    def choose(self, choice: str) -> None:
        """Let chance have its say on a choice, and make the move."""
        self.move(resolve(self.state, choice, self.rng()))

    def move(self, move: str) -> None:
        if self.cursor == MOST_MOVES:
            raise BadInput("record.too-many-moves", found=MOST_MOVES + 1, most=MOST_MOVES)
        if (example := self.due_example) and any(move.startswith(k) and example.move.startswith(k) for k in _SET_UP):
            move = example.move
        state, events = step(self.state, move)
        self.record = self.record.then(GAMES[self.record.game].parse(move))
        self.moments.append(Moment(self.record.moves[-1], state, events))
        self.cursor, self._waived = self.cursor + 1, set()

    def waive(self, seat: int) -> None:
        """A person who could cut in lets the game go on."""
        self._waived.add(seat)

    def go_to(self, number: int) -> None:
        self.cursor = min(max(number, 0), len(self.record.moves))

    def by_person(self, number: int) -> bool:
        """Whether a person decided on this move."""
        seat, before = self.moments[number].events[0].seat, self.moments[number - 1].state
        return self._is_person(seat) and not (seat == before.next and _has_no_say(before))

    def undo(self) -> bool:
        """Take back a person's last move, and all that followed it."""
        last = next((number for number in range(len(self.record.moves), 0, -1) if self.by_person(number)), 0)
        if last:
            self._load(self.record.upto(last - 1))
        return bool(last)

    def branch(self) -> None:
        """Play on from the cursor. The game as it was played is kept, and the very first line always."""
        if not self.is_live:
            first, *later = [*self.lines, self.record]
            self.lines = [first, *later[1 - MOST_LINES :]]
            self._load(self.record.upto(self.cursor))

    def switch_line(self, index: int) -> None:
        record, self.lines[index] = self.lines[index], self.record
        self._load(record)

    def may_order(self, seat: int) -> bool:
        """A castle may be put in order until the first roll, so long as it holds the cards that it was dealt."""
        rolled = any(move.startswith("roll") for move in self.record.moves)
        return not rolled and all(m.state.castles[seat - 1] == self.state.castles[seat - 1] for m in self.moments)

    def order(self, seat: int, castle: Sequence[str]) -> None:
        castles = [list(castle if at == seat else own) for at, own in enumerate(self.record.setup["castles"], 1)]
        self._load(replace(self.record, setup={**self.record.setup, "castles": castles}))


def _would_do_something(state: Any, seat: int) -> bool:
    """A Skip on the player about to begin, or a Reroll on another's hit. A roller decides within their own turn."""
    return seat != state.next and (not state.turn.stands or bool(state.turn.knocked))


def _has_no_say(state: Any) -> bool:
    """The turn has only its `end` or its `draw` left, and no miss that the mover could reroll."""
    if GAMES[state.game].prompts(state)[-1].choices not in (("end",), ("draw",)):
        return False
    return bool(state.turn.knocked) or not card_choices(state, state.next, "reroll")
