"""What the two play pages share: the timeline, the coach, Undo and Redo, dealing, and records as files."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Self

from markupsafe import Markup

from birdtable.core import BadInput, Refusal, dumps
from birdtable.core.storage import MOST_BYTES
from birdtable.explorer.games import links, rulebook
from birdtable.explorer.games.cases import example
from birdtable.explorer.games.coach import Remark, on_refusal
from birdtable.explorer.games.coach_box import coach
from birdtable.explorer.games.library import STORAGE
from birdtable.explorer.games.settings import (
    PERSON,
    Settings,
    default_names,
    new_seed,
    read_seed,
    seat_label,
)
from birdtable.explorer.play import opening
from birdtable.explorer.play.author import Author
from birdtable.explorer.play.keeper import Keeper
from birdtable.explorer.play.lines import shared_moves
from birdtable.explorer.play.real_table import RealTableSession
from birdtable.explorer.play.remarks import Aside, coach_lines
from birdtable.explorer.play.reviewing import Reviewing
from birdtable.explorer.play.session import Session
from birdtable.explorer.play.setup import SetupForm
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.presses import Acts, number
from birdtable.explorer.ui.scene import Download, Query, Scene
from birdtable.explorer.ui.words import Words

BOT_MS, ROUTINE_MS, READING_MS = 1400, 700, 4000


class Parts(NamedTuple):
    """A game's own share of the page."""

    board: Markup
    charts: Markup
    figures: Sequence[Figure]
    tools: Markup
    prompt: str


class Play(ABC):
    game: str
    own_script: str
    storage = STORAGE

    def __init__(self, words: Words, seed: str = "", case: str = "", position: str = "", game_id: str = "") -> None:
        """The arguments are the address's. Once the page opens, a saved game with that `game_id` or `seed` resumes.

        The `seed` "sample" opens the sample record, and "new" a new deal, whatever game was played last.
        An edge `case` opens on its example, unsaved at first. A `position` is played on against bots.
        """
        self.words, self.author = words, Author(words)
        self.keeper = Keeper(self.game, game_id, new_seed() if seed == "new" else read_seed(seed))
        self.form = SetupForm(Settings.first(self.game, words), words)
        self._bad_link = ""
        if case in rulebook.CASES and rulebook.game_of(rulebook.CASES[case]) == self.game:
            set_up = example(case, words)
            self.start(Session(set_up.record, example=set_up))
        elif seed == "sample":
            self._start_sample()
            self.keeper.asked_seed = self.session.settings.seed
            self.keeper.hold_back(self.session, seed=seed)
        else:
            self._start_deal(Settings.first(self.game, words, self.keeper.asked_seed), position)

    def _start_deal(self, settings: Settings, position: str) -> None:
        try:
            record = links.decode(position, default_names(self.words), self.game) if position else None
        except BadInput as error:
            record, self._bad_link = None, explain_on_page(error, self.words)
        self.start(opening.of_position(record, settings.seed) if record else Session(settings.deal()))
        self.keeper.hold_back(self.session, seed=str(settings.seed), position=position if record else None)

    @classmethod
    def from_address(cls, words: Words, query: Query) -> Self:
        """`query` gives a parameter of the address."""
        return cls(words, query("seed"), query("case"), query("position"), query("game"))

    @abstractmethod
    def parts(self) -> Parts: ...

    @abstractmethod
    def own_acts(self) -> Acts: ...

    @property
    def session(self) -> Session:
        """What is on the board: the game, or the copy of it in which a move is tried again."""
        return self.reviewing.retry or self.reviewing.session

    @property
    def styles(self) -> Sequence[str]:
        own = ("play/page", "play/review", "play/setup", "play/author")
        return "ui/cards", f"games/{self.game}/board", "games/coach", *own

    @property
    def scripts(self) -> Sequence[str]:
        return self.own_script, "play/revealing", "play/author"

    @property
    def aids(self) -> Mapping[str, Any]:
        return self.keeper.library.aids(self.game)

    def choose_aids(self, **aids: object) -> None:
        self.keeper.library.choose_aids(self.game, **aids)

    @property
    def voice(self) -> Words:
        people = self.session.settings.people
        return self.words.at_table(self.session.names, people[0] if len(people) == 1 else None)

    @property
    def tags(self) -> list[str]:
        """What stands beside each name: a bot's kind, or "you" for someone who plays alone."""
        alone = self.voice.you is not None
        return [seat_label(who, self.words) if alone or who != PERSON else "" for who in self.session.settings.seats]

    def start(self, session: Session) -> None:
        """Put a game on the page. The one before it stays in My games."""
        self.reviewing = Reviewing(session, self.words)
        self.aside: Aside | None = None
        if self.form.settings != session.settings:
            self.form.fill(session.settings)

    def _start_sample(self) -> None:
        self.start(opening.of_sample(self.game, self.words))
        self.reviewing.is_on = False

    def deal(self, settings: Settings) -> None:
        self.start(Session(settings.deal()))

    def open(self, stored: Mapping[str, str]) -> None:
        saved, problem = self.keeper.open(stored, self.reviewing.session)
        if saved:
            self.start(saved)
        if text := self._bad_link or (problem and explain_on_page(problem, self.words)):
            self.say(text)
        self._bad_link = ""

    def say(self, text: str, rule: str | None = None, case: str | None = None) -> None:
        self.aside = Aside(self.session.cursor, Remark(text, rule, case))

    def _acts(self) -> Acts:
        """While a move is tried again, only the board, the timeline and the review answer."""
        session, reviewing = self.session, self.reviewing
        timeline = range(len(session.moments))
        always: Acts = {
            "go": lambda to: self._go_to(number(to, timeline)),
            "back": lambda _: self._go_to(session.cursor - 1),
            "forward": lambda _: self._go_to(session.cursor + 1),
            "summary": reviewing.show_summary,
            "verdict": reviewing.show_verdict,
            "retry": reviewing.try_again,
            **self.own_acts(),
        }
        if reviewing.retry:
            return {**always, "play-on": lambda _: self._play_on_from_retry()}
        return {
            **always,
            "tick": lambda _: session.tick(),
            "undo": lambda _: self._undo(),
            "redo": lambda _: None if session.redo() else self.say(self.words("play.nothing-to-redo")),
            "branch": lambda at: self._branch(number(at, timeline)),
            "line": lambda index: session.switch_line(number(index, range(len(session.lines)))),
            "again": lambda _: self._deal_again(),
            "reset": lambda _: self._reset_sample(),
            "review": reviewing.toggle,
            "whose": reviewing.choose_seat,
            "case": self._ask,
            "download": lambda _: Download(f"{self.game}-{session.settings.seed}.json", dumps(session.record).encode()),
            "upload": self._upload,
            **self.form.acts(self.deal, session.rename),
            **self.author.acts(session),
        }

    def act(self, act: str, value: str) -> Download | None:
        reviewing, result = self.reviewing, None
        was_over = reviewing.session.is_over
        if act != "tick":
            self.aside = None
        try:
            if answer := self._acts().get(act):
                result = answer(value)
        except Refusal as refusal:
            self.aside = Aside(self.session.cursor, on_refusal(refusal, self.voice))
        except BadInput as error:
            self.say(explain_on_page(error, self.words))
        reviewing.session.outgrow_example()
        if reviewing.session.is_over and not was_over:
            reviewing.is_on = True
        return result if isinstance(result, Download) else None

    def _go_to(self, cursor: int) -> None:
        self.session.go_to(cursor)
        self.reviewing.follow_timeline()

    def _undo(self) -> None:
        was_live = self.session.is_live
        if not self.session.undo():
            self.say(self.words("play.nothing-to-undo"))
        elif not was_live:
            self.say(self.words("play.branched"))

    def _branch(self, at: int, person: int | None = None) -> None:
        """Play on from a move. A game of a real table is played on in a copy."""
        session = self.session
        if session.moments[at].state.end:
            raise BadInput("page.nonsense")
        if isinstance(session, RealTableSession):
            self.start(opening.against_bots(session.record, at, session.settings.seed, person))
            self.say(self.words("play.copied"))
        else:
            session.go_to(at)
            session.branch()
            self.say(self.words("play.branched"))

    def _play_on_from_retry(self) -> None:
        retry = self.reviewing.retry
        if retry and retry.is_tried:
            self.reviewing.retry = None
            self._branch(retry.first.number - 1, retry.first.seat)
            self.session.move(retry.record.moves[-1])
            if self.session.id == retry.original.id and not self.session.can_redo:
                self.aside = Aside(retry.first.number - 1, Remark(self.words("play.went-another-way")))

    def _deal_again(self) -> None:
        self.keeper.forget_if_untouched(self.session)
        self.deal(replace(self.session.settings, seed=new_seed()))

    def _reset_sample(self) -> None:
        if opening.is_changed_sample(self.session, self.words):
            self._start_sample()
            self.say(self.words("play.sample-reset"))

    def _ask(self, case: str) -> None:
        if case in rulebook.CASES:
            rule = rulebook.CASES[case]
            self.say(rulebook.rule(rule, self.words).text, rule, case)

    def _upload(self, value: str) -> None:
        record, name = opening.read_upload(value, self.game, self.words)
        before = self.session
        self.start(self.keeper.find_same(record) or opening.of_record(record))
        if before.record.moves and before.id != self.session.id and not before.example:
            self.say(self.words("play.opened", name=name))

    def must_be_live(self) -> None:
        if isinstance(self.session, RealTableSession):
            raise BadInput("play.real-table")
        if not self.session.is_live:
            raise BadInput("review.looking-back" if self.reviewing.retry else "play.looking-back")

    def is_paused(self) -> bool:
        """Whether the bots should wait for a person who is in the middle of something."""
        return False

    def wait_ms(self, remark: Remark) -> int | None:
        """How long until the next move makes itself; None if it waits for a person."""
        pending = self.session.pending()
        if not pending or not pending.automatic or self.is_paused():
            return None
        if self.aside and self.aside.cursor == self.session.cursor:
            return READING_MS
        return ROUTINE_MS if remark.routine else BOT_MS

    def _coach_lines(self) -> tuple[Remark, str]:
        """A task comes before any remark on the move that led to it."""
        session, retry = self.session, self.reviewing.retry
        if not self.aside and session.due_example:
            self.say(session.due_example.task(self.words))
        elif not self.aside and retry and retry.pending():
            self.say(retry.task())
        return coach_lines(session, self.voice, self.aside)

    def scene(self) -> Scene:
        session, words, parts, panel = self.session, self.words, self.parts(), self.reviewing.panel
        game, is_retrying = self.reviewing.session, self.reviewing.retry is not None
        remark, earlier = self._coach_lines()
        html = render(
            "play/page",
            words,
            play=self,
            session=session,
            coach=coach(remark, words, "" if is_retrying else self.author.quote(session) or earlier),
            parts=parts,
            panel=panel.html() if panel else "",
            is_retrying=is_retrying,
            is_real_table=isinstance(session, RealTableSession),
            position=links.encode(session.position_for(self.voice.you), self.voice.you),
            most_bytes=MOST_BYTES,
            lines=[(line, shared_moves(session.record, line)) for line in session.lines],
            can_reset=opening.is_changed_sample(game, words),
        )
        case = rulebook.case(remark.case, words) if remark.case and session.cursor else None
        is_own_case = case and (self.aside or session.by_person(session.cursor))
        said = [remark.text, *([case.question, case.answer] if case and is_own_case else []), parts.prompt]
        return Scene(
            html,
            () if panel else parts.figures,
            (panel and not self.aside and panel.said()) or " ".join(said),
            self.keeper.store(game),
            self.keeper.address(game),
            self.wait_ms(remark),
        )

    def onward(self) -> Markup:
        """The buttons for when nobody is to move: after the ending, while looking back, or in a real table's game."""
        is_real_table = isinstance(self.session, RealTableSession)
        return render(
            "play/onward", self.words, session=self.session, retry=self.reviewing.retry, is_real_table=is_real_table
        )
