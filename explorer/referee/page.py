"""The referee as one piece of markup with its tables inside. The notebook and the static site both show just this."""

from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup

from birdtable.core.castle.allowed import RULE_OF
from birdtable.core.castle.cards import DIE, POWERS, STRUCTURES
from birdtable.core.wire.cards import BACKS, COLOURS
from birdtable.explorer.games import rulebook
from birdtable.explorer.referee import disputes, power_cards, reference, replies, scorer, search
from birdtable.explorer.referee.answers import answers
from birdtable.explorer.ui.ahead import Plan
from birdtable.explorer.ui.html import render, script_json
from birdtable.explorer.ui.scene import Scene, Screen
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.words import Words

if TYPE_CHECKING:
    import polars as pl

TOOLS_OF = {"wire": ("flip", "score"), "castle": ("roll", "power")}


@cache
def referee(words: Words) -> Scene:
    """The whole page. It needs no Python once it is shown."""
    tables = {tool: replies.table(tool, words) for tool in disputes.TOOLS}
    tables |= {"score": scorer.tables(words), "search": search.tables()}
    html = render(
        "referee/page",
        words,
        tables=script_json(tables),
        tools_of=TOOLS_OF,
        rules={id: rulebook.rule(id, words, {}) for id in rulebook.STANDINGS},
        answers=answers(words).values(),
        readings={id: replies.readings(id, words) for id in rulebook.CASES},
        disputes=disputes,
        power_cards=power_cards,
        reference=reference,
        pieces={"colours": COLOURS, "backs": BACKS, "structures": STRUCTURES, "die": DIE, "powers": POWERS},
        power_of={rule: card for card, rule in RULE_OF.items()},
    )
    return Scene(html)


class Referee(Screen):
    """The referee's screen. Every verdict is in its one scene, so its script answers every tap with no network."""

    styles = ("ui/cards", "games/coach", "referee/page", "referee/tools", "referee/reference")
    scripts = ("referee/reading", "referee/classifier", "referee/search", "referee/scorer", "referee/page")

    def scene(self) -> Scene:
        return referee(self.words)

    def plan(self) -> Plan:
        return Plan(without_scripts=Markup('<p class="prose">{}</p>').format(self.words("referee.no-script")))


def edge_cases(words: Words) -> "pl.DataFrame":
    """A row for each edge case, to sort, filter or take away."""
    rows = []
    for id in rulebook.CASES:
        _, rule, question, answer = rulebook.case(id, words)
        standing = ", ".join(rulebook.rule(rule, words, {}).standings.values())
        rows.append((words(f"page.short.{rulebook.game_of(rule)}"), question, answer, rule, standing))
    columns = [words(f"referee.column.{name}") for name in ("game", "question", "answer", "rule", "standing")]
    return Table(columns, rows).frame()
