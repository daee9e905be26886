"""What the two play pages share: the timeline, the coach, Undo and Redo, dealing, and records as files."""

from abc import ABC, abstractmethod
from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Self

from markupsafe import Markup

from birdtable.core import BadInput, Refusal, dumps, loads
from birdtable.core.storage import MOST_BYTES
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.cases import example
from birdtable.explorer.games.coach import Remark, Voice, on_refusal
from birdtable.explorer.games.coach_box import coach
from birdtable.explorer.games.library import STORAGE, Library
from birdtable.explorer.games.samples import is_from_sample, sample
from birdtable.explorer.games.settings import PERSON, Settings, from_form, new_seed, read_seed, seat_label
from birdtable.explorer.play.author import Author
from birdtable.explorer.play.keeper import Keeper
from birdtable.explorer.play.lines import shared_moves
from birdtable.explorer.play.remarks import Aside, coach_lines
from birdtable.explorer.play.review import review_panel
from birdtable.explorer.play.session import Session
from birdtable.explorer.play.setup import SetupForm
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Download, Scene
from birdtable.explorer.ui.words import Words

BOT_MS, ROUTINE_MS, READING_MS = 1400, 700, 4000
Acts = Mapping[str, Callable[[str], object]]


class Parts(NamedTuple):
    """A game's own share of the page."""

    board: Markup
    charts: Markup
    figures: Sequence[Figure]
    tools: Markup
    prompt: str


def number(value: str, allowed: range) -> int:
    """A number from a press, which may be anything."""
    found = read_seed(value)
    if found is None or found not in allowed:
        raise BadInput("play.nonsense")
    return found


class Play(ABC):
    game: str
    own_script: str
    storage = STORAGE

    def __init__(self, words: Words, seed: str = "", case: str = "") -> None:
        """With the id of an edge `case`, it opens on that case's position, which is never saved.

        The `seed` "sample" opens the sample record, and "new" a new deal, whatever game was played last.
        """
        self.words, self.author, self.keeper = words, Author(words), Keeper(self.game)
        self.form: SetupForm | None = None  # a notebook may bring controls of its own instead
        self.aside: Aside | None = None
        self._asked_id, self._asked_seed = "", new_seed() if seed == "new" else read_seed(seed)
        self._has_opened = False
        if case in rulebook.CASES and rulebook.game_of(rulebook.CASES[case]) == self.game:
            set_up = example(case, words)
            self.start(Session(set_up.record, example=set_up))
        elif seed == "sample":
            self._start_sample()
            self._asked_seed = self.session.settings.seed
            self.keeper.hold_back(self.session, seed=seed)
        else:
            self.start(Session(Settings.first(self.game, words, self._asked_seed).deal()))
            self.keeper.hold_back(self.session, seed=str(self.session.settings.seed))

    @classmethod
    def from_address(cls, words: Words, query: Callable[[str], str]) -> Self:
        """The whole page, with its form for the players and options. `query` gives a parameter of the address."""
        screen = cls(words, query("seed"), query("case"))
        screen._asked_id, screen.form = query("game"), SetupForm(screen.session.settings, words)
        return screen

    @abstractmethod
    def parts(self) -> Parts: ...

    @abstractmethod
    def own_acts(self) -> Acts: ...

    @property
    def styles(self) -> Sequence[str]:
        return "ui/cards", f"games/{self.game}/board", "games/coach", "play/page", "play/setup", "play/author"

    @property
    def scripts(self) -> Sequence[str]:
        return self.own_script, "play/revealing", "play/author"

    @property
    def aids(self) -> Mapping[str, Any]:
        return self.keeper.library.aids(self.game)

    def choose_aids(self, **aids: object) -> None:
        self.keeper.library.choose_aids(self.game, **aids)

    @property
    def voice(self) -> Voice:
        people = self.session.settings.people
        return Voice(self.words, self.session.names, people[0] if len(people) == 1 else None)

    @property
    def tags(self) -> list[str]:
        """What stands beside each name: a bot's kind, or "you" for someone who plays alone."""
        alone = self.voice.you is not None
        return [seat_label(who, self.words) if alone or who != PERSON else "" for who in self.session.settings.seats]

    def start(self, session: Session) -> None:
        """Put a game on the page. The one before it stays in My games."""
        self.session, self.reviewing, self.aside = session, session.is_over, None
        if self.form and self.form.settings != session.settings:
            self.form.fill(session.settings)

    def _start_sample(self) -> None:
        self.start(Session(sample(self.game, self.words)))
        self.session.go_to(0)
        self.reviewing = False

    def deal(self, settings: Settings) -> None:
        self.start(Session(settings.deal()))

    def deal_from(self, seats: Sequence[Mapping[str, Any]], options: Mapping[str, Any], seed: str) -> None:
        """Deal from a notebook's own controls. If that cannot be done, the coach says why and the game stays."""
        try:
            self.deal(from_form(self.game, seats, options, seed, self.words))
        except BadInput as error:
            self.say(explain_on_page(error, self.words))

    def open(self, stored: Mapping[str, str]) -> None:
        self.keeper.library, is_first, self._has_opened = Library(stored), not self._has_opened, True
        if self.session.example:
            return None
        try:
            saved = self.keeper.find(self._asked_id, self._asked_seed) if is_first else self.keeper.follow(self.session)
        except BadInput as error:
            return self.say(explain_on_page(error, self.words))
        if saved:
            self.start(saved)
        if is_first and self._asked_id and self._asked_seed is None and self._asked_id != self.session.id:
            self.say(self.words("play.not-here"))
        return None

    def say(self, text: str, rule: str | None = None, case: str | None = None) -> None:
        self.aside = Aside(self.session.cursor, Remark(text, rule, case))

    def _acts(self) -> Acts:
        session = self.session
        timeline = range(len(session.moments))
        return {
            "tick": lambda _: session.tick(),
            "undo": lambda _: self._undo(),
            "redo": lambda _: None if session.redo() else self.say(self.words("play.nothing-to-redo")),
            "go": lambda to: session.go_to(number(to, timeline)),
            "back": lambda _: session.go_to(session.cursor - 1),
            "forward": lambda _: session.go_to(session.cursor + 1),
            "branch": lambda at: self._branch(number(at, timeline)),
            "line": lambda index: session.switch_line(number(index, range(len(session.lines)))),
            "again": lambda _: self._deal_again(),
            "reset": lambda _: self._reset_sample(),
            "review": lambda _: setattr(self, "reviewing", not self.reviewing),
            "case": self._ask,
            "download": lambda _: Download(f"{self.game}-{session.settings.seed}.json", dumps(session.record).encode()),
            "upload": self._upload,
            **(self._form_acts(self.form) if self.form else {}),
            **self.author.acts(session),
            **self.own_acts(),
        }

    def act(self, act: str, value: str) -> Download | None:
        session, was_over, result = self.session, self.session.is_over, None
        if act != "tick":
            self.aside = None
        try:
            if answer := self._acts().get(act):
                result = answer(value)
        except Refusal as refusal:
            self.aside = Aside(self.session.cursor, on_refusal(refusal, self.voice))
        except BadInput as error:
            self.say(explain_on_page(error, self.words))
        if self.session is session and session.is_over != was_over:
            self.reviewing = session.is_over
        return result if isinstance(result, Download) else None

    def _form_acts(self, form: SetupForm) -> Acts:
        """A problem is shown in the form too, since the coach may be out of view."""

        def submit(change: Callable[[], None]) -> None:
            try:
                change()
            except BadInput as error:
                form.problem = explain_on_page(error, self.words)
                raise
            form.fill(self.session.settings)
            form.is_open = False

        return {
            "deal": lambda _: submit(lambda: self.deal(form.new_settings())),
            "rename": lambda _: submit(lambda: self.session.rename(form.new_names())),
            **form.acts(),
        }

    def _undo(self) -> None:
        was_live = self.session.is_live
        if not self.session.undo():
            self.say(self.words("play.nothing-to-undo"))
        elif not was_live:
            self.say(self.words("play.branched"))

    def _branch(self, at: int) -> None:
        self.session.go_to(at)
        self.session.branch()
        self.say(self.words("play.branched"))

    def _deal_again(self) -> None:
        self.keeper.forget_if_untouched(self.session)
        self.deal(replace(self.session.settings, seed=new_seed()))

    def _is_changed_sample(self) -> bool:
        record = self.session.record
        return is_from_sample(record) and record != self.session.settings.written_in(sample(self.game, self.words))

    def _reset_sample(self) -> None:
        if self._is_changed_sample():
            self._start_sample()
            self.say(self.words("play.sample-reset"))

    def _ask(self, case: str) -> None:
        if case in rulebook.CASES:
            rule = rulebook.CASES[case]
            self.say(rulebook.rule(rule, self.words).text, rule, case)

    def _upload(self, value: str) -> None:
        data, _, name = value.partition(" ")
        try:
            record = loads(b64decode(data))
            if record.game != self.game:
                raise BadInput("play.other-game", game=self.words(f"game.{record.game}"))
        except ValueError as error:
            cause = explain_on_page(error if isinstance(error, BadInput) else BadInput("play.nonsense"), self.words)
            raise BadInput("play.bad-upload", name=name[:60], cause=cause) from None
        before = self.session
        self.start(self.keeper.find_same(record) or Session(record))
        if before.record.moves and before.id != self.session.id and not before.example:
            self.say(self.words("play.opened", name=name[:60]))

    def must_be_live(self) -> None:
        if not self.session.is_live:
            raise BadInput("play.looking-back")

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

    def scene(self) -> Scene:
        session, words, parts = self.session, self.words, self.parts()
        if session.due_example and not self.aside:
            self.say(session.due_example.task(words))
        remark, earlier = coach_lines(session, self.voice, self.aside)
        review = review_panel(session, words) if self.reviewing else None
        html = render(
            "play/page",
            words,
            game=self.game,
            session=session,
            coach=coach(remark, words, self.author.quote(session) or earlier),
            author=self.author,
            parts=parts,
            review=review,
            most_bytes=MOST_BYTES,
            lines=[(line, shared_moves(session.record, line)) for line in session.lines],
            can_reset=self._is_changed_sample(),
            is_setting_up=self.form and self.form.is_open,
            form=self.form.html() if self.form else "",
        )
        case = rulebook.case(remark.case, words) if remark.case and session.cursor else None
        own_case = case and (self.aside or session.by_person(session.cursor))
        return Scene(
            html,
            () if review else parts.figures,
            " ".join([remark.text, *([case.question, case.answer] if case and own_case else []), parts.prompt]),
            self.keeper.store(session),
            self.keeper.address(session),
            self.wait_ms(remark),
        )

    def common_prompt(self) -> str | None:
        """What to say while nobody is to move."""
        session, words = self.session, self.words
        if not session.is_live:
            return words("play.at-move", number=session.cursor, moves=len(session.record.moves))
        if winners := session.state.winners:
            names = words.join(session.names[seat - 1] for seat in winners)
            key = "play.won.you" if winners == (self.voice.you,) else "play.won" if len(winners) == 1 else "play.tied"
            return words(key, names=names, rule=session.moment.events[-1].rule)
        return None
