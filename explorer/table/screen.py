"""The real-table page: choose the players, tap in the cards, and follow the game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from birdtable.core import BadInput, dumps
from birdtable.explorer.games import links
from birdtable.explorer.games.coach import coach, outcome
from birdtable.explorer.games.keeper import Keeper
from birdtable.explorer.games.library import STORAGE, Library, latest
from birdtable.explorer.games.names import names_text
from birdtable.explorer.games.old_scores import adopt_old_scores, old_scores
from birdtable.explorer.games.saved_game import game_key
from birdtable.explorer.games.session import Session
from birdtable.explorer.games.settings import Settings
from birdtable.explorer.table.entries import Entries
from birdtable.explorer.table.games import TABLE_GAMES, styles_of
from birdtable.explorer.table.layout import LAYOUT_FORMAT, layout_key
from birdtable.explorer.table.pad import Pad
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.presses import Acts, choice
from birdtable.explorer.ui.scene import Download, Query, Scene, Screen
from birdtable.explorer.ui.stored import Stored, Want
from birdtable.explorer.ui.words import Words

MOST_RECENT = 4


class RealTable(Screen):
    """`?game=ID` resumes a game, and `players` and `rules` prepare a new one. `stage` is `start`, `layout` or `game`.

    `purpose` says why cards are being tapped in: for a `new` game, to `mend` a game's first position, or to `go-on`
    from the cards as they lie.
    """

    storage = STORAGE

    def __init__(self, game: str, words: Words, query: Query) -> None:
        self.game, self.words, self.table_game = game, words, TABLE_GAMES[game]
        self.styles = styles_of(game)
        self.scripts = self.table_game.scripts
        self.keeper, self.layout = Keeper(game), self.table_game.layout(words)
        self.entries: Entries | None = None  # of the game on the page
        self.stage, self.purpose, self.shows_odds, self.notice = "start", "new", False, ""
        self._asked: str | None = query("game")  # None once the page has opened
        self._house_rules = {name: query(name) for name in ("players", "rules")}
        self._layout_key = layout_key(game, "table")
        self._jumps = 0  # how often the page had to be scrolled to its top

    @property
    def _id(self) -> str | None:
        return self.entries.session.id if self.entries else None

    def wants(self, stored: Stored) -> list[Want]:
        id = self._asked or self._id
        recent = latest(stored, self.game, MOST_RECENT, "unfinished table") if self.stage == "start" else []
        return [self._layout_key, *old_scores(stored), *([game_key(self.game, id)] if id else []), *recent]

    def open(self, stored: Stored) -> None:
        self.keeper.library = Library(stored)
        adopt_old_scores(stored)
        if self._asked is not None:
            self._open_first(self._asked, stored.read(self._layout_key, LAYOUT_FORMAT))
            self._asked = None
        elif self.entries:
            with suppress(BadInput):  # the next entry stores it again
                if followed := self.keeper.follow(self.entries.session):
                    self.entries = self._entries_of(followed)

    def _open_first(self, id: str, kept: Mapping[str, Any]) -> None:
        """Opens on the game with this id, if any, and on the layout that the browser `kept`, if that was unfinished."""
        try:
            self.layout.restore(kept)
        except BadInput:
            self.layout, kept = self.table_game.layout(self.words), {}
        if id:
            self._answer(self._resume, id)
        if kept.get("stage") == "layout" and kept.get("game") == self._id:
            self._show_layout("new" if not self.entries else "mend" if kept.get("purpose") == "mend" else "go-on")
        elif kept.get("purpose") != "new":  # those cards were another game's
            self.layout.read_setup({})
        if not id and any(self._house_rules.values()):
            self._answer(self._take_house_rules, "")

    def _take_house_rules(self, _: str) -> None:
        """They are stored, and leave the address. The names and the cards tapped in so far stay."""
        settings = Settings.from_address(self.game, self.words, 0, lambda name: self._house_rules.get(name, ""))
        self.layout.rules, self.layout.players = dict(settings.rules), len(settings.seats)
        self.stage, self.purpose = "start", "new"
        self._store_layout()

    def _store_layout(self) -> None:
        where = {"stage": self.stage, "purpose": self.purpose, "game": self._id}
        self.keeper.library.stored.write(self._layout_key, LAYOUT_FORMAT, {**self.layout.snapshot(), **where})

    def _entries_of(self, session: Session) -> Entries:
        pad = self.table_game.score_pad if "score" in session.notes else None
        return Entries(session, (pad or self.table_game.pad)(self.words))

    def _recent(self) -> Iterator[Entries]:
        """The unfinished games, the latest first."""
        for listing in self.keeper.library.listed(self.game, "table"):
            with suppress(BadInput):
                entries = self._entries_of(Session.of_saved(self.keeper.library.load(listing.key)))
                if not _is_over(entries):
                    yield entries

    def act(self, act: str, value: str) -> Download | None:
        self.notice, stage, entries = "", self.stage, self.entries
        texts = entries and entries.texts
        if act == "download" and entries and entries.pad.has_cards:
            return Download(f"{self.game}-{self._id}.json", dumps(entries.session.record).encode())
        if answer := self._acts().get(act):
            self._answer(answer, value)
        if self.entries:
            self.keeper.store(self.entries.session, _is_over(self.entries))
        is_refused = entries and entries.texts != texts and entries.is_stuck
        if self.stage != stage or act in ("mend", "fault") or is_refused:
            self._jumps += 1
        if self.stage != "game" or stage != "game":
            self._store_layout()
        return None

    def _answer(self, answer: Callable[[str], object], value: str) -> None:
        try:
            answer(value)
        except BadInput as error:
            self.notice = explain_on_page(error, self.words, self.layout.names)

    def _acts(self) -> Acts:
        if self.stage == "game" and (entries := self.entries):
            return {
                **entries.acts(),
                "odds": lambda is_on: setattr(self, "shows_odds", bool(is_on)),
                "mend-layout": lambda _: self._lay_out_again(entries, "mend"),
                "go-on": lambda _: self._lay_out_again(entries, "go-on"),
                "new": lambda _: self._new(entries.session),
            }
        score_pad = self.table_game.score_pad if self.purpose != "mend" else None
        return {
            **self.layout.acts(),
            "lay-out": self._lay_out,
            "resume": self._resume,
            "back-out": lambda _: setattr(self, "stage", "game" if self.entries else "start"),
            "begin": lambda _: self._begin(self.pad),
            "score": lambda _: self._begin(score_pad(self.words)) if score_pad else None,
        }

    @property
    def pad(self) -> Pad:
        """That of the game for which cards are being tapped in."""
        return self.entries.pad if self.entries else self.table_game.pad(self.words)

    def _resume(self, id: str) -> None:
        session = self.keeper.with_id(id)
        if session is None or not session.is_real_table:
            raise BadInput("table.not-here")
        self.entries, self.stage = self._entries_of(session), "game"

    def _new(self, last: Session) -> None:
        """The players and the options stay for the next game."""
        self._set_layout(last.record.players, last.settings.options, {}, under_way=False)
        self.entries, self.stage, self.purpose, self.shows_odds = None, "start", "new", False

    def _set_layout(self, names: Sequence[str], rules: Any, setup: Mapping[str, Any], under_way: bool) -> None:
        self.layout = self.table_game.layout(self.words)
        self.layout.restore({"players": names, "rules": rules, "setup": setup, "under_way": under_way})

    def _lay_out(self, how: str) -> None:
        self.layout.under_way = choice(how, ("deal", "under-way")) == "under-way"
        self.layout.find_gap()
        self.stage = "layout"

    def _lay_out_again(self, entries: Entries, purpose: str) -> None:
        pad, record = entries.pad, entries.session.record
        source = pad.before(entries.game, 0) if purpose == "mend" else entries.game
        is_deal = purpose == "mend" and pad.has_cards and source.state.from_deal
        self._set_layout(
            record.players, entries.session.settings.options, pad.latest_setup(source), under_way=not is_deal
        )
        if purpose == "mend" and entries.doubtful_card:
            self.layout.cursor = entries.doubtful_card
        self._show_layout(purpose)

    def _show_layout(self, purpose: str) -> None:
        if self.entries:  # a name that is rubbed out stays what it was
            names = self.entries.game.names
            self.layout.usual_names[: len(names)] = names
        self.stage, self.purpose = "layout", purpose

    def _begin(self, pad: Pad) -> None:
        """Starts a game from the layout, or puts the layout under the entries of the game that is being mended."""
        if self.stage == "start":
            self.layout.under_way = False
        start, old = pad.first_record(self.layout), self.entries
        if old and self.purpose == "mend":
            old.rewrite(start, old.texts)
        else:
            if old:  # it is no longer offered for resuming
                old.session.notes["continued"] = True
                self.keeper.store(old.session, is_over=True)
            self.entries = Entries(Session(start, "table"), pad)
        if pad.has_cards:  # the cards are in the game now; under a score they would be lost
            self._set_layout(self.layout.typed_names[: self.layout.players], start.rules, {}, under_way=False)
        self.stage, self.purpose = "game", "new"

    def scene(self) -> Scene:
        address = {"game": self._id} | dict.fromkeys(self._house_rules if self._asked is None else ())
        if self.stage == "game" and self.entries:
            return replace(self._game_scene(self.entries), address=address)
        if self.stage == "start":
            recent = list(islice(self._recent(), MOST_RECENT))
            html, said = render("table/start", self.words, page=self, recent=recent, jumps=self._jumps), ""
        else:
            problem = self.layout.problem() if self.pad.has_cards else ""
            html = render("table/layout", self.words, page=self, problem=problem, jumps=self._jumps)
            said = f"{self.layout.prompt()} {problem}" if self.pad.has_cards else ""
        return Scene(html, say=self.notice or said, address=address)

    def _game_scene(self, entries: Entries) -> Scene:
        shown, remark, record = entries.shown, entries.remark(), entries.session.record
        words, state, parts = self.words.at_table(shown.names), shown.state, entries.pad.parts(shown, self.shows_odds)
        prompt = outcome(state, words) if state.end else parts.prompt
        latest_position = replace(record, setup=entries.pad.latest_setup(shown), moves=())
        html = render(
            "table/game",
            self.words,
            page=self,
            entries=entries,
            state=state,
            parts=parts,
            prompt=prompt,
            remark=remark,
            coach=coach(remark, entries.session.record.rules, self.words),
            position=links.encode(latest_position) if entries.pad.has_cards else "",
            names=names_text(shown.names),
            jumps=self._jumps,
        )
        scores = [
            ", ".join(filter(None, (name, *each))) + "."
            for name, each in zip(shown.names, parts.standings, strict=True)
        ]
        said = [prompt] if entries.pad.picks else [remark.text, *scores, parts.ending, prompt]
        return Scene(html, parts.figures, self.notice or " ".join(said))


def _is_over(entries: Entries) -> bool:
    """Whether a game has ended, or another has gone on from its cards."""
    return bool(entries.game.state.end or entries.session.notes.get("continued"))
