"""The page: a question, a prediction, and then the charts as the games come in. Its address holds all of it."""

from functools import partial
from time import monotonic

from birdtable.core import BadInput
from birdtable.core.engine import GAMES, game_name, rules_for
from birdtable.core.reading import one_of
from birdtable.explorer.games.option import as_text, from_text
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.settings import new_seed, read_seed, seat_label
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.presses import Acts, choice, number
from birdtable.explorer.ui.scene import Download, Query, Scene, Screen
from birdtable.explorer.ui.text import without_controls
from birdtable.explorer.ui.words import Words
from birdtable.explorer.what_if import runners
from birdtable.explorer.what_if.card import card_lines, play_link, table_link
from birdtable.explorer.what_if.charts import DIRECTIONS, MEASURES, figure, message_stem
from birdtable.explorer.what_if.experiment import Findings, games_csv
from birdtable.explorer.what_if.games import COMPARED
from birdtable.explorer.what_if.plan import READY, Plan, options_of
from birdtable.explorer.what_if.series import has_numpy
from birdtable.explorer.what_if.study import Study, study_of

GUESSES = (*DIRECTIONS.values(), "none")
FILLING_SECONDS = 0.8
"""Games that are at hand already still take this long to come in, so that the intervals are seen to narrow."""
LONGEST_FIELD = 20


class WhatIf(Screen):
    styles = ("ui/cards", "games/option", "what_if/page")
    scripts = ("what_if/printing",)

    def __init__(self, words: Words, query: Query) -> None:
        self.words, self.guess, self.asked = words, "", MEASURES[0]
        self.study: Study | None = None
        self.shown: Findings | None = None
        self.is_ready = False  # whether the runner has been told that questions may come
        self.seed = Plan.seed if (seed := read_seed(query("seed"))) is None else seed
        self._choose_game(next(iter(COMPARED)))
        try:
            self._follow_address(query)
        except BadInput as error:
            self.problem = explain_on_page(error, words)
        self.is_editing = self.study is None

    def _follow_address(self, query: Query) -> None:
        self._choose_game(game_name(query("game") or self.game))
        if query("bots"):
            bots = [one_of(bot, TAUGHT[self.game].LADDER, "bots") for bot in query("bots").split(",")]
            rules_for(self.game, len(bots), {})
            self.bots = bots
        self.texts = from_text(query("rules"))
        self._plan()
        self.asked = query("ask") if query("ask") in MEASURES else self.asked
        self.guess = query("guess") if query("guess") in GUESSES else ""

    def _plan(self) -> None:
        """Take up the question that the fields now ask. A new one needs a new prediction."""
        before, self.study, self.problem = self.study, None, ""
        try:
            plan = Plan.read(self.game, self.bots, self.texts, self.seed)
            self.study = study_of(plan) if plan.changes else None
        except BadInput as error:
            self.problem = explain_on_page(error, self.words)
        if not (before and self.study and before.plan == self.study.plan):
            self.guess = ""
            self._fill_anew()

    @property
    def _fields(self) -> list[str]:
        return [field for option in options_of(self.game) for field in option.usual_texts]

    def _acts(self) -> Acts:
        return {
            "ready": self._ask_ready,
            "edit": lambda value: setattr(self, "is_editing", bool(value)),
            "game": lambda game: self._choose_game(choice(game, COMPARED)),
            "players": self._set_players,
            **{f"bot-{player}": partial(self._set_bot, player) for player in range(len(self.bots))},
            **{f"setup-{field}": partial(self._type, field) for field in self._fields},
            "usual": self._clear,
            "ask": lambda measure: setattr(self, "asked", self.asked if self.guess else choice(measure, MEASURES)),
            "guess": self._predict,
            "again": self._play_again,
            "games": self._save_games,
        }

    def act(self, act: str, value: str) -> Download | None:
        if act == "tick":
            self._tick()
            return None
        try:
            result = answer(value) if (answer := self._acts().get(act)) else None
        except BadInput:  # no control of the page sends such a value
            return None
        return result if isinstance(result, Download) else None

    def _choose_game(self, game: str) -> None:
        self.game, self.bots = game, list(COMPARED[game].bots)
        self._clear()

    def _clear(self, _: str = "") -> None:
        self.texts = {}
        self._plan()

    def _ask_ready(self, name: str) -> None:
        ready = READY[choice(name, READY)]
        self.game, self.bots, self.texts = ready.game, list(ready.bots), dict(ready.texts)
        self.asked, self.is_editing, self.study = ready.asked, False, None
        self._plan()

    def _set_players(self, text: str) -> None:
        players = number(text, GAMES[self.game].SEATS)
        self.bots = (self.bots + self.bots[-1:] * players)[:players]
        self._plan()

    def _set_bot(self, player: int, bot: str) -> None:
        self.bots[player] = choice(bot, TAUGHT[self.game].LADDER)
        self._plan()

    def _type(self, field: str, text: str) -> None:
        """An unknown field, which only an address can bring, is dropped."""
        known = {name: typed for name, typed in self.texts.items() if name in self._fields}
        self.texts = known | {field: without_controls(text[:LONGEST_FIELD])}
        self._plan()

    def _predict(self, guess: str) -> None:
        if self.study and not self.guess:
            self.guess, self.is_editing = choice(guess, GUESSES), False
            self._fill_anew()

    def _play_again(self, _: str) -> None:
        guess, self.seed = self.guess, new_seed()
        self._plan()
        self.guess = guess
        self._tick()

    def _save_games(self, _: str) -> Download | None:
        if not self.shown:
            return None
        games = runners.runner.call(games_csv, self.shown.plan, self.shown.games, self.words.lang)
        return Download(f"what-if-{self.game}.csv", games)

    def _fill_anew(self) -> None:
        """Begin the charts from the first games, if there are any."""
        self.shown = next(iter(self.study.history), None) if self.study else None
        self.began, self.pause = monotonic(), 0.0

    def _tick(self) -> None:
        """The first gets ready for a question. The games are played while the reader thinks, too."""
        self.is_ready = True
        if not self.study:
            runners.runner.start()
            return
        self.pause = runners.runner.keep_playing(self.study)
        if history := self.study.history[:]:
            filled = int((monotonic() - self.began) / FILLING_SECONDS * len(history))
            self.shown = history[min(filled, len(history) - 1)]

    def _wait(self) -> int | None:
        if not self.study:
            return None if self.is_ready else 0
        return None if self.shown and self.shown.progress == 1 else round(self.pause * 1000)

    def _figures(self) -> list[Figure]:
        if not self.shown:
            return []
        if not self.guess:
            return [figure(self.shown, self.asked, self.words, hides_changed=True)]
        return [figure(self.shown, measure, self.words) for measure in MEASURES]

    def _verdict(self) -> str:
        """What became of the prediction, once all the games are in."""
        if not self.shown or self.shown.progress < 1 or self.guess not in DIRECTIONS.values():
            return ""
        found = DIRECTIONS[self.shown.contrast(self.asked).difference.sign]
        return "right" if found == self.guess else "unseen" if found == "same" else "wrong"

    def _address(self) -> dict[str, str | None]:
        """Fields that cannot be played leave the address as it was."""
        plan = self.study and self.study.plan
        parameters = {
            "game": self.game,
            "bots": ",".join(self.bots),
            "rules": as_text(dict(plan.changes)) if plan else None,
            "ask": self.asked if plan else None,
            "guess": self.guess or None,
            "seed": None if self.seed == Plan.seed else str(self.seed),
        }
        return {} if self.problem else parameters

    def scene(self) -> Scene:
        words, study = self.words, self.study
        failure = study and study.problem
        plan, figures = study and study.plan, [] if failure else self._figures()
        html = render(
            "what_if/page",
            words,
            screen=self,
            plan=plan,
            problem=explain_on_page(failure, words) if failure else self.problem,
            ready=READY,
            current=plan and next((name for name, each in READY.items() if each.asks(plan)), None),
            lines=list(card_lines(plan, words)) if plan else [],
            note=COMPARED[self.game].note(plan.match(0).rules, words) if plan else "",
            play_link=plan and play_link(plan, words),
            table_link=plan and table_link(plan, words),
            options=options_of(self.game),
            seat_counts=[(count, count) for count in GAMES[self.game].SEATS],
            players=[seat_label(bot, words) for bot in self.bots],
            ladder={bot: seat_label(bot, words) for bot in TAUGHT[self.game].LADDER},
            stems={measure: message_stem(measure, self.game) for measure in MEASURES},
            figures=figures,
            is_fast=has_numpy(),
            verdict=self._verdict(),
        )
        is_whole = bool(self.guess and self.shown and self.shown.progress == 1)
        say = " ".join(each.sentence for each in figures) if is_whole else ""
        return Scene(html, figures, say, self._address(), None if failure or self.problem else self._wait())
