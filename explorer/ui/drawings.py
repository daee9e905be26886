"""Our drawings, one file each in `art/`. A page holds each once, in its sprite, and points at it."""

import re
from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from markupsafe import Markup

FOLDER = Path(__file__).parent / "art"
_ALIASES = {"R": "red", "G": "green", "Y": "yellow", "P": "purple", "wire": "purple", "castle": "king"}


@cache
def art(name: str, classes: str = "") -> Markup:
    """A drawing by the name of its file, of a colour of What's Up, or of the game whose emblem it is."""
    markup = Markup('<svg class="art {}" viewBox="0 0 64 64" aria-hidden="true"><use href="#art-{}"/></svg>')
    return markup.format(classes, _ALIASES.get(name, name))


@cache
def sprite() -> Markup:
    """Every drawing as a symbol. The style `--fill` replaces all its colours, which leaves an outline."""
    symbols = []
    for path in sorted(FOLDER.glob("*.svg")):
        shapes = "".join(path.read_text(encoding="utf-8").splitlines()[1:-1])
        shapes = re.sub(r'fill="(#\w+)"', r'style="fill:var(--fill,\1)"', shapes)
        symbols.append(f'<symbol id="art-{path.stem}" viewBox="0 0 64 64">{shapes}</symbol>')
    return Markup(f'<svg class="sprite" aria-hidden="true">{"".join(symbols)}</svg>')


@cache
def data_uri(name: str) -> str:
    """A drawing for where a sprite cannot reach: a chart's image mark, a page's icon."""
    return "data:image/svg+xml;base64," + b64encode((FOLDER / f"{_ALIASES.get(name, name)}.svg").read_bytes()).decode()


def picture_of(field: str, names: Iterable[str]) -> dict[str, str]:
    """For a chart's image mark: a Vega expression for the drawing, one of `names`, that a row's field names."""
    return {"expr": " : ".join(f"datum.{field} == '{name}' ? '{data_uri(name)}'" for name in names) + " : ''"}
