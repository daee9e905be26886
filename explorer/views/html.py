"""Templates, styles and scripts, by name."""

from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from birdtable.explorer.views.drawings import art, data_uri, sprite
from birdtable.explorer.words import LANGUAGES, Words, capital

FOLDER = Path(__file__).parent


def link(words: Words, route: str, **query: object) -> str:
    """The address of a live page, in the reader's language.

    >>> link(Words("cs"), "/referee", rule="W8")
    '/referee?lang=cs&rule=W8'
    """
    return f"{route}?{urlencode({'lang': words.lang, **query})}"


@cache
def styles(*names: str) -> Markup:
    """The shared look, then these files of `styles/`."""
    return _joined("styles", ".css", ("fonts", "base", *names))


def fonts() -> Markup:
    """The part of the shared look that works only in the document itself, outside any shadow root."""
    return _joined("styles", ".css", ("fonts",))


@cache
def scripts(*names: str) -> Markup:
    """These files of `scripts/`, as one."""
    return _joined("scripts", ".js", names)


def _joined(folder: str, suffix: str, names: tuple[str, ...]) -> Markup:
    return Markup("\n".join((FOLDER / folder / f"{name}{suffix}").read_text(encoding="utf-8") for name in names))


@cache
def _templates(words: Words) -> Environment:
    templates = Environment(
        loader=FileSystemLoader(FOLDER / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals.update(words=words, art=art, sprite=sprite, data_uri=data_uri, styles=styles, scripts=scripts)
    templates.globals["link"] = lambda route, **query: link(words, route, **query)
    templates.globals["languages"] = [Words(lang) for lang in LANGUAGES]
    templates.filters["capital"] = capital
    return templates


def render(template: str, words: Words, /, **values: Any) -> Markup:
    """A file of `templates/`, filled in. Every value is escaped unless it is `Markup`."""
    return Markup(_templates(words).get_template(f"{template}.html").render(values))
