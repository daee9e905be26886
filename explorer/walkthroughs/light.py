"""A view's markup made light enough to repeat at every move."""

import re

from markupsafe import Markup

_REPLACEMENTS = {
    r'(<svg class="art[^"]*") viewBox="0 0 64 64" aria-hidden="true">': r"\1>",
    r"""\s(?:data-key="[^"]*"|data-face="[^"]*"|aria-description="[^"]*"|data-point='[^']*')(?=[^<>]*>)""": "",
    r'(?<=<span) class="(?:perched|bare)"': "",  # which no style names
    r' +(?=">)|(?<=>)\n\s*(?=</?div)': "",
}


def light(board: Markup) -> Markup:
    """It looks and reads the same, less what only a live page needs."""
    text = str(board)
    for pattern, replacement in _REPLACEMENTS.items():
        text = re.sub(pattern, replacement, text)
    return Markup(text)
