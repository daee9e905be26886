"""What a page shows and how it answers, with no word of marimo or of a browser."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from markupsafe import Markup

from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.stored import Stored, Want
from birdtable.explorer.ui.words import Words

Query = Callable[[str], str]
"""Gives a parameter of the page's address, or "" if it has none."""


class Download(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True)
class Scene:
    """All that a screen shows at one moment.

    In `html`, pressing an element with `data-act` sends that and its `data-value`; a field with `data-act` sends its
    value, and a file field its file in base64. `data-move` marks an act that must never come from a stale click.
    The second half of a double tap is dropped, unless it repeats a control that has `data-repeat`. An element whose
    `data-key` changes is made anew, which plays its animation. When the focused element goes, the first with
    `data-focus` takes over. The macro `figure` of parts.html places each of `figures`.
    """

    html: Markup
    figures: Sequence[Figure] = ()
    say: str = ""  # read out by a screen reader
    address: Mapping[str, str | None] = field(default_factory=dict)  # shown in the address bar; None drops a parameter
    wait: int | None = None  # milliseconds until the act `tick` comes by itself; with 0, while the charts are drawn

    def still(self) -> Markup:
        """The markup with its charts drawn in, for a page with no Python behind it."""
        return self.filled(Figure.svg)

    def filled(self, draw: Callable[[Figure], Markup]) -> Markup:
        """The markup with `draw(figure)` in the place of each chart."""
        html = self.html
        for figure in self.figures:
            slot = Markup('data-figure="{}">').format(figure.name)
            html = html.replace(slot, slot + draw(figure))
        return html


class Screen:
    """The logic of an interactive page. A subclass must give `scene`, and overrides whatever else it needs."""

    storage = ""  # the name under which the browser keeps this screen's work, if it keeps any
    styles: Sequence[str] = ()  # the names of the style sheets that its scenes need
    scripts: Sequence[str] = ()  # the names of its scripts, each of which adds a function of the stage to `behaviours`

    def __init__(self, words: Words, query: Query) -> None:
        self.words = words

    def wants(self, stored: Stored) -> Iterable[Want]:
        """What it needs now of its `storage`: unless overridden, all of it.

        This is asked after every press and after every answer to it, so one want may follow from the answer to
        another. No scene is drawn until all are answered and `open` has been called again.
        """
        return [""] if self.storage else []

    def open(self, stored: Stored) -> None:
        """Take up what the browser kept, and hold on to `stored` to change it.

        Called at the start, and again when another tab has changed it or when more of it has come.
        """

    def act(self, act: str, value: str) -> Download | None:
        """Answer a press. Both strings come from outside, and may be anything."""
        return None

    def scene(self) -> Scene:
        raise NotImplementedError
