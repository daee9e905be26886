"""Templates, styles and scripts, by name.

A name is a file's path in `explorer/` less its suffix, such as "play/page". For a file in `apps/` it starts "apps/".
"""

import json
import re
from collections.abc import MutableMapping
from functools import cache, lru_cache
from pathlib import Path
from types import CodeType
from typing import Any, ClassVar
from urllib.parse import urlencode

from jinja2 import BytecodeCache, Environment, FileSystemLoader, ModuleLoader, StrictUndefined, Template
from jinja2.bccache import Bucket
from markupsafe import Markup

from birdtable.core.engine import GAMES
from birdtable.explorer.ui.command import PYTHON
from birdtable.explorer.ui.drawings import art, data_uri, sprite
from birdtable.explorer.ui.pages import description, menu
from birdtable.explorer.ui.table import on_page
from birdtable.explorer.ui.words import LANGUAGES, Words, capital

EXPLORER = Path(__file__).parents[1]
_WHOLE_LINE_COMMENT = re.compile(r"^ */\*(?:(?!\*/).)*\*/\n", re.MULTILINE | re.DOTALL)
SOURCES = FileSystemLoader([EXPLORER, EXPLORER.parent])
COMPILED = Path(__file__).with_name("compiled")
"""Only the static site's engine has this folder. It holds the templates, compiled, in place of their sources."""


_base_path = ""


def serve_under(path: str) -> None:
    """Puts every link under a proxy's path, such as "/birds". Call it before anything is rendered."""
    global _base_path
    _base_path = path


def base_path() -> str:
    return _base_path


def link(words: Words, route: str, **query: object) -> str:
    """The address of a live page, in the reader's language.

    >>> link(Words("cs"), "/referee", rule="W8")
    '/referee?lang=cs&rule=W8'
    """
    return f"{_base_path}{route}?{urlencode({'lang': words.lang, **query})}"


def script_json(value: Any) -> Markup:
    """JSON that is safe inside a <script>. Jinja's `tojson` would make six characters of each letter of Russian.

    >>> print(script_json({"text": "</SCRIPT><!-- я"}))
    {"text":"\\u003c/SCRIPT>\\u003c!-- я"}
    """
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return Markup(re.sub("<(?=/?script|!)", r"\\u003c", text, flags=re.IGNORECASE))


def styles(*names: str) -> Markup:
    """The shared look, then these style sheets."""
    return style_sheets("ui/fonts", "ui/base", "ui/forced_colours", *names)


@cache
def style_sheets(*names: str) -> Markup:
    """Just these style sheets, as one."""
    return _joined(".css", names)


@cache
def scripts(*names: str) -> Markup:
    """These scripts, as one."""
    return _joined(".js", names)


def _joined(suffix: str, names: tuple[str, ...]) -> Markup:
    """Files as one text, less the comments, which every page would otherwise carry."""
    paths = ((EXPLORER.parent if name.startswith("apps/") else EXPLORER) / f"{name}{suffix}" for name in names)
    return Markup("\n".join(_WHOLE_LINE_COMMENT.sub("", path.read_text("utf-8")) for path in dict.fromkeys(paths)))


class _SharedCode(BytecodeCache):
    """Lets the languages share a template's code, so that it is compiled once."""

    _codes: ClassVar[dict[str, CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._codes.get(bucket.key)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._codes[bucket.key] = bucket.code


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict. Jinja's own `ChainMap` is slow to copy, and each rendering and each import copies it."""
        return {**self.globals, **(d or {})}


@cache
def _templates(lang: str) -> Environment:
    words = Words(lang)
    templates = _Templates(
        loader=ModuleLoader(COMPILED) if COMPILED.is_dir() else SOURCES,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_SharedCode(),
    )
    templates.globals.update(words=words, art=art, sprite=sprite, data_uri=data_uri, styles=styles, scripts=scripts)
    templates.globals["link"] = lambda route, **query: link(words, route, **query)
    templates.globals["languages"] = [Words(lang) for lang in LANGUAGES]
    templates.globals.update(games=GAMES, menu=menu(), description=description, PYTHON=PYTHON)
    templates.filters.update(capital=capital, script_json=script_json, cell=lambda value: on_page(value, words))
    return templates


def compile_template(file: str) -> tuple[Path, str]:
    """A template such as "play/page.html" as a Python module: its path in `COMPILED`, and its source."""
    templates = _templates(Words().lang)
    source = templates.compile(SOURCES.get_source(templates, file)[0], file, file, raw=True, defer_init=True)
    return COMPILED / ModuleLoader.get_module_filename(file), source


def macros(template: str | Path, words: Words, /, **values: Any) -> Any:
    """The macros of a template, or of a user's own file, as attributes. They can read these `values`."""
    if isinstance(template, Path):
        templates, code = _templates(words.lang), _compiled(template.read_text(encoding="utf-8-sig"))
        return Template.from_code(templates, code, templates.globals).make_module(values)
    return _templates(words.lang).get_template(f"{template}.html").make_module(values)


@lru_cache(maxsize=32)
def _compiled(source: str) -> CodeType:
    return _templates(Words().lang).compile(source)


def render(template: str, words: Words, /, **values: Any) -> Markup:
    """A template, filled in. Every value is escaped unless it is `Markup`."""
    return Markup(_templates(words.lang).get_template(f"{template}.html").render(values))
