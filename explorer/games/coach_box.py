"""The coach, drawn: its line, the edge case that has come up, and the rule behind "why?"."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from birdtable.explorer.games import rulebook
from birdtable.explorer.games.coach import Remark
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


def coach(remark: Remark, rules: Mapping[str, Any], words: Words, earlier: str = "") -> Markup:
    """`rules` are those of the game's record."""
    case = rulebook.case(remark.case, words) if remark.case else None
    ids = dict.fromkeys(filter(None, (remark.rule, case and case.rule)))
    cited = [rulebook.rule(id, words, rules) for id in ids]
    return render("games/coach", words, text=remark.text, earlier=earlier, case=case, rules=cited)
