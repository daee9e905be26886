"""The presses that move about in a game: the timeline, Undo and Redo, and playing on from an earlier move."""

from collections.abc import Callable

from birdtable.core import WAIT, BadInput
from birdtable.explorer.games.session import Session
from birdtable.explorer.play import opening
from birdtable.explorer.play.remarks import Coach
from birdtable.explorer.play.reviewing import Reviewing
from birdtable.explorer.ui.presses import Acts, number


class Timeline:
    """`start` puts another game on the page."""

    def __init__(self, reviewing: Reviewing, coach: Coach, start: Callable[[Session], None]) -> None:
        self.reviewing, self.coach, self.start = reviewing, coach, start
        self.game, self.words = reviewing.session, reviewing.words

    def acts(self) -> Acts:
        """The timeline's presses. In a retry they move about in the retry's copy of the game."""
        shown = self.reviewing.retry or self.game
        numbers = range(len(shown.moments))
        looking: Acts = {
            "go": lambda to: self._go_to(shown, number(to, numbers)),
            "back": lambda _: self._go_to(shown, shown.cursor - 1),
            "forward": lambda _: self._go_to(shown, shown.cursor + 1),
        }
        if self.reviewing.retry:
            return {**looking, "play-on": lambda _: self._play_on_from_retry()}
        return {
            **looking,
            "undo": lambda _: self._undo(),
            "redo": lambda _: self._redo(),
            "branch": lambda at: self._play_on_from(number(at, numbers)),
            "line": lambda index: self.game.switch_line(number(index, range(len(self.game.lines)))),
        }

    def _go_to(self, shown: Session, cursor: int) -> None:
        shown.go_to(cursor)
        self.reviewing.follow_timeline()

    def _undo(self) -> None:
        if self.game.is_real_table:
            raise BadInput("play.real-table")
        was_live = self.game.is_live
        if not self.game.undo():
            raise BadInput("play.nothing-to-undo")
        if not was_live:
            self.coach.say(self.game, self.words("play.branched"))

    def _redo(self) -> None:
        if not self.game.can_redo:
            raise BadInput("play.nothing-to-redo")
        self.game.revert()

    def _play_on_from(self, at: int, person: int | None = None) -> Session:
        """Returns the game that goes on: a game of a real table is played on in a copy."""
        game = self.game
        if game.moments[at].state.end:
            raise BadInput("page.nonsense")
        if game.is_real_table:
            copy = opening.against_bots(game.record, at, game.settings.seed, person)
            self.start(copy)
            self.coach.say(copy, self.words("play.copied"))
            return copy
        game.go_to(at)
        if not game.is_live:
            game.cut(at)
        self.coach.say(game, self.words("play.branched"))
        return game

    def _play_on_from_retry(self) -> None:
        retry = self.reviewing.retry
        if retry and retry.tried:
            self.reviewing.retry = None
            game = self._play_on_from(retry.verdict.number - 1, retry.verdict.seat)
            if retry.tried == WAIT:
                game.waive(retry.verdict.seat)
            else:
                game.move(retry.record.moves[-1])
            if game is self.game and not game.can_redo:
                self.coach.say(game, self.words("play.went-another-way"), at=retry.verdict.number - 1)
