"""Turning the live app's addresses into the names of the static site's files, at build time and in the browser."""

import re
from collections.abc import Mapping

LIVE = "live.html"
"""Where a link leads whose page needs the live app."""
VEGA = "vega.js"
"""What draws the lessons' charts."""

# A link may stand in JSON, which puts a backslash before its quotes.
_LINK = re.compile(r'(href=\\?")(/[\w/.-]*)\?lang=\w+(?:&amp;)?([^"\\#]*)(#[^"\\]*)?')


def file_name(route: str) -> str:
    """
    >>> file_name("/"), file_name("/wire/learn"), file_name("/walkthroughs/wire.json")
    ('index.html', 'wire-learn.html', 'walkthroughs-wire.json')
    """
    name = route.strip("/").replace("/", "-") or "index"
    return name if "." in name else f"{name}.html"


def relinked(text: str, targets: Mapping[str, str]) -> str:
    """Markup whose links lead to the files beside it. `targets` gives, by a page's file name, where to go for it.

    >>> relinked('<a href="/referee?lang=cs&amp;rule=W8"> <a href="/class?lang=cs">', {"referee.html": "referee.html"})
    '<a href="referee.html?rule=W8"> <a href="live.html">'
    """

    def beside(link: re.Match[str]) -> str:
        start, name, query, anchor = link[1], file_name(link[2]), link[3], link[4] or ""
        if targets.get(name) != name:
            return start + targets.get(name, LIVE)
        return f"{start}{name}?{query}{anchor}" if query else f"{start}{name}{anchor}"

    return _LINK.sub(beside, text)
