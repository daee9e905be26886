"""What a course is made of, and how far a learner has got with one task. See docs/contributing.md."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from birdtable.core import Event, Moment
from birdtable.explorer.games.coach import Remark
from birdtable.explorer.ui.words import Words, has_message

YOU = 1
"""The learner's seat."""


@dataclass(frozen=True, eq=False)
class Task:
    """A position, and either a `goal` to reach from it or a question to `ask` about it."""

    key: str  # of its messages
    step: str  # the step that teaches it
    opening: Sequence[Moment]  # the position as set up, and any moves that lead on to the one shown
    setup: Mapping[str, Any]  # as it was written, with only the cards that matter
    goal: Mapping[str, Any] = field(default_factory=dict)  # the kind and the facts of an event to bring about
    ask: str = ""
    about: str = ""  # the move or the wish that the question is about
    offers: Sequence[str] = ()  # more buttons, or a question's answers
    chance: Sequence[str] = ()  # what rolls, draws and flicks come to, in order
    show: Sequence[str] = ()
    facts: Mapping[str, Any] = field(default_factory=dict)  # for its messages

    @property
    def state(self) -> Any:
        return self.opening[-1].state

    @property
    def game(self) -> str:
        return str(self.state.game)

    def is_met_by(self, event: Event) -> bool:
        return self.goal.items() <= {"kind": event.kind, **event.facts}.items()

    def voice(self, words: Words) -> Words:
        """Speaks to the learner as "you"; but in a question on who won, every seat has a name, for simpler grammar."""
        you, *others = words("learn.names").split(", ")
        players = len(self.state.seats)
        return (
            words.at_table(others[:players]) if self.ask == "winner" else words.at_table([you, *others][:players], YOU)
        )

    def say(self, part: str, words: Words, /, **facts: Any) -> str:
        """The task's own `text`, `goal`, `how` or `miss`; "" if it has none."""
        key = f"{self.key}.{part}"
        if not has_message(key):
            return ""
        return words(key, **words.spoken({**self.facts, **facts}))


class Step(NamedTuple):
    id: str
    rules: Sequence[str]
    tasks: Sequence[Task]


class Attempt(NamedTuple):
    moves: tuple[str, ...] = ()
    held: str = ""  # a move half made: a power card or a castle's card that is picked, or a move that awaits its answer
    reply: Remark | None = None
    verdict: str = ""  # "hint" and "wrong" leave the board open; "failed" and "solved" close it

    @property
    def is_open(self) -> bool:
        return self.verdict not in ("failed", "solved")
