"""The author's share of a play page: the record's title and captions, and its export as a walkthrough or a puzzle."""

import json
from dataclasses import replace
from functools import partial
from textwrap import shorten

from markupsafe import Markup

from birdtable.core import BadInput, Record, dumps
from birdtable.core.storage import MOST_BYTES
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.session import Session
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.presses import Acts
from birdtable.explorer.ui.scene import Download
from birdtable.explorer.ui.words import Words
from birdtable.explorer.walkthroughs.choices import ALL, TURNING_POINTS, Choices, captions_notice, choose
from birdtable.explorer.walkthroughs.film import can_draw
from birdtable.explorer.walkthroughs.puzzle import puzzle_file
from birdtable.explorer.walkthroughs.walkthrough import STEPS_AT_ONCE, Telling

CHOSEN = "chosen"
"""The value of the field `ask` that takes its moves from the field `asked`."""
BLANK_FIELDS = {"first": "", "last": "", "show": "", "ask": "", "asked": "", "odds": "on"}
LONGEST_QUOTE = 160


def _chart_for_the_page(telling: Telling | None) -> str:
    """The spec of the next chart as JSON, if there is one that Python cannot draw."""
    spec = telling and not can_draw() and telling.stock.next_spec
    return json.dumps(spec) if spec else ""


class Author:
    def __init__(self, words: Words) -> None:
        self.words = words
        self._game_id = ""  # of the game that the three below belong to
        self.fields = dict(BLANK_FIELDS)
        self._shows_caption_box = False
        self._telling: Telling | None = None  # the export under way

    def _follow(self, session: Session) -> None:
        """Clears the menu for another game, so that a choice to show hidden cards does not carry over."""
        if session.id != self._game_id:
            self._game_id, self.fields, self._telling = session.id, dict(BLANK_FIELDS), None
            self._shows_caption_box = bool(session.record.captions or session.record.title)

    def acts(self, session: Session) -> Acts:
        """The export menu's presses. A caption's names its move, since the timeline may move on before it arrives."""
        self._follow(session)
        return {
            "title": lambda text: self._write(session, replace(session.record, title=text)),
            **{f"caption-{number}": partial(self._caption, session, number) for number in range(len(session.moments))},
            **{f"export-{name}": partial(self._fill_in, name) for name in self.fields},
            "export-open": lambda _: self._open(),
            "export": lambda _: self._start_export(session),
            "export-more": partial(self._continue_export, session),
            "export-cancel": lambda _: self._cancel_export(),
            "export-puzzle": lambda _: self._puzzle(session),
        }

    def _open(self) -> None:
        self._shows_caption_box = True

    def _fill_in(self, name: str, value: str) -> None:
        self.fields[name] = value

    def _caption(self, session: Session, number: int, text: str) -> None:
        captions = {**session.record.captions, number: text}
        self._write(session, replace(session.record, captions={at: said for at, said in captions.items() if said}))
        self._shows_caption_box = True

    def _write(self, session: Session, record: Record) -> None:
        """Give the game this record with a new title or caption, unless its file would be too long to open."""
        if len(dumps(record).encode()) > MOST_BYTES:
            raise BadInput("export.too-long")
        session.record = record

    def _choices(self, record: Record) -> Choices:
        """What the menu shows. Raises `BadInput` if the record cannot meet it."""
        fields = self.fields
        moves = f"{fields['first'].strip() or 0}-{fields['last']}"
        ask = fields["asked"] if fields["ask"] == CHOSEN else fields["ask"]
        return choose(record, moves, fields["show"], ask, bool(fields["odds"]))

    def _start_export(self, session: Session) -> Download | None:
        self._telling = Telling(session.record, self._choices(session.record), self.words)
        return self._continue_export(session) if self._telling.steps <= STEPS_AT_ONCE else None

    def _continue_export(self, session: Session, chart_svg: str = "") -> Download | None:
        """Draws some more steps, and takes the chart that the page was asked to draw. At last it gives the file."""
        telling, self._telling = self._telling, None  # a step that fails must not be asked for again
        if telling is None:
            return None
        if chart_svg and _chart_for_the_page(telling):
            telling.stock.take(chart_svg)
        telling.draw(STEPS_AT_ONCE)
        if can_draw():
            telling.stock.draw_here()
        if not telling.is_puzzle and (telling.steps_drawn < telling.steps or _chart_for_the_page(telling)):
            self._telling = telling
            return None
        return Download(self._file_name(session), telling.html().encode())

    def _file_name(self, session: Session) -> str:
        return f"{session.record.game}-{session.settings.seed}-{self.words.lang}.html"

    def _cancel_export(self) -> None:
        self._telling = None

    def _puzzle(self, session: Session) -> Download:
        record = session.record.upto(session.cursor)
        return puzzle_file(record, self.words, self.fields["show"], bool(self.fields["odds"]))

    def quote(self, session: Session) -> str:
        """The caption at the cursor, short enough to stand over the coach's line."""
        caption = session.record.captions.get(session.cursor, "").strip()
        return caption and self.words("export.quote", text=shorten(caption, LONGEST_QUOTE, placeholder="…"))

    def field(self, session: Session) -> Markup:
        """The caption box, once the menu has been opened or the game has a title or a caption."""
        self._follow(session)
        if not self._shows_caption_box:
            return Markup()
        return render("play/caption", self.words, cursor=session.cursor, captions=session.record.captions)

    def menu(self, session: Session) -> Markup:
        """The export menu. It shows any problem with its choices itself, since it may cover the coach."""
        self._follow(session)
        words, record = self.words, session.record
        try:
            notice = captions_notice(record, self._choices(record), words)
        except BadInput as error:
            notice = explain_on_page(error, words)
        shows = {
            "": words(f"export.show.none.{record.game}"),
            **TAUGHT[record.game].story.seats_to_show(record.players, words),
            ALL: words(f"export.show.all.{record.game}"),
        }
        return render(
            "play/export",
            words,
            record=record,
            fields=self.fields,
            shows=shows,
            asks={ask: words(f"export.asking.{ask or 'none'}") for ask in ("", TURNING_POINTS, ALL, CHOSEN)},
            notice=notice,
            file_name=self._file_name(session),
            chart=_chart_for_the_page(self._telling),
            is_over=bool(session.state.end),
            is_opened=self._shows_caption_box,
            telling=self._telling,
        )
