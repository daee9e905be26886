"""Ties the game in progress to My games: finds a game, stores it when it changes, and follows other tabs."""

from contextlib import suppress
from dataclasses import replace

from birdtable.core import BadInput, Record
from birdtable.explorer.games.library import Library, latest
from birdtable.explorer.games.lines import begins_with
from birdtable.explorer.games.saved_game import SavedGame, game_key
from birdtable.explorer.games.session import Session
from birdtable.explorer.games.settings import Settings
from birdtable.explorer.ui.stored import Stored, Want

MOST_LOOKED_AT = 24
"""Of the games with one seed, or of all the games for a file that has no seed, so many of the latest are looked at."""


class Keeper:
    """Give it a new `library` in each `Screen.open`. A game that cannot be read raises `BadInput`."""

    def __init__(self, game: str) -> None:
        self.game, self.library = game, Library(Stored())
        self._kept: SavedGame | None = None  # the game on the page, as it was last stored or opened
        self.uploaded: Record | None = None  # the record of a file that was just opened, which may be stored already

    def wants(self, stored: Stored, id: str, seed: int | None) -> list[Want]:
        """What `latest` needs for this id and seed, and what `with_record` needs for an `uploaded` record."""
        if seed is None:
            return [game_key(self.game, id), *latest(stored, self.game, 1, "page play")]
        wants: list[Want] = [game_key(self.game, id), game_key(self.game, str(seed))]  # ids were once seeds
        wants += latest(stored, self.game, MOST_LOOKED_AT, f"seed {seed}")
        if self.uploaded and "seed" not in self.uploaded.extra:
            wants += latest(stored, self.game, MOST_LOOKED_AT)
        return wants

    def _resume(self, saved: SavedGame) -> Session:
        session = Session.of_saved(saved)
        self._kept = replace(session.as_saved(), changed=saved.changed)
        return session

    def with_id(self, id: str) -> Session | None:
        saved = self.library.find(self.game, id)
        return self._resume(saved) if saved else None

    def latest(self, id: str, seed: int | None) -> Session | None:
        """The game with this id, or else the latest played with this seed; with no seed, the latest of all.

        A seed that was typed into the address outranks an id that was left there.
        """
        fitting = [each for each in self.library.listed(self.game) if seed in (None, each.seed)]
        by_id = [each for each in fitting if each.id == id]
        wanted = by_id or [each for each in fitting if each.page == "play" and "/game-" in each.key]
        saved = self.library.load(wanted[0].key) if wanted else None
        return self._resume(saved) if saved and not saved.is_score else None

    def with_record(self, record: Record) -> Session | None:
        """The stored game that has exactly this record, so that opening a file twice makes no second copy."""
        for each in self.library.listed(self.game):
            if record.extra.get("seed") in (None, each.seed):
                with suppress(BadInput):
                    saved = self.library.load(each.key)
                    seeded = replace(record, extra={"seed": each.seed, **record.extra})
                    if saved.record in (record, Settings.of(seeded).written_in(seeded)):
                        return self._resume(saved)
        return None

    def shares_seed(self, session: Session) -> bool:
        """Whether another stored game has this game's seed."""
        seed = session.settings.seed
        return any(each.seed == seed and each.id != session.id for each in self.library.listed(self.game))

    def follow(self, session: Session) -> Session | None:
        """The game as another tab has left it, if that is newer. Moves played here are kept if it lacks them."""
        theirs = self.library.find(self.game, session.id)
        if theirs is None or self._kept is None or theirs.changed < self._kept.changed:
            self._kept = None  # it was deleted, or storage was full: the next press stores it again
            return None
        followed, record = self._resume(theirs), session.record
        if followed.as_saved() == session.as_saved():
            return None
        is_held = any(begins_with(line, record) for line in (followed.record, *followed.lines))
        if record.moves and not is_held and not followed.is_real_table:
            followed.lines.append(record)
        return followed

    def store_once_changed(self, session: Session) -> None:
        """Store nothing of this game while it stays as it is now."""
        self._kept = session.as_saved()

    def store(self, session: Session, is_over: bool = False) -> None:
        """Store a game if it has changed. It may count as over although its record has no ending."""
        now, self.uploaded = session.as_saved(), None
        if not session.example and (self._kept is None or now != replace(self._kept, changed=0)):
            self._kept = self.library.keep(now, is_over or session.is_over)

    def forget_if_untouched(self, session: Session) -> None:
        """Deletes the game from My games if it is a deal that nobody has played or written on."""
        if not session.lines and not session.record.moves and session.record == session.settings.deal():
            self.library.delete(session.as_saved().key)
