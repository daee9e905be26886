"""Lines of text, formulas, rows of small pictures, and controls."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any
from urllib.parse import quote

from birdtable.explorer.lessons.canvas import Picture, Piece
from birdtable.explorer.lessons.controls import Setting
from birdtable.explorer.lessons.live.rows import Rows
from birdtable.explorer.lessons.live.values import Live, concat


def hint(*parts: Piece) -> Picture:
    """A line in small, soft type."""
    return Picture("text", "line", parts=parts, classes="hint")


def small(*parts: Piece) -> Picture:
    """A line in which cards and fractions are drawn small."""
    return Picture("text", "line", parts=parts, classes="small-pieces")


def outcome(*parts: Piece) -> Picture:
    """A line in bold type, for what has just happened."""
    return Picture("text", "line", parts=parts, classes="outcome")


def caption(*parts: Piece) -> Picture:
    """A large line under a picture."""
    return Picture("text", "line", parts=parts, classes="caption")


def formula(*parts: Piece) -> Picture:
    """A line of arithmetic, large enough for the back row unless it is long."""
    return Picture("text", "formula", parts=parts)


def fraction(top: object, bottom: object = None) -> Picture:
    """A fraction with a bar: of two numbers as they are, or of one `Fraction`."""
    if isinstance(top, Fraction) and bottom is None:
        top, bottom = top.as_integer_ratio()
    return Picture("text", "fraction", top=top, bottom=bottom)


def mark(*parts: Piece) -> Picture:
    """Highlights a part of a line."""
    return Picture("text", "mark", parts=parts)


def results(values: Mapping[str, Piece]) -> Picture:
    """A few large figures side by side, each under its label."""
    return Picture("text", "results", values=values)


def tile(*parts: Piece, is_marked: Any = False) -> Picture:
    """A number or a sign on a tile, which is dark if it `is_marked`."""
    return Picture("text", "tile", parts=parts, is_marked=is_marked)


def tape(rows: Rows, draw: Callable[[Rows], Piece], last: int = 20, across: int = 10, before: Any = None) -> Picture:
    """The `last` rows, each as `draw` gives it from their columns. Those that came after the first `before` pop in."""
    shown = rows.with_columns(tape_place=rows.numbers()).tail(last)
    place, before = shown["tape_place"], getattr(rows, "before", 0) if before is None else before
    turn = (place - place.min().clip(before)).clip(0)
    return Picture("text", "tape", rows=shown, piece=draw(shown), place=place, turn=turn, across=across)


def sets(**settings: object) -> Any:
    """The `data-value` of a drawing's own button with `data-act="set"`, which gives settings these values.

    >>> sets(tries=2, picked="")
    'tries=2&picked=&'
    """
    written = {
        name: Live("in_query", value) if isinstance(value, Live) else quote(str(value))
        for name, value in settings.items()
    }
    return concat(*(concat(f"{name}=", value, "&") for name, value in written.items()))


def button(label: Piece, /, **settings: object) -> Picture:
    """A button that gives the lesson's settings these values: `button("Start again", tries=0)`."""
    return Picture("controls", "button", label=label, act="set", value=sets(**settings))


def next_button(label: Piece, setting: Setting) -> Picture:
    """A button that moves a setting on to its next value."""
    return Picture("controls", "button", label=label, act="turn", value=_checked(setting).name)


def slider(setting: Setting, label: str, shown: Piece = None) -> Picture:
    """A slider for a setting. It shows the value, or `shown` in its place."""
    is_range = isinstance(_checked(setting).values, range)
    return Picture("controls", "slider", setting=setting, label=label, shown=shown, is_range=is_range)


def menu(setting: Setting, label: str, options: Mapping[Any, Any] | None = None) -> Picture:
    """A menu for a setting. `options` gives each value's label, if that is not the value itself."""
    labels = {value: (options or {}).get(value, value) for value in _checked(setting).values}
    return Picture("controls", "menu", setting=setting, label=label, options=labels)


def switch(setting: Setting, label: str) -> Picture:
    """A button that stays down, for a setting whose values are False and True."""
    return Picture("controls", "switch", setting=_checked(setting), label=label)


def controls(pieces: Sequence[Piece]) -> Picture:
    """Sliders or menus side by side."""
    return Picture("controls", "controls", pieces=pieces)


def _checked(setting: Setting) -> Setting:
    if not isinstance(setting, Setting):
        raise TypeError("A control takes what lesson.setting() has returned.")
    return setting
