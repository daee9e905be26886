"""The coach, drawn: its line, the edge case that has come up, and the rule behind "why?"."""

from markupsafe import Markup

from birdtable.explorer.games import rulebook
from birdtable.explorer.games.coach import Remark
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


def coach(remark: Remark, words: Words, earlier: str = "") -> Markup:
    case = rulebook.case(remark.case, words) if remark.case else None
    ids = dict.fromkeys(filter(None, (remark.rule, case and case.rule)))
    rules = [rulebook.rule(id, words) for id in ids]
    return render("games/coach", words, text=remark.text, earlier=earlier, case=case, rules=rules)
