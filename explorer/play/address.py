"""The address of a play page: which game it opens, and what it shows so that a reload brings the game back."""

from dataclasses import replace

from birdtable.core import BadInput
from birdtable.explorer.games import links, rulebook
from birdtable.explorer.games.cases import example
from birdtable.explorer.games.keeper import Keeper
from birdtable.explorer.games.names import default_names, read_names_text
from birdtable.explorer.games.saved_game import SavedGame
from birdtable.explorer.games.session import Session
from birdtable.explorer.games.settings import Settings, new_seed, read_seed
from birdtable.explorer.play import opening
from birdtable.explorer.ui.scene import Query
from birdtable.explorer.ui.stored import Stored, Want
from birdtable.explorer.ui.words import Words

Parameters = dict[str, str | None]
_NONE: Parameters = dict.fromkeys(("seed", "game", "case", "position", "names", "players", "rules", "flick"))


class Address:
    """`given` is the game that the address gives by itself. It is stored only once it changes.

    A saved game with the id `game`, or with the `seed`, resumes in its place. The `seed` "sample" gives the sample
    record, and "new" a new deal. An edge `case` gives its example. A `position` is played on against bots,
    under the `names`; one with hidden cards is stored at once, so that they leave the address bar.
    A deal has so many `players`, the `rules` and the chance of a `flick`; a saved game with other ones does not resume.
    """

    def __init__(self, game: str, words: Words, query: Query, keeper: Keeper) -> None:
        self._keeper, self._id, self._has_opened = keeper, query("game"), False
        self._seed = new_seed() if query("seed") == "new" else read_seed(query("seed"))
        self._parameters = dict(_NONE)  # those that bring `given` back
        self.problem: BadInput | None = None  # why the address could not be followed
        self._shows_hidden_cards = False
        self._asked: Parameters = {}  # those of `Settings.parameters` that the address gives
        case = query("case")
        if case in rulebook.CASES and rulebook.game_of(rulebook.CASES[case]) == game:
            set_up = example(case, words)
            self.given = Session(set_up.record, example=set_up)
        elif query("seed") == "sample":
            self.given = opening.of_sample(game, words)
            self._seed, self._parameters["seed"] = self.given.settings.seed, "sample"
        else:
            self.given = self._deal(self._settings(game, words, query), query, words)
        self._unchanged: SavedGame | None = self.given.as_saved()
        keeper.store_once_changed(self.given)

    def _settings(self, game: str, words: Words, query: Query) -> Settings:
        try:
            settings = Settings.from_address(game, words, self._seed, query)
        except BadInput as error:
            self.problem = error
            return Settings.first(game, words, self._seed)
        self._asked = {name: text for name, text in settings.parameters.items() if query(name)}
        return settings

    def _if_same_rules(self, found: Session | None) -> Session | None:
        """A saved game, unless the address asks for other rules than it has."""
        return found if found and self._asked.items() <= found.settings.parameters.items() else None

    def _deal(self, settings: Settings, query: Query, words: Words) -> Session:
        self._parameters |= {"seed": str(settings.seed), **settings.parameters}
        if position := query("position"):
            try:
                names = read_names_text(query("names"), default_names(words))
                record = links.decode(position, names, settings.game)
            except BadInput as error:
                self.problem = error
            else:
                self._parameters |= {"position": position, "names": query("names") or None}
                self._shows_hidden_cards = links.encode(record) != links.encode(record, reveal=True)
                dealt = opening.against_bots(record, 0, settings.seed)
                return Session(replace(dealt.settings, flick_chance=settings.flick_chance).written_in(dealt.record))
        return Session(settings.deal())

    def _is_unchanged(self, session: Session) -> bool:
        """Whether this is still the game of the address, with nothing of it stored."""
        if self._unchanged != session.as_saved():
            self._unchanged = None
        return self._unchanged is not None

    def wants(self, stored: Stored, session: Session) -> list[Want]:
        id, seed = (session.id, session.settings.seed) if self._has_opened else (self._id, self._seed)
        return self._keeper.wants(stored, id, seed)

    def saved_game(self, session: Session) -> Session | None:
        """The stored game to show in place of `session`: at first the one asked for, later another tab's version."""
        is_first, self._has_opened = not self._has_opened, True
        if is_first and self._shows_hidden_cards:
            self._keeper.library.keep(session.as_saved())
            self._unchanged = None
            return None
        if session.example or (self._is_unchanged(session) and self._parameters["position"]):
            return None
        if self._keeper.uploaded and (same := self._keeper.with_record(self._keeper.uploaded)):
            return same
        if not is_first:
            if self._is_unchanged(session):
                return self._if_same_rules(self._keeper.latest("", session.settings.seed))
            return self._keeper.follow(session)
        found = self._if_same_rules(self._keeper.latest(self._id, self._seed))
        if self._id and self._seed is None and self._id != (found or session).id:
            self.problem = BadInput("play.not-here")
        return found

    def parameters(self, session: Session) -> Parameters:
        """The seed and the rules, and the game's id too if the seed alone would open another game."""
        if session.example:
            return {"seed": None, "game": None}
        if self._is_unchanged(session):
            return self._parameters
        if session.is_real_table:
            return _NONE | {"game": session.id}
        id = session.id if self._keeper.shares_seed(session) else None
        return _NONE | session.settings.parameters | {"seed": str(session.settings.seed), "game": id}
