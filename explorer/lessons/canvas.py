"""The pieces that a stage or a worksheet is made of, and how they become HTML with live values in it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from numbers import Number
from pathlib import Path
from typing import Any

import altair as alt
import polars as pl
from markupsafe import Markup, escape

from birdtable.explorer.lessons.figures import LiveFigure, LiveTable, live_table
from birdtable.explorer.lessons.live.cases import choose, drawn_for, in_each_case, when
from birdtable.explorer.lessons.live.evaluate import evaluate
from birdtable.explorer.lessons.live.rows import Rows
from birdtable.explorer.lessons.live.values import MARK_FOR, Live, concat, state
from birdtable.explorer.lessons.portable import portable
from birdtable.explorer.ui.html import macros, render
from birdtable.explorer.ui.words import Term, Words

Piece = Any
"""Text, a number, a live value, Markdown, an image, a frame, a chart, a `Picture`, or a list of those to be set in one
line. None and False are left out."""
FRAME_ROWS = 12
"""A frame shows no more rows than this."""
_MARK = "\0"
_IN_TEMPLATES = {"when": when, "choose": choose, "drawn_for": drawn_for, "state": state}


class Picture:
    """A Jinja macro with its arguments, to be drawn once the reader's language is known.

    `template` is the name of one in `pictures/`, or the path of a lesson's own.
    """

    def __init__(self, template: str | Path, macro: str, /, **arguments: Any) -> None:
        self.template, self.macro, self.arguments = template, macro, arguments


@dataclass
class Canvas:
    """Draws pieces. A macro has it as `canvas`, to draw the pieces that it was given.

    In the markup that it gives, a mark stands for each live value. `formula` turns such markup into one live text.
    """

    words: Words
    folder: Path = field(default_factory=Path)  # where images are looked for
    is_key: bool = False  # whether a worksheet's blanks are filled in
    plain_html: Callable[[str], str] = str  # takes the notebook program's own elements out of what it has made
    served: tuple[str, ...] = ()  # how the addresses begin of files that the notebook program serves itself
    figures: dict[str, LiveFigure] = field(default_factory=dict)  # those drawn so far, by name
    _marked: list[Live] = field(default_factory=list)
    _macros: dict[str | Path, Any] = field(default_factory=dict, init=False)  # bound to this canvas, so never copied

    def formula(self, draw: Callable[[], str]) -> Any:
        """The markup that `draw` gives, as a live text; or as a plain one, if nothing in it is live."""
        token = MARK_FOR.set(self.inline)
        try:
            parts = str(draw()).split(_MARK)
        finally:
            MARK_FOR.reset(token)
        return concat(*(self._marked[int(part)] if index % 2 else part for index, part in enumerate(parts) if part))

    def still(self, markup: Live | str, state: Mapping[str, Any], ids: str = "", plot: str = "") -> Markup:
        """Live markup as it stands in one state, with its charts drawn in, or `plot` in their place.

        The charts' ids begin with `ids`.
        """

        def filled(slot: re.Match[str]) -> str:
            return slot[0] + str(plot or self.figures[slot[1]].svg(ids + slot[1], state))

        return Markup(re.sub('data-figure="([^"]+)">', filled, evaluate(markup, state)))

    def mark(self, markup: Any) -> Markup:
        """Places a live text that is markup already."""
        if not isinstance(markup, Live):
            return Markup(markup)
        self._marked.append(markup)
        return Markup(f"{_MARK}{len(self._marked) - 1}{_MARK}")

    def render(self, template: str, **values: Any) -> Markup:
        return render(template, self.words, canvas=self, **_IN_TEMPLATES, **values)

    def in_each_case(self, piece: Piece, draw: Callable[[Piece], Markup]) -> Markup:
        """`draw(piece)`; or, for a live choice among pieces, the same choice among their drawings."""
        return self.mark(in_each_case(piece, lambda case: self.formula(lambda: draw(case))))

    def for_rows(self, rows: Rows, caller: Callable[[], Markup]) -> Markup:
        """In a template, `{% call canvas.for_rows(rows) %}` repeats markup in which columns stand for their values."""
        once_a_row = Live("when", rows.numbers(), self.formula(caller), "")
        return self.mark(Live("joined", once_a_row))

    def only_if(self, condition: Any, caller: Callable[[], Markup]) -> Markup:
        """In a template, `{% call canvas.only_if(condition) %}` shows markup while a live condition holds."""
        return self.mark(when(condition, self.formula(caller), ""))

    def inline(self, piece: Piece) -> Markup:
        """A piece as part of a line. Text is escaped."""
        return self.in_each_case(piece, self._inline)

    def blocks(self, *pieces: Piece) -> Markup:
        """Pieces one under another. Text, or a list of pieces, becomes a paragraph."""
        return Markup("\n").join(filter(None, (self.in_each_case(piece, self._block) for piece in pieces)))

    def _block(self, piece: Piece) -> Markup:
        html = self._inline(piece)
        is_line = isinstance(piece, str | Number | Term | Live | list) or type(piece) is tuple
        is_line = is_line and not isinstance(piece, Markup)
        return Markup("<p>{}</p>").format(html) if html and is_line else html

    def _inline(self, piece: Piece) -> Markup:
        match piece:
            case None | False:
                return Markup()
            case Live(op="concat"):
                return Markup().join(map(self.inline, piece.args))
            case Live():
                is_written = piece.op in ("write", "plain")
                written = piece if is_written else Live("write", piece, self.words.lang, None, False)
                return self.mark(Live("escape", written))
            case Picture():
                return self._picture(piece.template, piece.macro, **piece.arguments)
            case alt.TopLevelMixin():
                return self._inline(LiveFigure(piece))
            case LiveFigure():
                piece.compile(self.words)
                known = (name for name, figure in self.figures.items() if figure is piece)
                name = next(known, f"{piece.kind}-{len(self.figures)}")
                self.figures[name] = piece
                return self._picture("text", "chart", figure=piece, name=name)
            case pl.DataFrame():  # only the rows that show go into the page
                head = piece.head(FRAME_ROWS if piece.height <= FRAME_ROWS else FRAME_ROWS // 2)
                return self._picture("text", "frame", table=live_table(head), most=head.height, count=len(piece))
            case Rows() | LiveTable():
                return self._picture("text", "frame", table=live_table(piece), most=FRAME_ROWS)
            case list() | tuple():
                return Markup(" ").join(map(self.inline, piece))
            case str() | Number() | Term():
                return escape(piece)
        if hasattr(piece, "__html__"):
            return self._portable(piece.__html__())
        if hasattr(piece, "_mime_") and isinstance(getattr(piece, "text", None), str):  # whatever marimo has made
            return Markup('<div class="written">{}</div>').format(self._portable(piece.text))
        if hasattr(piece, "_repr_html_") and (html := piece._repr_html_()):  # such as a game's record
            return self._portable(html)
        raise TypeError(
            f"This {type(piece).__name__} cannot be shown on the page. Use text, Markdown, an image, a polars frame, "
            "an altair chart or one of the kit's pictures."
        )

    def _portable(self, html: str) -> Markup:
        return portable(self.plain_html(html), self.folder, self.served)

    def _picture(self, template: str | Path, macro: str, /, **arguments: Any) -> Markup:
        if isinstance(template, Path) or template not in self._macros:  # a lesson's own file may have been edited
            source = template if isinstance(template, Path) else f"lessons/pictures/{template}"
            self._macros[template] = macros(source, self.words, canvas=self, **_IN_TEMPLATES)
        module = self._macros[template]
        if not hasattr(module, macro):
            raise NameError(f"{Path(template).name} has no macro {macro!r}.")
        return Markup(getattr(module, macro)(**arguments)).strip()
