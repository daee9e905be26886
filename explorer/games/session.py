"""A game in progress, played on a screen or followed at a real table: its record, a cursor on it, and how to undo."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from birdtable.core import Moment, Record, observe, outcomes, step
from birdtable.core.bots import bot
from birdtable.core.engine import GAMES, resolve
from birdtable.core.game import WAIT, BadInput, Bot, BotFailed, Prompt
from birdtable.core.reading import quote
from birdtable.core.record import MOST_MOVES, replay_assuming
from birdtable.explorer.games.cases import Example
from birdtable.explorer.games.history import Version, read_history, read_texts
from birdtable.explorer.games.lines import begins_with, continued, latest_through, shared_moves, without_repeats
from birdtable.explorer.games.names import number_namesakes
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.saved_game import SavedGame, new_id
from birdtable.explorer.games.settings import OWN_BOT, PERSON, Settings, new_seed
from birdtable.explorer.ui.words import Words

MOVES_OF_AN_EXAMPLE = 2
"""So many moves of a person only try an edge case out. With one more, the game is worth keeping."""


class Pending(NamedTuple):
    """Whom the game waits for."""

    seat: int
    choices: tuple[str, ...]
    automatic: bool  # a bot's move, or one in which a person has no say

    @property
    def cuts_in(self) -> bool:
        return WAIT in self.choices


class Session:
    """`page` is `play`, or `table` for a game with real cards, in which no dice are rolled for anyone."""

    def __init__(self, record: Record, page: str = "play", example: Example | None = None) -> None:
        self.id, self.page = new_id(), page  # in My games
        self.example = example  # the edge case that this game was set up to show
        self.settings = Settings.of(record)
        self.lines: list[Record] = []  # the other ways in which this deal was played
        self.waiting: tuple[str, ...] = ()  # what was tapped in at a real table and is no legal move yet
        self.history: list[Version] = []  # the game before each `change`, the latest last
        self.notes: dict[str, Any] = {}  # whatever else its page keeps with it
        self.own_bot: Bot = bot(record.game, TAUGHT[record.game].KIND_OPPONENT)  # until a notebook gives its function
        self.load(record)

    @classmethod
    def of_saved(cls, saved: SavedGame) -> "Session":
        session = cls(saved.record, saved.page)
        session.id, session.lines = saved.id, list(saved.lines)
        session.notes = {key: note for key, note in saved.notes.items() if key not in ("waiting", "history", "undone")}
        session.waiting = read_texts(saved.notes.get("waiting", []))
        with suppress(BadInput):  # the game itself is whole without it
            session.history = read_history(saved)
        if saved.cursor is not None:
            session.go_to(saved.cursor)
        return session

    def as_saved(self) -> SavedGame:
        own = {"waiting": list(self.waiting), "history": [version.as_json() for version in self.history]}
        notes = self.notes | {key: note for key, note in own.items() if note}
        cursor = None if self.is_real_table else self.cursor
        return SavedGame(self.record, self.page, self.id, cursor, tuple(self.lines), notes)

    def load(self, record: Record) -> None:
        """Take another record, with the cursor at its end. Raises `BadInput`, changing nothing, if it is not legal."""
        self.moments = replay_assuming(record, self.settings.flick_chance)
        self.settings = replace(self.settings, names=record.players, rules=record.rules)
        self.record = record if self.is_real_table else self.settings.written_in(record)
        self.cursor = len(record.moves)
        self._begin_move()

    def _begin_move(self) -> None:
        self._waived: set[int] = set()
        self._own_choices: dict[int, str] = {}  # by seat, since a user's function may not answer twice alike
        self.failure: BotFailed | None = None  # why the game cannot go on

    # Where the game stands

    @property
    def moment(self) -> Moment:
        return self.moments[self.cursor]

    @property
    def so_far(self) -> list[Moment]:
        """The moments up to the cursor."""
        return self.moments[: self.cursor + 1]

    @property
    def state(self) -> Any:
        return self.moment.state

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names for the page, numbered where a file gives two players one name."""
        return number_namesakes(self.record.players)

    def voice(self, words: Words) -> Words:
        """Words that know the players, and that say "you" to a person who plays alone."""
        people = self.settings.people
        return words.at_table(self.names, people[0] if len(people) == 1 else None)

    @property
    def is_real_table(self) -> bool:
        return self.page != "play"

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
        """Whether the game is over, or was begun at a real table, where people often stop before the ending."""
        return self.is_over or (self.is_real_table and bool(self.record.moves))

    @property
    def is_shared(self) -> bool:
        """Several people look at this screen, so it must give no hand away."""
        return len(self.settings.people) > 1

    @property
    def due_example(self) -> Example | None:
        """The edge case, while the game stands just before its move."""
        is_due = self.example and self.is_live and self.record.moves == self.example.record.moves
        return self.example if is_due else None

    def go_to(self, number: int) -> None:
        self.cursor = min(max(number, 0), len(self.record.moves))

    # Playing on

    def rng(self, purpose: object = "") -> Random:
        """A generator that depends on the seed and the move's number, so neither undo nor a reload changes a roll."""
        return Random(f"{self.settings.seed} {self.cursor} {purpose}")

    def pending(self) -> Pending | None:
        if self.is_real_table or not self.is_live or self.state.end or self.cursor == MOST_MOVES:
            return None
        *cutting_in, own_turn = GAMES[self.record.game].prompts(self.state)
        for prompt in cutting_in:
            if prompt.seat in self.settings.people:
                if prompt.seat not in self._waived and self._waits_for(self.state, prompt):
                    return Pending(*prompt, automatic=False)
            elif self.cursor and self._bot_choice(prompt) != WAIT:  # a game always opens on the first mover's move
                return Pending(*prompt, automatic=True)
        if self.failure:
            return None
        return Pending(*own_turn, automatic=not self._waits_for(self.state, own_turn))

    def _waits_for(self, state: Any, prompt: Prompt) -> bool:
        people = self.settings.people
        return prompt.seat in people and TAUGHT[self.record.game].is_worth_asking(state, prompt, people)

    def _bot_choice(self, prompt: Prompt) -> str:
        if len(prompt.choices) == 1:
            return prompt.choices[0]
        who, view = self.settings.seats[prompt.seat - 1], observe(self.state, prompt.seat)
        if who != OWN_BOT:
            return bot(self.record.game, who)(view, prompt.choices, self.rng(prompt.seat))
        if prompt.seat not in self._own_choices:
            self._own_choices[prompt.seat] = self._own_choice(view, prompt)
        return self._own_choices[prompt.seat]

    def _own_choice(self, view: Any, prompt: Prompt) -> str:
        """What a user's function chooses. If it fails, that is noted and it waits."""
        try:
            choice = self.own_bot(view, prompt.choices, self.rng(prompt.seat))
            if choice in prompt.choices:
                return choice
            allowed = ", ".join(prompt.choices)
            self.failure = BotFailed("choice", self.cursor + 1, view, value=quote(choice), allowed=allowed)
        except Exception as error:
            self.failure = BotFailed("raised", self.cursor + 1, view, value=f"{type(error).__name__}: {error}")
        return WAIT

    def by_person(self, number: int) -> bool:
        """Whether a person decided on this move."""
        seat, before = self.moments[number].events[0].seat, self.moments[number - 1].state
        if seat == before.next:
            return self._waits_for(before, GAMES[self.record.game].prompts(before)[-1])
        return self.settings.seats[seat - 1] == PERSON

    def tick(self) -> None:
        """Make the next move, if it is one that makes itself."""
        if (pending := self.pending()) and pending.automatic:
            choice = self._bot_choice(Prompt(pending.seat, pending.choices))
            if not self.failure:
                self.choose(choice)

    def waive(self, seat: int) -> None:
        """A person who could cut in lets the game go on."""
        self._waived.add(seat)

    def choose(self, choice: str, outcome: str = "") -> None:
        """Make a choice, and let chance pick its `outcome` unless that is given. An example comes out as it must."""
        if self.due_example and self.due_example.move in outcomes(self.state, choice):
            outcome = self.due_example.move
        self.move(outcome or resolve(self.state, choice, self.rng()))

    def move(self, move: str) -> None:
        if self.cursor == MOST_MOVES:
            raise BadInput("record.too-many-moves", found=MOST_MOVES + 1, most=MOST_MOVES)
        state, events = step(self.state, move)
        self.record = self._with_captions(self.record.then(GAMES[self.record.game].parse(move)))
        self.lines = without_repeats(self.lines, self.record)
        self.moments.append(Moment(self.record.moves[-1], state, events))
        self.cursor += 1
        self._begin_move()

    def _with_captions(self, longer: Record) -> Record:
        """A longer record of this game. Moves that were made before, in a line, get their captions back."""
        line = latest_through(self.lines, longer)
        return continued(self.record, line, len(longer.moves)) if line else longer

    def promote_example(self) -> None:
        """An example that has been played on or written on becomes a game like any other, with a seed of its own."""
        if self.example:
            later = range(len(self.example.record.moves) + 1, len(self.moments))
            if sum(map(self.by_person, later)) > MOVES_OF_AN_EXAMPLE or self.record.title or self.record.captions:
                self.example, self.settings = None, replace(self.settings, seed=new_seed())
                self.record = self.settings.written_in(self.record)

    # Changing what has happened

    def change(self, record: Record, waiting: Sequence[str] = ()) -> None:
        """Rewrite the game in a way that `revert` can take back, also after a reload."""
        before = Version.of(self.record, self.waiting, self.cursor, after=record, waiting_after=waiting)
        self.load(record)
        self.waiting = tuple(waiting)
        self.history.append(before)

    def revert(self) -> None:
        """Put the game back as it was before the last `change`."""
        record, waiting = self.history[-1].restored(self.record, self.waiting)
        self.load(self._with_captions(record))
        self.waiting, self.lines = waiting, without_repeats(self.lines, self.record)
        self.go_to(self.history.pop().cursor)

    def cut(self, length: int) -> None:
        """Play on from an earlier move. The moves after it are kept as a line."""
        if not self.can_redo:
            self.history = []
        whole = self.record
        self.change(whole.upto(length))
        self.lines = without_repeats([*self.lines, whole], self.record)

    def undo(self) -> bool:
        """Go back to before the last move on screen that a person made."""
        last = next((number for number in range(self.cursor, 0, -1) if self.by_person(number)), 0)
        if last:
            self.cut(last - 1)
        return bool(last)

    @property
    def can_redo(self) -> bool:
        """Whether `revert` would only bring back moves that were cut, since the game has not gone another way."""
        if not self.history:
            return False
        before, _ = self.history[-1].restored(self.record, self.waiting)
        is_ahead = len(before.moves) > len(self.record.moves) and begins_with(before, self.record)
        return is_ahead and latest_through(self.lines, before) is not None

    def switch_line(self, index: int) -> None:
        """Take up another line and keep this one. The title, and captions on the moves that they share, go along."""
        left, line = self.record, self.lines.pop(index)
        captions: Mapping[int, str] = {**left.upto(shared_moves(left, line)).captions, **line.captions}
        self.load(replace(line, players=left.players, title=left.title or line.title, captions=captions))
        self.lines, self.history = without_repeats([*self.lines, left], self.record), []

    def rename(self, names: tuple[str, ...]) -> None:
        self.settings = replace(self.settings, names=names)
        self.record = replace(self.record, players=names)
        self.lines = [replace(line, players=names) for line in self.lines]
