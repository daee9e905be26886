"""Ties a play page to My games: finds the game that the address asks for, stores it, and follows other tabs."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from birdtable.core import BadInput, Record
from birdtable.explorer.games.library import Library, SavedGame
from birdtable.explorer.games.settings import Settings
from birdtable.explorer.play.lines import begins_with
from birdtable.explorer.play.opening import of_saved
from birdtable.explorer.play.session import Session

Address = dict[str, str | None]
_NO_ADDRESS: Address = {"seed": None, "game": None, "case": None, "position": None}


class Keeper:
    """A game that the address alone can bring back, such as an untouched deal, is stored only once it changes."""

    def __init__(self, game: str, asked_id: str, asked_seed: int | None) -> None:
        self.game, self.library = game, Library({})
        self.asked_id, self.asked_seed, self._has_opened = asked_id, asked_seed, False
        self._kept: SavedGame | None = None  # the game on the page, as it was last stored or opened
        self._unstored_address: Address | None = None  # what brings that game back, while it is not stored

    def hold_back(self, session: Session, **address: str | None) -> None:
        """Store nothing of this game until it changes: `address` brings it back."""
        self._kept, self._unstored_address = session.as_saved(), _NO_ADDRESS | address

    def open(self, stored: Mapping[str, str], session: Session) -> tuple[Session | None, BadInput | None]:
        """Take up the browser's storage. Returns the game to show in place of `session`, and any problem to tell."""
        self.library, is_first, self._has_opened = Library(stored), not self._has_opened, True
        if session.example or (self._unstored_address and self._unstored_address["position"]):
            return None, None
        try:
            found = self._find(self.asked_id, self.asked_seed) if is_first else self._follow(session)
        except BadInput as error:
            return None, error
        is_missing = is_first and self.asked_id and self.asked_seed is None and self.asked_id != (found or session).id
        return found, BadInput("play.not-here") if is_missing else None

    def _find(self, id: str, seed: int | None) -> Session | None:
        """The game with this id, or else the latest with this seed; with no seed, the latest of all.

        A seed that was typed into the address outranks an id that was left there.
        """
        fitting = [each for each in self.library.listed(self.game) if seed in (None, each.seed)]
        by_id = [each for each in fitting if each.id == id]
        wanted = by_id or [each for each in fitting if each.page == "play" and "/game-" in each.key]
        return self._resume(self.library.load(wanted[0].key)) if wanted else None

    def find_same(self, record: Record) -> Session | None:
        """The stored game that has exactly this record, so that opening a file twice makes no second copy."""
        for each in self.library.listed(self.game):
            if record.extra.get("seed") in (None, each.seed):
                with suppress(BadInput):
                    saved = self.library.load(each.key)
                    seeded = replace(record, extra={"seed": each.seed, **record.extra})
                    if saved.record in (record, Settings.of(seeded).written_in(seeded)):
                        return self._resume(saved)
        return None

    def _resume(self, saved: SavedGame) -> Session:
        session = of_saved(saved)
        self._kept, self._unstored_address = replace(session.as_saved(), changed=saved.changed), None
        return session

    def _follow(self, session: Session) -> Session | None:
        """The game as another tab has left it, if that is newer than ours. Our moves are kept if it lacks them."""
        kept = self._kept
        if self._unstored_address is not None:
            return self._find("", session.settings.seed)
        theirs = self.library.find(self.game, session.id)
        if theirs is None or kept is None or theirs.changed < kept.changed:
            self._kept = None  # it was deleted, or storage was full: the next press stores it again
            return None
        followed = self._resume(theirs)
        if followed.as_saved() == session.as_saved():
            return None
        ours = session.record
        is_held = any(begins_with(line, ours) for line in (followed.record, *followed.lines))
        if ours.moves and not is_held and theirs.page == "play":
            followed.lines.append(ours)
        return followed

    def store(self, session: Session) -> Mapping[str, str | None]:
        """All that the browser must write."""
        now = session.as_saved()
        if not session.example and (self._kept is None or now != replace(self._kept, changed=0)):
            self._kept, self._unstored_address = self.library.keep(now, session.is_over), None
        return dict(self.library.changes)

    def forget_if_untouched(self, session: Session) -> None:
        """A shuffle that nobody has played or written on is not worth a place in My games."""
        if not session.lines and not session.record.moves and session.record == session.settings.deal():
            self.library.delete(session.as_saved().key)

    def address(self, session: Session) -> Address:
        """The seed, and the game's id too if the seed alone would open another game."""
        if session.example:
            return {"seed": None, "game": None}
        if self._unstored_address is not None:
            return self._unstored_address
        if session.as_saved().page != "play":
            return _NO_ADDRESS | {"game": session.id}
        seed = session.settings.seed
        has_namesake = any(each.seed == seed and each.id != session.id for each in self.library.listed(self.game))
        return _NO_ADDRESS | {"seed": str(seed), "game": session.id if has_namesake else None}
