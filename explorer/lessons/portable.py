"""What marimo makes of Markdown, TeX and images, as HTML that needs neither marimo nor a network."""

import mimetypes
import re
from base64 import b64encode
from html import unescape
from pathlib import Path
from urllib.parse import unquote

from latex2mathml.converter import convert
from markupsafe import Markup

_TEX = re.compile(r"<marimo-tex[^>]*>\|\|([(\[])(.*?)\|\|[)\]]</marimo-tex>", re.DOTALL)
_SOURCE = re.compile(r"""(<(?:img|audio|video|source)\b[^>]*?\bsrc=)(["'])(.*?)\2""", re.DOTALL)
_NEEDS_MORE = re.compile(r"<(marimo-(?!ui-element)[\w-]+|script|iframe|link|iconify-icon)\b")


def portable(html: str, folder: Path) -> Markup:
    """Formulas become MathML, and images that lie in `folder` are put inside. Raises at anything else of marimo's."""
    html = _TEX.sub(lambda found: typeset(unescape(found[2]), is_block=found[1] == "["), html)
    if found := _NEEDS_MORE.search(html):
        raise TypeError(
            f"<{found[1]}> works only in a running notebook, so it cannot be handed out. Use Markdown, an image, "
            "a polars frame or an altair chart; for a control, use lesson.setting()."
        )
    return Markup(_SOURCE.sub(lambda found: f'{found[1]}"{_inlined(unescape(found[3]), folder)}"', html))


def typeset(tex: str, is_block: bool = False) -> str:
    try:
        mathml = str(convert(tex, display="block" if is_block else "inline"))
    except Exception as error:  # latex2mathml has a class for each kind of mistake, and no base for them
        raise ValueError(f"The formula {tex.strip()} cannot be typeset ({type(error).__name__}).") from None
    if unknown := re.search(r"\\[A-Za-z]+", mathml):
        raise ValueError(f"The formula {tex.strip()} cannot be typeset: {unknown[0]} is unknown.")
    return mathml


def _inlined(source: str, folder: Path) -> str:
    if source.startswith(("data:", "./@file/")):  # the editor serves the latter itself
        return str(Markup.escape(source))
    if re.match(r"(\w\w+:)?//", source):
        raise ValueError(f"{source} is on another host, and the page must work offline. Save it beside the notebook.")
    path = folder / unquote(source)
    return f"data:{mimetypes.guess_type(path)[0]};base64,{b64encode(path.read_bytes()).decode()}"
