"""A notebook's formulas and images, as HTML that needs no network."""

import mimetypes
import re
from base64 import b64encode
from html import unescape
from pathlib import Path
from urllib.parse import unquote

from latex2mathml.converter import convert
from markupsafe import Markup

_SOURCE = re.compile(r"""(<(?:img|audio|video|source)\b[^>]*?\bsrc=)(["'])(.*?)\2""", re.DOTALL)
_NEEDS_MORE = re.compile(r"<(script|iframe(?![^>]*\bsrcdoc=)|link|iconify-icon)\b")


def portable(html: str, folder: Path, served: tuple[str, ...] = ()) -> Markup:
    """Images that lie in `folder` are put inside. Raises at an element that would need more than the page.

    An address that begins with one of `served` is left as it is.
    """
    if found := _NEEDS_MORE.search(html):
        raise needs_notebook(found[1])
    return Markup(_SOURCE.sub(lambda found: f'{found[1]}"{_inlined(unescape(found[3]), folder, served)}"', html))


def needs_notebook(tag: str) -> TypeError:
    return TypeError(
        f"<{tag}> works only in a running notebook, so it cannot be handed out. Use Markdown, an image, "
        "a polars frame or an altair chart; for a control, use lesson.setting(), or an exploration's show()."
    )


def typeset(tex: str, is_block: bool = False) -> str:
    try:
        mathml = str(convert(tex, display="block" if is_block else "inline"))
    except Exception as error:  # latex2mathml has a class for each kind of mistake, and no base for them
        raise ValueError(f"The formula {tex.strip()} cannot be typeset ({type(error).__name__}).") from None
    if unknown := re.search(r"\\[A-Za-z]+", mathml):
        raise ValueError(f"The formula {tex.strip()} cannot be typeset: {unknown[0]} is unknown.")
    return mathml


def _inlined(source: str, folder: Path, served: tuple[str, ...]) -> str:
    if source.startswith(("data:", *served)):
        return str(Markup.escape(source))
    if re.match(r"(\w\w+:)?//", source):
        raise ValueError(f"{source} is on another host, and the page must work offline. Save it beside the notebook.")
    path = folder / unquote(source)
    return f"data:{mimetypes.guess_type(path)[0]};base64,{b64encode(path.read_bytes()).decode()}"
