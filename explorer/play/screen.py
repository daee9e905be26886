"""What the two play pages share. It puts the parts of the page together, and hands each press to the right one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from markupsafe import Markup

from birdtable.core import BadInput, Bot, Refusal
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.coach import Remark, coach, on_refusal
from birdtable.explorer.games.keeper import Keeper
from birdtable.explorer.games.library import STORAGE, Library
from birdtable.explorer.games.session import Session
from birdtable.explorer.games.settings import OWN_BOT, PERSON, Settings, seat_label
from birdtable.explorer.play import chosen_aids, ladder
from birdtable.explorer.play.address import Address
from birdtable.explorer.play.author import Author
from birdtable.explorer.play.game_menu import GameMenu
from birdtable.explorer.play.hint import hint
from birdtable.explorer.play.pace import BOT_MS, READING_MS, ROUTINE_MS, Pace
from birdtable.explorer.play.remarks import Coach
from birdtable.explorer.play.reviewing import Reviewing
from birdtable.explorer.play.setup import SetupForm
from birdtable.explorer.play.timeline import Timeline
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.presses import Acts, number
from birdtable.explorer.ui.scene import Download, Query, Scene, Screen
from birdtable.explorer.ui.stored import Stored, Want
from birdtable.explorer.ui.words import Words

STYLES = ("games/coach", "games/option", "ui/fields", "play/page", "play/review", "play/setup", "play/author")
SCRIPTS = ("play/revealing", "play/author", "ui/copy")


class Parts(NamedTuple):
    """A game's own share of the page."""

    board: Markup
    charts: Markup
    figures: Sequence[Figure]
    tools: Markup
    prompt: str


class Play(Screen, ABC):
    game: str
    storage = STORAGE
    own_bot: Bot | None = None

    def __init__(self, words: Words, query: Query) -> None:
        self.words, self.author, self.coach, self.pace = words, Author(words), Coach(words), Pace()
        self.keeper = Keeper(self.game)
        self.address = Address(self.game, words, query, self.keeper)
        self.form = SetupForm(self.address.given.settings, words)
        self.start(self.address.given)

    @abstractmethod
    def parts(self) -> Parts: ...

    @abstractmethod
    def own_acts(self) -> Acts: ...

    @property
    def session(self) -> Session:
        """What is on the board: the game, or the copy of it in which a move is tried again."""
        return self.reviewing.retry or self.reviewing.session

    @property
    def aids(self) -> Mapping[str, Any]:
        return chosen_aids.read(self.keeper.library.stored, self.game)

    def choose_aids(self, **aids: object) -> None:
        chosen_aids.change(self.keeper.library.stored, self.game, **aids)

    @property
    def voice(self) -> Words:
        return self.session.voice(self.words)

    @property
    def tags(self) -> list[str]:
        """What stands beside each name: a bot's kind, or "you" for someone who plays alone."""
        alone = self.voice.you is not None
        return [seat_label(who, self.words) if alone or who != PERSON else "" for who in self.session.settings.seats]

    def start(self, session: Session) -> None:
        """Put a game on the page. The one before it stays in My games."""
        session.own_bot = self.own_bot or session.own_bot
        self.reviewing, self.coach.aside = Reviewing(session, self.words), None
        self._hinted = ""  # the choice that the last press was told of
        self.timeline = Timeline(self.reviewing, self.coach, self.start)
        self.menu = GameMenu(session, self.keeper, self.coach, self.start)
        if self.form.settings != session.settings:
            self.form.fill(session.settings)

    def play_against(self, own_bot: Bot) -> None:
        """Seat a function in place of every bot. Call it before `open`. Its games are kept apart from My games."""
        self.own_bot, self.storage, self.form.offers_own_bot = own_bot, f"{STORAGE}-own-bot", True
        settings = self.session.settings
        self.deal(replace(settings, seats=tuple(PERSON if who == PERSON else OWN_BOT for who in settings.seats)))

    def deal(self, settings: Settings) -> None:
        self.start(Session(settings.deal()))

    def say(self, text: str, rule: str | None = None, case: str | None = None) -> None:
        self.coach.say(self.session, text, rule, case)

    def wants(self, stored: Stored) -> list[Want]:
        return self.address.wants(stored, self.reviewing.session)

    def open(self, stored: Stored) -> None:
        self.keeper.library = Library(stored)
        try:
            if saved := self.address.saved_game(self.reviewing.session):
                self.start(saved)
        except BadInput as error:
            self.address.problem = error
        if self.address.problem:
            self.say(explain_on_page(self.address.problem, self.words))
            self.address.problem = None

    def _acts(self) -> Acts:
        """The presses that the page answers. In a retry, only those of the board, the timeline and the review."""
        session, reviewing = self.session, self.reviewing
        always: Acts = {**reviewing.acts(), **self.timeline.acts(), **self.own_acts()}
        if reviewing.retry:
            return always
        return {
            **always,
            "tick": lambda _: session.tick(),
            "hint": lambda _: self._give_hint(),
            "level": self._deal_at_level,
            "case": self._tell_case,
            **self.menu.acts(),
            **self.form.acts(self.deal, session.rename),
            **self.author.acts(session),
        }

    def act(self, act: str, value: str) -> Download | None:
        reviewing, result = self.reviewing, None
        was_over = reviewing.session.is_over
        if act != "tick":
            self.coach.aside, self._hinted = None, ""
        try:
            if answer := self._acts().get(act):
                result = answer(value)
        except Refusal as refusal:
            remark = on_refusal(refusal, self.voice)
            self.say(remark.text, remark.rule, remark.case)
        except BadInput as error:
            self.say(explain_on_page(error, self.words))
        reviewing.session.promote_example()
        if reviewing.session.is_over and not was_over:
            reviewing.is_on = True
        return result if isinstance(result, Download) else None

    def _tell_case(self, case: str) -> None:
        if case in rulebook.CASES:
            rule = rulebook.CASES[case]
            self.say(rulebook.rule(rule, self.words, self.session.record.rules).text, rule, case)

    def hides_cards_of(self, seat: int) -> bool:
        """Whether the page is keeping that seat's cards from the others who look at it."""
        return False

    def _give_hint(self) -> None:
        pending = self.session.pending()
        if not pending or pending.automatic:
            raise BadInput("review.hint-not-now")
        if self.hides_cards_of(pending.seat):
            raise BadInput("review.hint-covered")
        self._hinted, text = hint(self.session.state, pending, self.voice)
        self.say(text)

    @property
    def marks(self) -> Mapping[str, str]:
        """Choice → the CSS class with which the board marks it, for a hint or for the review."""
        panel = self.reviewing.panel
        return {self._hinted: "advised"} if self._hinted else panel.marks() if panel else {}

    def _deal_at_level(self, level: str) -> None:
        self.keeper.forget_if_untouched(self.session)
        self.deal(ladder.at_level(self.session.settings, number(level, range(1, len(ladder.levels(self.game)) + 1))))

    def must_be_live(self) -> None:
        if self.session.is_real_table:
            raise BadInput("play.real-table")
        if not self.session.is_live:
            raise BadInput("review.looking-back" if self.reviewing.retry else "play.looking-back")

    def pause_ms(self, remark: Remark) -> int | None:
        """How long a position stands before the next move makes itself; None if it waits for a person."""
        pending, aside = self.session.pending(), self.coach.aside
        if not pending or not pending.automatic:
            return None
        if aside and aside.cursor == self.session.cursor:
            return READING_MS
        return ROUTINE_MS if remark.routine else BOT_MS

    def _coach_lines(self) -> tuple[Remark, str]:
        """The coach's line and the one before it.

        An example's or a retry's task replaces the remark on the last move.
        """
        session, retry = self.session, self.reviewing.retry
        if not self.coach.aside and not session.pending() and session.is_live and session.failure:
            self.say(explain_on_page(session.failure, self.words))
        elif not self.coach.aside and session.due_example:
            self.say(session.due_example.task(self.words))
        elif not self.coach.aside and retry and retry.pending():
            self.say(retry.task())
        return self.coach.lines(session, self.voice, with_earlier=retry is None)

    def scene(self) -> Scene:
        session, words, parts, panel = self.session, self.words, self.parts(), self.reviewing.panel
        game, is_retrying = self.reviewing.session, self.reviewing.retry is not None
        remark, earlier = self._coach_lines()
        html = render(
            "play/page",
            words,
            play=self,
            session=session,
            coach=coach(
                remark, session.record.rules, words, "" if is_retrying else self.author.quote(session) or earlier
            ),
            parts=parts,
            panel=panel.html() if panel else "",
            is_retrying=is_retrying,
            levels=ladder.buttons(session, words),
        )
        case = rulebook.case(remark.case, words) if remark.case and session.cursor else None
        is_own_case = case and (self.coach.aside or session.by_person(session.cursor))
        said = [remark.text, *([case.question, case.answer] if case and is_own_case else []), parts.prompt]
        self.keeper.store(game)
        return Scene(
            html,
            panel.figures() if panel else parts.figures,
            (panel and not self.coach.aside and panel.said()) or " ".join(said),
            self.address.parameters(game),
            self.pace.wait(session.moment, self.pause_ms(remark)),
        )

    def onward(self) -> Markup:
        """The buttons for when nobody is to move: after the ending, while looking back, or in a real table's game."""
        return render("play/onward", self.words, session=self.session, retry=self.reviewing.retry)
