"""The author's share of a play page: the record's title and captions, and its export as a walkthrough."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from textwrap import shorten
from typing import Any

from markupsafe import Markup

from birdtable.core import BadInput, Record, dumps
from birdtable.core.storage import MOST_BYTES
from birdtable.explorer.play.session import Session
from birdtable.explorer.ui.errors import cause
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Download
from birdtable.explorer.ui.words import Words
from birdtable.explorer.walkthroughs.choices import ALL, TURNING_POINTS, choose
from birdtable.explorer.walkthroughs.walkthrough import walkthrough

CHOSEN = "chosen"
"""The value of the choice `ask` that takes its moves from the choice `asked`."""
LONGEST_QUOTE = 160


def _text(typed: str) -> str:
    """Half a character, which a browser can send, cannot be saved."""
    return typed.encode(errors="replace").decode()


class Author:
    def __init__(self, words: Words) -> None:
        self.words = words
        self.choices = {"first": "", "last": "", "show": "", "ask": "", "asked": "", "odds": "on"}

    def acts(self, session: Session) -> dict[str, Callable[[str], object]]:
        """A caption's act names its move, since the last keystroke may arrive after the timeline has moved on."""
        return {
            "title": lambda text: self._keep(session, replace(session.record, title=_text(text))),
            "export": lambda _: self._export(session),
            **{f"caption-{number}": partial(self._caption, session, number) for number in range(len(session.moments))},
            **{f"export-{name}": partial(self._choose, name) for name in self.choices},
        }

    def _choose(self, name: str, value: str) -> None:
        self.choices[name] = _text(value)

    def _caption(self, session: Session, number: int, text: str) -> None:
        captions = {**session.record.captions, number: _text(text)}
        self._keep(session, replace(session.record, captions={at: said for at, said in captions.items() if said}))

    def _keep(self, session: Session, record: Record) -> None:
        if len(dumps(record).encode()) > MOST_BYTES:
            raise BadInput("export.too-long")
        session.record = record

    def _wanted(self) -> dict[str, Any]:
        """The menu's choices, as `walkthrough` takes them."""
        first, last, show, ask, asked, odds = self.choices.values()
        ask = asked if ask == CHOSEN else ask
        return {"moves": f"{first or 0}-{last}", "show": show, "ask": ask, "odds": bool(odds)}

    def _slip(self, record: Record) -> str:
        """What is wrong with them. The menu says so itself, since it may cover the coach."""
        try:
            choose(record, **self._wanted())
        except BadInput as error:
            return cause(error, self.words)
        return ""

    def _export(self, session: Session) -> Download:
        html = walkthrough(session.record, self.words, **self._wanted())
        return Download(f"{session.record.game}-{session.settings.seed}-{self.words.lang}.html", html.encode())

    def quote(self, session: Session) -> str:
        """The caption at the cursor, short enough to stand over the coach's line."""
        caption = session.record.captions.get(session.cursor, "").strip()
        return caption and self.words("export.quote", text=shorten(caption, LONGEST_QUOTE, placeholder="…"))

    def field(self, session: Session) -> Markup:
        return render("play/caption", self.words, cursor=session.cursor, captions=session.record.captions)

    def menu(self, session: Session) -> Markup:
        words, record = self.words, session.record
        seats = {str(seat): name for seat, name in enumerate(record.players, 1)}
        if record.game == "wire":
            seats = {"1": words("export.show.seen")}
        shows = {"": words(f"export.show.none.{record.game}"), **seats, ALL: words(f"export.show.all.{record.game}")}
        if self.choices["show"] not in shows:
            self.choices["show"] = ""
        asks = {ask: words(f"export.asking.{ask or 'none'}") for ask in ("", TURNING_POINTS, ALL, CHOSEN)}
        slip = self._slip(record)
        return render("play/export", words, record=record, choices=self.choices, shows=shows, asks=asks, slip=slip)
