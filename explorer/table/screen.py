"""The real-table page: choose the players, tap in the cards, and follow the game."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from birdtable.core import BadInput, dumps
from birdtable.explorer.games import links
from birdtable.explorer.games.coach_box import coach
from birdtable.explorer.games.library import STORAGE
from birdtable.explorer.games.saved_game import new_id
from birdtable.explorer.table.following import Following
from birdtable.explorer.table.games import TABLE_GAMES, styles_of
from birdtable.explorer.table.keeper import Keeper
from birdtable.explorer.table.log import Log
from birdtable.explorer.table.pad import Pad
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.presses import Acts, choice
from birdtable.explorer.ui.scene import Download, Query, Scene
from birdtable.explorer.ui.stored import Stored
from birdtable.explorer.ui.words import Words

MOST_RECENT = 4
_CARD_KEYS = ("table", "seen")
_PURPOSES = ("new", "mend", "lying")
"""Why cards are being tapped in: for a new game, to mend a game's first position, or to go on from them as they lie."""


class RealTable:
    """`?game=ID` resumes a game. `stage` is `start`, `layout` or `game`."""

    storage = STORAGE

    def __init__(self, game: str, words: Words, query: Query) -> None:
        self.game, self.words, self.kinds = game, words, TABLE_GAMES[game]
        self.styles: Sequence[str] = styles_of(game)
        self.scripts: Sequence[str] = self.kinds.scripts
        self.keeper, self.layout = Keeper(game, words, Stored()), self.kinds.layout(words)
        self.following: Following | None = None
        self.stage, self.purpose, self.shows_odds, self.notice = "start", "new", False, ""
        self._asked: str | None = query("game")  # None once the page has opened
        self._jumps = 0  # how often the page had to be scrolled to its top

    def open(self, stored: Stored) -> None:
        self.keeper = Keeper(self.game, self.words, stored)
        if self._asked is not None:
            self._open_first(self._asked)
            self._asked = None
        elif self.following:
            with suppress(BadInput):  # another tab has deleted it, and the next entry keeps it again
                kept = self.keeper.load(self.following.id)
                if kept.log.entries != self.following.log.entries or kept.log.state != self.following.log.state:
                    self.following = kept
                else:  # the play page may have given it a title or captions
                    self.following.log = replace(self.following.log, start=kept.log.start)

    def _open_first(self, id: str) -> None:
        kept = self.keeper.layout("table")
        try:
            self.layout.restore(kept)
        except BadInput:
            self.layout, kept = self.kinds.layout(self.words), {}
        if id:
            self._answer(self._resume, id)
        is_mine = kept.get("game") == (self.following.id if self.following else None)
        if kept.get("stage") == "layout" and is_mine and kept.get("purpose") in _PURPOSES:
            self.stage, self.purpose = "layout", kept["purpose"]
        elif kept.get("purpose") != "new":  # those cards were another game's
            self.layout.read_setup({})

    def act(self, act: str, value: str) -> Download | None:
        self.notice = ""
        before = self.stage, self.following and self.following.log
        if act == "download" and self.following and self.following.pad.keeps_record:
            return Download(f"{self.game}-{self.following.id}.json", dumps(self.following.log.record).encode())
        if answer := self._acts().get(act):
            self._answer(answer, value)
        if self.following and self.following.log is not before[1] and act != "resume":
            self.keeper.keep(self.following.id, self.following.log)
        is_refused = self.following and self.following.log is not before[1] and self.following.is_stuck
        if self.stage != before[0] or act in ("mend", "slip") or is_refused:
            self._jumps += 1
        if self.stage != "game" or before[0] != "game":
            id = self.following.id if self.following else None
            self.keeper.keep_layout("table", **self.layout.snapshot(), stage=self.stage, purpose=self.purpose, game=id)
        return None

    def _answer(self, answer: Callable[[str], object], value: str) -> None:
        try:
            answer(value)
        except BadInput as error:
            self.notice = explain_on_page(error, self.words, self.layout.names)

    def _acts(self) -> Acts:
        if self.stage == "game" and self.following:
            return {
                **self.following.acts(),
                "odds": lambda is_on: setattr(self, "shows_odds", bool(is_on)),
                "mend-layout": lambda _: self._lay_out_again("mend"),
                "lying": lambda _: self._lay_out_again("lying"),
                "new": self._new,
            }
        return {
            **self.layout.acts(),
            "lay-out": self._lay_out,
            "resume": self._resume,
            "delete-score": self.keeper.delete_score,
            "back-out": self._back_out,
            "begin": lambda _: self._begin(self.kinds.pad),
            "score": lambda _: self._begin(self.kinds.score_pad) if self.kinds.score_pad else None,
        }

    def _resume(self, id: str) -> None:
        self.following, self.stage = self.keeper.load(id), "game"

    def _back_out(self, _: str) -> None:
        self.stage = "game" if self.following else "start"

    def _new(self, _: str) -> None:
        """The players and the options stay for the next game."""
        if self.following:
            start = self.following.log.start
            self._set_layout(start.players, start.rules, {}, under_way=False)
        self.following, self.stage, self.purpose, self.shows_odds = None, "start", "new", False

    def _set_layout(self, names: Sequence[str], rules: Any, setup: Mapping[str, Any], under_way: bool) -> None:
        self.layout = self.kinds.layout(self.words)
        self.layout.restore({"players": names, "rules": rules, "setup": setup, "under_way": under_way})

    def _lay_out(self, how: str) -> None:
        self.layout.under_way = choice(how, ("deal", "under-way")) == "under-way"
        self.layout.find_gap()
        self.stage = "layout"

    def _lay_out_again(self, purpose: str) -> None:
        if self.following:
            pad, log = self.following.pad, self.following.log
            source = log.upto(0) if purpose == "mend" else log
            is_deal = purpose == "mend" and pad.keeps_record and source.state.from_deal
            self._set_layout(log.start.players, log.start.rules, pad.lying(source), under_way=not is_deal)
            self.stage, self.purpose = "layout", purpose

    def _begin(self, pad_class: type[Pad]) -> None:
        if self.stage == "start":
            self.layout.under_way = False
        start, old, pad = self.layout.record(), self.following, pad_class(self.words)
        if pad.keeps_record and (problem := self.layout.problem()):
            self.notice = problem
            return
        if not pad.keeps_record:
            start = replace(start, setup={key: value for key, value in start.setup.items() if key not in _CARD_KEYS})
        pad.first_state(start)
        if old and self.purpose == "mend" and type(old.pad) is pad_class:
            mended = replace(old.log.start, players=start.players, rules=start.rules, setup=start.setup)
            old.change(replace(old.log, start=mended))
        else:
            if old:
                self.keeper.keep(old.id, old.log, continued=True)
            self.following = Following(new_id(), pad, Log(pad, start))
        if pad.keeps_record:  # the cards are in the game now; under a score they would be lost
            self._set_layout(self.layout.typed_names[: self.layout.players], start.rules, {}, under_way=False)
        self.stage, self.purpose = "game", "new"

    def scene(self) -> Scene:
        address = {"game": self.following.id if self.following else None}
        if self.stage == "game" and self.following:
            return replace(self._game_scene(self.following), address=address)
        if self.stage == "start":
            recent = list(islice(self.keeper.recent(), MOST_RECENT))
            html, said = render("table/start", self.words, page=self, recent=recent, jumps=self._jumps), ""
        else:
            problem = self.layout.problem()
            html = render("table/layout", self.words, page=self, problem=problem, jumps=self._jumps)
            said = f"{self.layout.prompt()} {problem}"
        return Scene(html, say=self.notice or said, address=address)

    def _game_scene(self, following: Following) -> Scene:
        words, log, state = self.words, following.log, following.shown.state
        parts, remark = following.pad.parts(following.shown, self.shows_odds), following.remark()
        names, prompt = log.start.players, parts.prompt
        if state.end:
            winners = words.join(names[seat - 1] for seat in state.winners)
            prompt = words("table.won" if len(state.winners) == 1 else "table.tied", names=winners)
        html = render(
            "table/game",
            words,
            page=self,
            following=following,
            state=state,
            parts=parts,
            prompt=prompt,
            remark=remark,
            coach=coach(remark, words),
            position=links.encode(following.shown.record) if following.pad.keeps_record else "",
            jumps=self._jumps,
        )
        scores = [
            ", ".join(filter(None, (name, *each))) + "." for name, each in zip(names, parts.standings, strict=True)
        ]
        said = [prompt] if following.pad.picks else [remark.text, *scores, parts.ending, prompt]
        return Scene(html, parts.figures, self.notice or " ".join(said))
