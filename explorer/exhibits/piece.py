"""The pieces that a stage or a worksheet is made of, and how they become HTML."""

from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup, escape

from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

Piece = Any
"""Text, a number, a `Picture`, a `Figure`, or a list of those to be set in one line. None and False are left out."""


class Picture:
    """A macro of a template in this folder with its arguments, to be drawn once the reader's language is known."""

    def __init__(self, template: str, macro: str, /, **arguments: Any) -> None:
        self.template, self.macro, self.arguments = template, macro, arguments


@dataclass
class Canvas:
    """Draws pieces. A macro has it as `canvas`, to draw the pieces that it was given."""

    words: Words
    now: Any = None  # where the lesson stands, for its controls; None on paper
    is_key: bool = False  # whether blanks are filled in
    is_live: bool = True  # whether Python is there to answer any press
    figures: list[Figure] = field(default_factory=list)  # those drawn so far

    def inline(self, piece: Piece) -> Markup:
        """A piece as part of a line. Text is escaped."""
        if piece is None or piece is False:
            return Markup()
        if isinstance(piece, list | tuple):
            return Markup(" ").join(self.inline(part) for part in piece)
        if isinstance(piece, Figure):
            self.figures.append(piece)
            piece = Picture("text", "chart", figure=piece)
        if isinstance(piece, Picture):
            return render("exhibits/draw", self.words, picture=piece, canvas=self)
        if hasattr(piece, "to_dict") and hasattr(piece, "encode"):
            raise TypeError("An altair chart needs a title and a sentence: pass it through lesson.figure().")
        return escape(piece)

    def blocks(self, *pieces: Piece) -> Markup:
        """Pieces one under another. Text, or a list of pieces, becomes a paragraph."""
        drawn = ((piece, self.inline(piece)) for piece in pieces)
        return Markup("\n").join(
            html if isinstance(piece, Picture | Figure) else Markup("<p>{}</p>").format(html)
            for piece, html in drawn
            if html
        )
