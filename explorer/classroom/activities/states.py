"""The states of a round, and the presses that lead from one to another."""

from enum import StrEnum


class State(StrEnum):
    OPEN = "open"  # only how much has come in is shown. Votes are taken in this state alone
    REVEALED = "revealed"  # the results are shown
    LOCKED = "locked"  # hidden again
    ANSWERED = "answered"  # the votes are shown, with the right answer
    FINISHED = "finished"  # hidden, but the class has seen the answer, so the vote can never be reopened

    @property
    def is_shown(self) -> bool:
        return self in (State.REVEALED, State.ANSWERED)


Steps = dict[tuple[State, str], State]
"""A state and a press → the next state. A press that is not listed changes nothing."""

SHOW_AND_HIDE: Steps = {
    (State.OPEN, "reveal"): State.REVEALED,
    (State.REVEALED, "hide"): State.LOCKED,
    (State.LOCKED, "reveal"): State.REVEALED,
}
VOTING: Steps = SHOW_AND_HIDE | {
    (State.LOCKED, "unlock"): State.OPEN,
    (State.REVEALED, "answer"): State.ANSWERED,
    (State.ANSWERED, "hide"): State.FINISHED,
    (State.FINISHED, "reveal"): State.ANSWERED,
    # "finish" means that the class has seen the answer elsewhere: in the lesson.
    (State.OPEN, "finish"): State.FINISHED,
    (State.LOCKED, "finish"): State.FINISHED,
    (State.REVEALED, "finish"): State.ANSWERED,
}
PRESSES = frozenset(press for _, press in VOTING)
