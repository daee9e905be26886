"""What the two play pages share: the timeline, the coach, undo, files, and keeping the game in the browser."""

from abc import ABC, abstractmethod
from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from markupsafe import Markup

from birdtable.core import BadInput, Refusal, dumps, loads
from birdtable.core.storage import MOST_BYTES
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.cases import example
from birdtable.explorer.games.coach import Remark, Voice, on_move, on_refusal
from birdtable.explorer.games.coach_box import coach
from birdtable.explorer.games.samples import sample
from birdtable.explorer.games.settings import PERSON, Settings, from_form, new_seed, read_seed, seat_label
from birdtable.explorer.play.author import Author
from birdtable.explorer.play.review import review_panel
from birdtable.explorer.play.session import Session
from birdtable.explorer.play.shelf import Shelf
from birdtable.explorer.ui.errors import explain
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
    scripts: Sequence[str]

    def __init__(self, words: Words, seed: str = "", case: str = "") -> None:
        """With the id of an edge `case`, it opens on that case's position, which is never saved.

        The `seed` "sample" opens the sample record, and "new" a new deal, whatever game was played last.
        """
        self.words, self.author = words, Author(words)
        self._asked = new_seed() if seed == "new" else read_seed(seed)
        self.shelf = Shelf(self.game, {})
        self.aside: tuple[int, Remark] | None = None  # what the coach said to a press that made no move, and when
        if case in rulebook.CASES and rulebook.game_of(rulebook.CASES[case]) == self.game:
            set_up = example(case, words)
            self.start(Session(set_up.record, example=set_up))
        elif seed == "sample":
            self.start(Session(sample(self.game, words)))
            self.session.go_to(0)
            self._asked, self.reviewing = self.session.settings.seed, False
        else:
            self.start(Session(Settings.first(self.game, words, self._asked).deal()))

    @abstractmethod
    def parts(self) -> Parts: ...

    @abstractmethod
    def own_acts(self) -> Acts: ...

    @property
    def storage(self) -> str:
        return f"play/{self.game}"

    @property
    def styles(self) -> Sequence[str]:
        return "ui/cards", f"games/{self.game}/board", "games/coach", "play/page", "play/author"

    @property
    def voice(self) -> Voice:
        people = self.session.settings.people
        return Voice(self.words, self.session.record.players, people[0] if len(people) == 1 else None)

    @property
    def tags(self) -> list[str]:
        alone = self.voice.you is not None
        return [seat_label(who, self.words) if alone or who != PERSON else "" for who in self.session.settings.seats]

    def start(self, session: Session) -> None:
        self.session, self.reviewing = session, bool(session.moments[-1].state.end)

    def deal(self, settings: Settings) -> None:
        self.aside = None
        self.start(Session(settings.deal()))
        self._asked = settings.seed

    def deal_from(self, seats: Sequence[Mapping[str, Any]], options: Mapping[str, Any], seed: str) -> None:
        """Deal from the page's controls. If that cannot be done, the coach says why and the game stays."""
        try:
            self.deal(from_form(self.game, seats, options, seed, self.words))
        except BadInput as error:
            self.say(explain(error, self.words))

    def open(self, stored: Mapping[str, str]) -> None:
        self.shelf = Shelf(self.game, stored)
        if self.session.example:
            return
        seed = next(iter(self.shelf.recent), None) if self._asked is None else self._asked
        try:
            if seed is not None and (saved := self.shelf.take(seed)):
                self.start(saved)
        except BadInput as error:
            self.say(explain(error, self.words))
        self._asked = self.session.settings.seed

    def say(self, text: str, rule: str | None = None, case: str | None = None) -> None:
        self.aside = self.session.cursor, Remark(text, rule, case)

    def act(self, act: str, value: str) -> Download | None:
        session, ended = self.session, self.session.moments[-1].state.end
        timeline = range(len(session.moments))
        acts: Acts = {
            "tick": lambda _: session.tick(),
            "undo": lambda _: None if session.undo() else self.say(self.words("play.nothing-to-undo")),
            "go": lambda to: session.go_to(number(to, timeline)),
            "back": lambda _: session.go_to(session.cursor - 1),
            "forward": lambda _: session.go_to(session.cursor + 1),
            "branch": lambda at: self._branch(number(at, timeline)),
            "line": lambda index: session.switch_line(number(index, range(len(session.lines)))),
            "again": lambda _: self.deal(replace(session.settings, seed=new_seed())),
            "review": lambda _: setattr(self, "reviewing", not self.reviewing),
            "case": self._ask,
            "download": lambda _: Download(f"{self.game}-{session.settings.seed}.json", dumps(session.record).encode()),
            "upload": self._upload,
            **self.author.acts(session),
            **self.own_acts(),
        }
        if act != "tick":
            self.aside = None
        try:
            result = acts[act](value) if act in acts else None
        except Refusal as refusal:
            self.aside = session.cursor, on_refusal(refusal, self.voice)
        except BadInput as error:
            self.say(explain(error, self.words))
        else:
            if self.session.moments[-1].state.end != ended:
                self.reviewing = not ended
            return result if isinstance(result, Download) else None
        return None

    def _branch(self, at: int) -> None:
        self.session.go_to(at)
        self.session.branch()
        self.say(self.words("play.branched"))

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
            cause = explain(error if isinstance(error, BadInput) else BadInput("play.nonsense"), self.words)
            raise BadInput("play.bad-upload", name=name[:60], cause=cause) from None
        self.start(Session(record))
        self._asked = self.session.settings.seed

    def must_be_live(self) -> None:
        if not self.session.is_live:
            raise BadInput("play.looking-back")

    def is_paused(self) -> bool:
        """Whether the bots should wait for a person who is in the middle of something."""
        return False

    def _remarks(self) -> tuple[Remark, str]:
        """The coach's line with the edge case to show, and the line before it, which a quick bot would wipe out."""
        session, cursor = self.session, self.session.cursor
        told: list[tuple[Remark, bool]] = []  # the newest first, and whether a person brought it about
        for at in range(cursor, 0 if cursor else -1, -1):
            if self.aside and self.aside[0] == at:
                told.append((self.aside[1], True))
            remark = on_move(session.moments, at, self.voice)
            if at == cursor or not remark.routine:
                told.append((remark, at > 0 and session.by_person(at)))
            if len(told) > 1:
                break
        (latest, _), *earlier = told = told[:2]
        asked = bool(self.aside and self.aside[0] == cursor) or session.state.end
        ranked = told[:1] if asked else sorted(told, key=lambda entry: not entry[1])
        case = next((remark.case for remark, _ in ranked if remark.case), None)
        return latest._replace(case=case), earlier[0][0].text if earlier and not asked else ""

    def _wait(self, remark: Remark) -> int | None:
        pending = self.session.pending()
        if not pending or not pending.automatic or self.is_paused():
            return None
        if self.aside and self.aside[0] == self.session.cursor:
            return READING_MS
        return ROUTINE_MS if remark.routine else BOT_MS

    def scene(self) -> Scene:
        session, words, parts = self.session, self.words, self.parts()
        if session.due_example and not self.aside:
            self.say(session.due_example.task(words))
        remark, earlier = self._remarks()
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
        )
        case = rulebook.case(remark.case, words) if remark.case and session.cursor else None
        own_case = case and (self.aside or session.by_person(session.cursor))
        return Scene(
            html,
            () if review else parts.figures,
            " ".join([remark.text, *([case.question, case.answer] if case and own_case else []), parts.prompt]),
            {} if session.example else self.shelf.put(session),
            {"seed": None} if session.example else {"seed": str(session.settings.seed), "case": None},
            self._wait(remark),
        )

    def common_prompt(self) -> str | None:
        """What to say while nobody is to move."""
        session, words = self.session, self.words
        if not session.is_live:
            return words("play.at-move", number=session.cursor, moves=len(session.record.moves))
        if winners := session.state.winners:
            names = words.join(session.record.players[seat - 1] for seat in winners)
            key = "play.won.you" if winners == (self.voice.you,) else "play.won" if len(winners) == 1 else "play.tied"
            return words(key, names=names, rule=session.moment.events[-1].rule)
        return None
