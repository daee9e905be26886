"""The states of a round, and the presses that lead from one to another."""

from enum import StrEnum


class State(StrEnum):
    OPEN = "open"  # only how much has come in is shown
    REVEALED = "revealed"  # the results are shown
    # Only a vote has these:
    LOCKED = "locked"  # it is over, and hidden
    ANSWERED = "answered"  # the votes are shown, with the right answer
    FINISHED = "finished"  # hidden again after its answer, so it can never be opened

    @property
    def is_shown(self) -> bool:
        return self in (State.REVEALED, State.ANSWERED)


Steps = dict[tuple[State, str], State]
"""A state and a press → the next state. A press that is not listed changes nothing."""

SHOW_AND_HIDE: Steps = {(State.OPEN, "reveal"): State.REVEALED, (State.REVEALED, "hide"): State.OPEN}
VOTING: Steps = {
    (State.OPEN, "reveal"): State.REVEALED,
    (State.OPEN, "lock"): State.LOCKED,
    (State.LOCKED, "reveal"): State.REVEALED,
    (State.LOCKED, "unlock"): State.OPEN,
    (State.REVEALED, "hide"): State.LOCKED,
    (State.REVEALED, "answer"): State.ANSWERED,
    (State.ANSWERED, "hide"): State.FINISHED,
    (State.FINISHED, "reveal"): State.ANSWERED,
}
PRESSES = frozenset(press for _, press in VOTING)
