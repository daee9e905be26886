"""The page: a question, a prediction, and then the charts as the games come in. Its address holds all of it."""

from functools import partial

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
from birdtable.explorer.ui.table import to_csv
from birdtable.explorer.ui.text import without_controls
from birdtable.explorer.ui.words import Words
from birdtable.explorer.what_if.card import card_lines, play_link
from birdtable.explorer.what_if.charts import DIRECTIONS, MEASURES, figure, message_stem
from birdtable.explorer.what_if.experiment import Experiment, Findings, experiment_of
from birdtable.explorer.what_if.games import COMPARED
from birdtable.explorer.what_if.plan import READY, Plan, options_of

GUESSES = (*DIRECTIONS.values(), "none")
FRAME_MS = 50
"""How long a picture stands when the next is ready, so that the intervals are seen to narrow."""
LEAST_GROWTH = 1.1
"""The charts are drawn again only for so many times the games: drawing takes time from playing."""
LONGEST_FIELD = 20


class WhatIf(Screen):
    styles = ("ui/cards", "games/option", "what_if/page")
    scripts = ("what_if/printing",)

    def __init__(self, words: Words, query: Query) -> None:
        self.words, self.guess, self.asked = words, "", MEASURES[0]
        self.experiment: Experiment | None = None
        self.shown: Findings | None = None
        self.seed = Plan.seed if (seed := read_seed(query("seed"))) is None else seed
        self._choose_game(next(iter(COMPARED)))
        try:
            self._follow_address(query)
        except BadInput as error:
            self.problem = explain_on_page(error, words)
        self.is_editing = self.experiment is None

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
        before, self.experiment, self.problem = self.experiment, None, ""
        try:
            plan = Plan.read(self.game, self.bots, self.texts, self.seed)
            self.experiment = experiment_of(plan) if plan.changes else None
        except BadInput as error:
            self.problem = explain_on_page(error, self.words)
        if not (before and self.experiment and before.plan == self.experiment.plan):
            self.guess, self.shown = "", None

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
        self.asked, self.is_editing, self.guess, self.shown = ready.asked, False, "", None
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
        if self.experiment and not self.guess:
            self.guess, self.is_editing = choice(guess, GUESSES), False
            self.shown = next(iter(self.experiment.history), None)

    def _play_again(self, _: str) -> None:
        guess, self.seed = self.guess, new_seed()
        self._plan()
        self.guess = guess
        self._tick()

    def _save_games(self, _: str) -> Download | None:
        if not self.experiment:
            return None
        return Download(f"what-if-{self.game}.csv", to_csv(self.experiment.games_table(), self.words))

    def _next_findings(self) -> Findings | None:
        history = self.experiment.history if self.experiment else []
        least = LEAST_GROWTH * self.shown.games if self.shown else 0
        later = (each for each in history if each is not self.shown and (each.games >= least or each.progress == 1))
        return next(later, None)

    def _tick(self) -> None:
        """The games are played while the reader thinks, too."""
        if self.experiment:
            self.experiment.work()
            self.shown = self._next_findings() or self.shown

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
        plan = self.experiment and self.experiment.plan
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
        words, experiment = self.words, self.experiment
        failure = experiment and experiment.problem
        plan, figures = experiment and experiment.plan, [] if failure else self._figures()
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
            options=options_of(self.game),
            seat_counts=[(count, count) for count in GAMES[self.game].SEATS],
            players=[seat_label(bot, words) for bot in self.bots],
            ladder={bot: seat_label(bot, words) for bot in TAUGHT[self.game].LADDER},
            stems={measure: message_stem(measure, self.game) for measure in MEASURES},
            figures=figures,
            verdict=self._verdict(),
        )
        is_whole = bool(self.guess and self.shown and self.shown.progress == 1)
        say = " ".join(each.sentence for each in figures) if is_whole else ""
        is_playing = experiment is not None and not experiment.is_over
        wait = None if failure else 0 if is_playing else FRAME_MS if self._next_findings() else None
        return Scene(html, figures, say, self._address(), wait)
