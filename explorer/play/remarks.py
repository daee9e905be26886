"""What a play page says: the coach's line on the move on screen, the line before it, and how the game stands."""

from typing import NamedTuple

from birdtable.explorer.games.coach import Remark, on_move, outcome
from birdtable.explorer.games.session import Session
from birdtable.explorer.ui.words import Words


class Aside(NamedTuple):
    """What the coach said to a press that made no move."""

    cursor: int  # the move that was on screen
    remark: Remark


class Earlier(NamedTuple):
    remark: Remark
    by_person: bool  # a person's press brought it about


class Coach:
    """Chooses the lines of a play page, and remembers the last thing said to a press that made no move."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self.aside: Aside | None = None

    def say(
        self, session: Session, text: str, rule: str | None = None, case: str | None = None, at: int | None = None
    ) -> None:
        """Say something at the move on screen, or `at` an earlier one."""
        self.aside = Aside(session.cursor if at is None else at, Remark(text, rule, case))

    def lines(self, session: Session, voice: Words, with_earlier: bool = True) -> tuple[Remark, str]:
        """The coach's line, and the line before it, which a quick bot would otherwise wipe out before it was read.

        Only one edge case can be shown. That of a person's own move comes before that of a bot's answer to it.
        """
        cursor, aside = session.cursor, self.aside
        if aside and aside.cursor == cursor:
            return aside.remark, ""
        latest = on_move(session.moments, cursor, voice)
        earlier = None if session.state.end or not with_earlier else _earlier(session, voice, aside)
        if earlier is None:
            return latest, ""
        if earlier.by_person and not session.by_person(cursor):
            case = earlier.remark.case or latest.case
        else:
            case = latest.case or earlier.remark.case
        return latest._replace(case=case), earlier.remark.text


def _earlier(session: Session, voice: Words, aside: Aside | None) -> Earlier | None:
    """The last thing said before the move on screen, leaving out moves that only passed the turn on."""
    for number in range(session.cursor - 1, 0, -1):
        if aside and aside.cursor == number:
            return Earlier(aside.remark, by_person=True)
        remark = on_move(session.moments, number, voice)
        if not remark.routine:
            return Earlier(remark, session.by_person(number))
    return Earlier(aside.remark, by_person=True) if aside and aside.cursor == 0 else None


def idle_prompt(session: Session, voice: Words) -> str:
    """What stands above the board while nobody is to move on this page."""
    if not session.is_live:
        return voice("play.at-move", number=session.cursor, moves=len(session.record.moves))
    if session.state.end:
        return outcome(session.state, voice)
    if session.is_real_table:
        return voice("games.to-play", name=session.names[session.state.next - 1])
    return ""
