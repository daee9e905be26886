"""The page that marimo serves: its files, its markup, and what its requests carry."""

import re
from pathlib import Path
from typing import NamedTuple

import marimo
from markupsafe import Markup
from starlette.requests import HTTPConnection

from birdtable.explorer.ui import html

FRONT_END = Path(marimo.__file__).parent / "_static"
"""Its scripts and styles. marimo serves them under each notebook's route, where no browser's cache can share them."""
OWN_PARAMETERS = {"file", "theme"}
"""In a page's address, these would have marimo look for another notebook, or turn its controls dark."""

_UNUSED = re.compile(r'<link rel="preload"[^>]*>|<meta (property="og:|name="(twitter:|description))[^>]*>')
"""marimo's fonts and backdrops, which our look never shows, and its card for social sites."""
_FILES = re.compile(r'<script type="module"[^>]* src=[^>]*></script>|<link rel="(?:modulepreload|stylesheet)"[^>]*>')


class PageParts(NamedTuple):
    head: str  # up to and with the start of the body, less `files`
    files: Markup  # the tags that load marimo's script and style sheets
    body: str


def take_apart(page: str, title_tags: str) -> PageParts:
    """`title_tags` take the place of marimo's title."""
    head, start, body = _UNUSED.sub("", page).partition("<body>")
    head = re.sub("<title>.*?</title>", lambda _: title_tags, head, count=1)
    return PageParts(_FILES.sub("", head) + start, Markup("".join(_FILES.findall(head))), body)


def first_files() -> list[str]:
    """The paths in `FRONT_END` of the scripts and styles that every page asks for."""
    return re.findall(r'"\./(assets/[^"]+\.(?:js|css))"', (FRONT_END / "index.html").read_text(encoding="utf-8"))


def look() -> Markup:
    """Our look for marimo's page. marimo copies a sheet whose title starts "marimo" into each control's shadow root."""
    sheets = html.style_sheets("ui/fonts", "apps/marimo_internals/page")
    return Markup('<style id="birdtable-look" title="marimo-birdtable">{}</style>').format(sheets)


def session_ids(request: HTTPConnection) -> set[str]:
    """The sessions that a request names."""
    return {*request.query_params.getlist("session_id"), *request.headers.getlist("marimo-session-id")}
