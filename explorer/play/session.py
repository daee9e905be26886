"""A game in progress: a record, a cursor on it, its other lines, and the bots that play it with you."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from birdtable.core import Moment, Record, observe, step
from birdtable.core.bots import bot
from birdtable.core.engine import GAMES, resolve
from birdtable.core.game import WAIT, BadInput, Prompt
from birdtable.core.record import MOST_MOVES, replay_assuming
from birdtable.explorer.games.cases import Example
from birdtable.explorer.games.library import SavedGame, new_id
from birdtable.explorer.games.settings import PERSON, Settings, new_seed, told_apart
from birdtable.explorer.play.asking import has_no_say, is_worth_asking
from birdtable.explorer.play.lines import begins_with, continued, shared_moves, without_repeats

MOVES_OF_AN_EXAMPLE = 2
"""So many moves of a person only try an edge case out. With one more, the game is worth keeping."""
_CHANCE_MOVES = ("roll", "flick")  # in an example, these come out as its case needs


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
        self.id = new_id()  # in My games
        self.example = example  # the edge case that this game was set up to show
        self.settings = Settings.of(record)
        self.lines = list(lines)
        self._undone: list[list[int]] = []  # for each Undo, the record's length and the cursor before it
        self._load(record)

    @classmethod
    def of_saved(cls, saved: SavedGame) -> "Session":
        session = cls(saved.record, saved.lines)
        session.id = saved.id
        if saved.cursor is not None:
            session.go_to(saved.cursor)
        if isinstance(undone := saved.notes.get("undone"), list):
            session._undone = [each for each in undone if isinstance(each, list) and [*map(type, each)] == [int, int]]
        return session

    def as_saved(self) -> SavedGame:
        notes = {"undone": list(self._undone)} if self._undone else {}
        return SavedGame(self.record, "play", self.id, self.cursor, tuple(self.lines), notes)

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
    def names(self) -> tuple[str, ...]:
        """The players' names for the page. A file may give two players one name."""
        return told_apart(self.record.players)

    @property
    def is_live(self) -> bool:
        """The cursor is on the last move, so that the game can go on."""
        return self.cursor == len(self.record.moves)

    @property
    def is_over(self) -> bool:
        """The record has reached an ending, wherever the cursor is."""
        return bool(self.moments[-1].state.end)

    @property
    def can_be_reviewed(self) -> bool:
        return self.is_over

    @property
    def is_shared(self) -> bool:
        """Several people look at this screen, so it must give no hand away."""
        return len(self.settings.people) > 1

    @property
    def due_example(self) -> Example | None:
        """The edge case, while the game stands just before its move."""
        is_due = self.example and self.is_live and self.record.moves == self.example.record.moves
        return self.example if is_due else None

    def outgrow_example(self) -> None:
        """An example that has been played on or written on becomes a game like any other, with a seed of its own."""
        if self.example:
            later = range(len(self.example.record.moves) + 1, len(self.moments))
            if sum(map(self.by_person, later)) > MOVES_OF_AN_EXAMPLE or self.record.title or self.record.captions:
                self.example, self.settings = None, replace(self.settings, seed=new_seed())
                self.record = self.settings.written_in(self.record)

    def position_for(self, seat: int | None) -> Record:
        """`core.as_position` at the cursor, with no replay: what a seat knows, or an onlooker."""
        state = self.moments[self.cursor - 1].state if self.state.end else self.state
        record = self.record
        return Record(record.game, record.players, GAMES[record.game].setup_of(state, seat), record.rules)

    def rng(self, purpose: object = "") -> Random:
        """Chance depends on the seed and the move's number alone: neither undo nor a reload changes a roll."""
        return Random(f"{self.settings.seed} {self.cursor} {purpose}")

    def pending(self) -> Pending | None:
        """At a shared screen nobody is asked to cut in, since the question would show what they hold."""
        if not self.is_live or self.state.end or self.cursor == MOST_MOVES:
            return None
        *cutting_in, (mover, choices) = GAMES[self.record.game].prompts(self.state)
        for prompt in cutting_in:
            if self._is_person(prompt.seat):
                if not self.is_shared and prompt.seat not in self._waived and is_worth_asking(self.state, prompt.seat):
                    return Pending(*prompt, automatic=False)
            elif self.cursor and self._bot_choice(prompt) != WAIT:  # a game always opens on the first mover's move
                return Pending(*prompt, automatic=True)
        return Pending(mover, choices, not self._is_person(mover) or has_no_say(self.state, self.settings.people))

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
        example = self.due_example
        if example and any(move.startswith(kind) and example.move.startswith(kind) for kind in _CHANCE_MOVES):
            move = example.move
        state, events = step(self.state, move)
        played = self.record.then(GAMES[self.record.game].parse(move))
        line = self._line_through(played)  # a move that is made again gets its caption back
        self.record = continued(self.record, line, len(played.moves)) if line else played
        self.lines = without_repeats(self.lines, self.record)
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
        return self._is_person(seat) and not (seat == before.next and has_no_say(before, self.settings.people))

    def undo(self) -> bool:
        """Go back to before the last move on screen that a person made. The moves from there on are kept as a line."""
        last = next((number for number in range(self.cursor, 0, -1) if self.by_person(number)), 0)
        if last:
            self._cut(last - 1)
        return bool(last)

    def branch(self) -> None:
        """Play on from the cursor. The moves after it are kept as a line."""
        if not self.is_live:
            self._cut(self.cursor)

    def _cut(self, length: int) -> None:
        if not self.can_redo:
            self._undone = []
        self._undone.append([len(self.record.moves), self.cursor])
        whole = self.record
        self._load(whole.upto(length))
        self.lines = without_repeats([*self.lines, whole], self.record)

    def _line_through(self, record: Record) -> Record | None:
        """The latest line that begins with a record."""
        return next((line for line in reversed(self.lines) if begins_with(line, record)), None)

    def _line_to_redo(self) -> Record | None:
        line = self._line_through(self.record) if self._undone else None
        return line if line and len(self.record.moves) < self._undone[-1][0] <= len(line.moves) else None

    @property
    def can_redo(self) -> bool:
        return self._line_to_redo() is not None

    def redo(self) -> bool:
        """Put the game back as it was before the last Undo, unless it has since gone another way."""
        line = self._line_to_redo()
        if line:
            length, cursor = self._undone.pop()
            self._load(continued(self.record, line, length))
            self.lines = [other for other in self.lines if other is not line or length < len(line.moves)]
            self.go_to(cursor)
        return line is not None

    def switch_line(self, index: int) -> None:
        """Take up another line and keep this one. The title, and captions on the moves that they share, go along."""
        left, line = self.record, self.lines.pop(index)
        captions = {**left.upto(shared_moves(left, line)).captions, **line.captions}
        self._load(replace(line, players=left.players, title=left.title or line.title, captions=captions))
        self.lines, self._undone = without_repeats([*self.lines, left], self.record), []

    def rename(self, names: tuple[str, ...]) -> None:
        self.settings = replace(self.settings, names=names)
        self.record = replace(self.record, players=names)
        self.lines = [replace(line, players=names) for line in self.lines]

    def may_order(self, seat: int) -> bool:
        """A castle may be put in order until the first roll, so long as it holds the cards that it was dealt."""
        rolled = any(move.startswith("roll") for move in self.record.moves)
        is_as_dealt = all(moment.state.castles[seat - 1] == self.state.castles[seat - 1] for moment in self.moments)
        return self.state.from_deal and is_as_dealt and not rolled

    def order(self, seat: int, castle: Sequence[str]) -> None:
        castles = [list(castle if at == seat else own) for at, own in enumerate(self.record.setup["castles"], 1)]
        self._load(replace(self.record, setup={**self.record.setup, "castles": castles}))
