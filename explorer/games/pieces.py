"""The small parts of a board, each drawn once: a move leaves most of them as they were."""

from collections.abc import Hashable
from functools import lru_cache

from markupsafe import Markup

from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


@lru_cache(maxsize=8192)
def piece(template: str, lang: str, /, **values: Hashable) -> Markup:
    return render(template, Words(lang), **values)
