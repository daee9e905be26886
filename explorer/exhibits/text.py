"""Lines of text, formulas and controls for a stage."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from urllib.parse import urlencode

from birdtable.explorer.exhibits.piece import Picture, Piece


def sets(settings: Mapping[str, object]) -> str:
    """The value of a press that gives a lesson's settings these values.

    >>> sets({"tries": 2, "picked": ""})
    'tries=2&picked='
    """
    return urlencode(settings)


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


def results(values: Mapping[str, str]) -> Picture:
    """A few large figures side by side, each under its label."""
    return Picture("text", "results", values=values)


def progress(label: str, done: int, total: int) -> Picture:
    """A bar that shows how much of a long computation is done. It goes once all is."""
    return Picture("text", "progress", label=label, done=done, total=total)


def run_buttons(label: str) -> Picture:
    """A button for each batch of the experiment. `label` says what a batch does."""
    return Picture("text", "run_buttons", label=label)


def button(label: str, /, **settings: object) -> Picture:
    """A button that gives the lesson's settings these values: `button("Start again", tries=0)`."""
    return Picture("text", "button", label=label, act="set", value=sets(settings))


def next_button(label: str, setting: str) -> Picture:
    """A button that moves a setting on to its next value."""
    return Picture("text", "button", label=label, act="turn", value=setting)


def slider(setting: str, label: str, shown: object = None) -> Picture:
    """A slider for a setting whose values are a `range`. It shows the value, or `shown` in its place."""
    return Picture("text", "slider", setting=setting, label=label, shown=shown)


def menu(setting: str, label: str, options: Mapping[object, str], chosen: object, is_changed: bool = False) -> Picture:
    """A menu for a setting. `options` maps each value to its label."""
    return Picture("text", "menu", setting=setting, label=label, options=options, chosen=chosen, is_changed=is_changed)


def controls(pieces: Sequence[Piece]) -> Picture:
    """Sliders or menus side by side."""
    return Picture("text", "controls", pieces=pieces)


def class_switch() -> Picture:
    """The teacher's switch between simulated dice and the class's own. Nobody else sees it."""
    return Picture("text", "class_switch")
