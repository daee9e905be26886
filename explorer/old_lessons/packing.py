"""Packs many pages of HTML that are much alike into little JSON, which handout.js unpacks."""

import re
from collections.abc import Iterable

Packed = list[str | list[int]]
"""Text, and [start, length] for tokens to copy from all that came before."""
SHORTEST_COPY = 3
CANDIDATES = 8


def tokens(html: str) -> list[str]:
    """Cuts before each tag.

    >>> tokens("<b>1</b>")
    ['<b>1', '</b>']
    """
    return re.findall("<[^<]*|[^<]+", html)


def pack(pages: Iterable[str]) -> list[Packed]:
    """
    >>> pack(["<a><b><c><d>", "<a><b><c><e>"])
    [['<a><b><c><d>'], [[0, 3], '<e>']]
    """
    stream: list[str] = []
    places: dict[tuple[str, ...], list[int]] = {}  # where each run of a few tokens has begun
    packed = []
    for page in pages:
        at, parts = len(stream), Packed()
        stream += tokens(page)
        while at < len(stream):
            earlier = places.get(tuple(stream[at : at + SHORTEST_COPY]), [])[-CANDIDATES:]
            length, start = max(((_common(stream, start, at), start) for start in earlier), default=(0, 0))
            if length >= SHORTEST_COPY:
                parts.append([start, length])
            elif parts and isinstance(parts[-1], str):
                length, parts[-1] = 1, parts[-1] + stream[at]
            else:
                length = 1
                parts.append(stream[at])
            for index in range(at, at + length):
                places.setdefault(tuple(stream[index : index + SHORTEST_COPY]), []).append(index)
            at += length
        packed.append(parts)
    return packed


def _common(stream: list[str], start: int, at: int) -> int:
    length = 0
    while at + length < len(stream) and stream[start + length] == stream[at + length]:
        length += 1
    return length
