"""The HTML that marimo makes of Markdown and of its controls, read for a page that has no marimo behind it."""

import json
import re
from html import unescape

from markupsafe import Markup

from birdtable.explorer.lessons.portable import needs_notebook, typeset

VIRTUAL_FILES = "./@file/"
"""Where the editor serves an image that a cell has made. Outside the editor, marimo puts the image in the address."""
_TEX = re.compile(r"<marimo-tex[^>]*>\|\|([(\[])(.*?)\|\|[)\]]</marimo-tex>", re.DOTALL)
_ELEMENT = re.compile(r"<(marimo-(?!ui-element)[\w-]+)")


def with_our_classes(html: str) -> str:
    """Markdown whose whole is a `written-text`, and each of its paragraphs a `written-paragraph`."""
    html = re.sub(r'<span class="markdown\b[^"]*"', '<span class="written-text"', html)
    return html.replace('<span class="paragraph"', '<span class="written-paragraph"')


def plain_html(html: str) -> str:
    """That, with its formulas as MathML. Raises at any other element that only marimo can draw."""
    html = _TEX.sub(lambda found: typeset(unescape(found[2]), is_block=found[1] == "["), html)
    if found := _ELEMENT.search(html):
        raise needs_notebook(found[1])
    return with_our_classes(html)


def label_of(control_html: str) -> str:
    """A control's label as plain text, or ""."""
    label = re.search(r"data-label='([^']*)'", control_html)
    return Markup(json.loads(unescape(label[1])) or "").striptags() if label else ""
