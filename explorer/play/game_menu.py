"""The menu "Game" of a play page: another deal, the record as a file, the game's other lines, and links onward."""

from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from birdtable.core import dumps
from birdtable.core.storage import MOST_BYTES
from birdtable.explorer.games import links
from birdtable.explorer.games.keeper import Keeper
from birdtable.explorer.games.lines import shared_moves
from birdtable.explorer.games.names import names_text
from birdtable.explorer.games.session import Session
from birdtable.explorer.games.settings import new_seed
from birdtable.explorer.play import opening
from birdtable.explorer.play.remarks import Coach
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.presses import Acts
from birdtable.explorer.ui.scene import Download


class GameMenu:
    """`start` puts another game on the page."""

    def __init__(self, session: Session, keeper: Keeper, coach: Coach, start: Callable[[Session], None]) -> None:
        self.session, self.keeper, self.coach, self.start = session, keeper, coach, start
        self.game, self.words = session.record.game, coach.words

    def acts(self) -> Acts:
        return {
            "again": lambda _: self._deal_again(),
            "reset": lambda _: self._reset_sample(),
            "download": lambda _: self._download(),
            "upload": self._upload,
        }

    def _deal_again(self) -> None:
        self.keeper.forget_if_untouched(self.session)
        self.start(Session(replace(self.session.settings, seed=new_seed()).deal()))

    def _reset_sample(self) -> None:
        if opening.is_changed_sample(self.session, self.words):
            sample = opening.of_sample(self.game, self.words)
            self.start(sample)
            self.coach.say(sample, self.words("play.sample-reset"))

    def _download(self) -> Download:
        return Download(f"{self.game}-{self.session.settings.seed}.json", dumps(self.session.record).encode())

    def _upload(self, value: str) -> None:
        record, name = opening.read_upload(value, self.game, self.words)
        before, opened = self.session, self.keeper.with_record(record) or opening.of_record(record)
        self.keeper.uploaded = record
        self.start(opened)
        if before.record.moves and before.id != opened.id and not before.example:
            self.coach.say(opened, self.words("play.opened", name=name))

    def html(self, viewer: int | None) -> Markup:
        """The link to the editor holds what the seat `viewer` knows, or with None an onlooker."""
        session = self.session
        return render(
            "play/game_menu",
            self.words,
            game=self.game,
            session=session,
            position=links.encode_last(session.so_far, viewer),
            names=names_text(session.record.players),
            most_bytes=MOST_BYTES,
            lines=[(line, shared_moves(session.record, line)) for line in session.lines],
            can_reset=opening.is_changed_sample(session, self.words),
        )
