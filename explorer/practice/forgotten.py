"""The puzzle of a card that the reader forgot in What's Up, where that was a mistake."""

from markupsafe import Markup

from birdtable.core import Record, observe, replay
from birdtable.core.wire import View
from birdtable.core.wire.cards import SEEN_EARLIER
from birdtable.explorer.games.wire.questions import needed_faces, open_board
from birdtable.explorer.practice.choices import BadChoice
from birdtable.explorer.practice.puzzle import Puzzle
from birdtable.explorer.practice.wire import take_puzzle
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

FLIP_MS = 2200
MOST_LATER_FLIPS = 4
"""Of the flips between the one to remember and the mistake, only the last so many are replayed."""


def forgotten_place(bad: BadChoice) -> str | None:
    """Where a card lay that had been seen, was sure to fit and was the best flip, if the flip made was not as sure."""
    if not isinstance(bad.view, View):
        return None
    sure = [place for place, card in bad.view.table.items() if card.down in needed_faces(bad.view)]
    best, made = bad.weighed.best.value.removeprefix("flip "), bad.made.removeprefix("flip ")
    return best if best in sure and made not in sure else None


class Forgotten(Puzzle):
    """The flip that showed the card is replayed among others, and then the card must be found with no back on show."""

    def __init__(self, record: Record, place: str, words: Words) -> None:
        asked = take_puzzle(record, "practice.forgot.ask", words("practice.forgot.hint"), words, explained=place)
        super().__init__(record, asked.question, asked.draw, asked.hint)
        self.words, self.moments = words, replay(record)
        self.frames = self._moves_to_replay(self.moments[-1].state.table[place].flipped)
        self.shown = -1  # the index of the frame on show: before the first, and past the last for the question

    def _moves_to_replay(self, shown_on: int) -> list[int]:
        """The numbers of the moves to replay, each `put` among them. 0 stands for the backs known from the start."""
        now = self.moments[-1].state.turns
        turns = set(range(max(shown_on, now - MOST_LATER_FLIPS) + 1, now + 1))
        if shown_on != SEEN_EARLIER:
            decoys = now % 3  # so that the flip to remember is not always the first
            turns.update(range(shown_on - decoys, shown_on + 1))
        numbers = [number for number, moment in enumerate(self.moments) if number and moment.state.turns in turns]
        return [0, *numbers] if shown_on == SEEN_EARLIER else numbers

    @property
    def is_replaying(self) -> bool:
        return self.shown < len(self.frames)

    def press(self, act: str, value: str) -> None:
        if act == "rewatch":
            self.shown, self.wait = 0, FLIP_MS
        elif not self.is_replaying:
            super().press(act, value)
        elif act in ("watch", "step") or (act == "tick" and self.wait):
            self.shown += 1
            self.wait = FLIP_MS if act != "step" and self.is_replaying else None

    def text(self) -> str:
        if not self.is_replaying:
            return self.question.text
        if self.shown < 0:
            return self.words("practice.forgot.watch")
        if not self.frames[self.shown]:
            return self.words("practice.forgot.known")
        kind, _, seat, facts = self.moments[self.frames[self.shown]].events[0]
        return self.words.at_table(self.record.players).about(f"practice.forgot.{kind}", seat, **facts)

    def controls(self) -> Markup:
        return Markup() if self.chosen else render("practice/replay", self.words, puzzle=self)

    def board(self) -> Markup:
        if self.chosen:
            return super().board()
        names, words = self.record.players, self.words
        if not self.is_replaying:
            return open_board(observe(self.moments[-1].state), names, words, backs=False)
        if self.shown < 0:
            return open_board(observe(self.moments[max(self.frames[0] - 1, 0)].state), names, words, False, backs=False)
        _, state, events = self.moments[self.frames[self.shown]]
        return open_board(observe(state), names, words, False, backs=not events, events=events)
