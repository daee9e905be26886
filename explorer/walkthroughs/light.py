"""A view's markup made light enough to repeat at every move."""

import re

from markupsafe import Markup

_CUTS = {
    # A card's birds and name come from faces.css, once for all the cards of the page.
    r'<span class="birds">.*?</span><span class="word">.*?</span>': "",
    r'(<span class="badge)[^"]*"( style="[^"]*">)<b>[^<]*</b><i>([^<]*)</i>': r'\1"\2\3',
    r'(<svg class="art[^"]*") viewBox="0 0 64 64" aria-hidden="true">': r"\1>",
    r"""\s(?:data-key="[^"]*"|data-face="[^"]*"|aria-description="[^"]*"|data-point='[^']*')(?=[^<>]*>)""": "",
    r' +(?=">)|(?<=>)\n\s*(?=</?div)': "",
}


def light(board: Markup) -> Markup:
    """It looks and reads the same, less what only a live page needs."""
    text = str(board)
    for pattern, left in _CUTS.items():
        text = re.sub(pattern, left, text)
    return Markup(text)
