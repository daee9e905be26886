"""A view's markup made light enough to repeat at every move."""

import re

from markupsafe import Markup

_NEEDLESS = (
    r' viewBox="0 0 64 64" aria-hidden="true"(?=>)',  # of a drawing
    r' (?:data-key|data-face|aria-description)="[^"]*"(?=[^<>]*>)',
    r""" data-point='[^']*'(?=[^<>]*>)""",
    r' class="(?:perched|bare)"(?=>)',  # which no style names
    r' +(?=">)',
    r"\n(?<=>\n)\s*(?=</?div)",
)


def light(board: Markup) -> Markup:
    """It looks and reads the same, less what only a live page needs."""
    text = str(board)
    for pattern in _NEEDLESS:
        text = re.sub(pattern, "", text)
    return Markup(text)
