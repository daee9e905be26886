"""The referee as one piece of markup with its tables inside. The notebook and the static site both show just this."""

import json
from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup

from birdtable.core.castle.allowed import RULE_OF
from birdtable.core.castle.cards import DIE, POWERS, STRUCTURES
from birdtable.core.engine import GAMES
from birdtable.core.wire.cards import BACKS, COLOURS
from birdtable.explorer.games import rulebook
from birdtable.explorer.referee import disputes, reference, replies, scorer
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Scene
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.words import Words

if TYPE_CHECKING:
    import polars as pl

STYLES = ("ui/cards", "games/coach", "referee/page", "referee/tools", "referee/reference")
SCRIPTS = ("referee/search", "referee/scorer", "referee/page")


@cache
def referee(words: Words) -> Scene:
    tables = {tool: replies.table(tool, words) for tool in disputes.TOOLS} | {"score": scorer.tables(words)}
    html = render(
        "referee/page",
        words,
        tables=Markup(json.dumps(tables, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")),
        games=GAMES,
        game_of=rulebook.game_of,
        rules={id: rulebook.rule(id, words) for id in rulebook.STANDINGS},
        cases=[rulebook.case(id, words) for id in rulebook.CASES],
        readings={id: replies.readings(id, words) for id in rulebook.CASES},
        disputes=disputes,
        reference=reference,
        pieces={"colours": COLOURS, "backs": BACKS, "structures": STRUCTURES, "die": DIE, "powers": POWERS},
        power_of={rule: card for card, rule in RULE_OF.items()},
    )
    return Scene(html)


def edge_cases(words: Words) -> "pl.DataFrame":
    """A row for each edge case, to sort, filter or take away."""
    rows = []
    for id in rulebook.CASES:
        _, rule, question, answer = rulebook.case(id, words)
        standing = ", ".join(rulebook.rule(rule, words).standings.values())
        rows.append((words(f"page.short.{rulebook.game_of(rule)}"), question, answer, rule, standing))
    columns = [words(f"referee.column.{name}") for name in ("game", "question", "answer", "rule", "standing")]
    return Table(columns, rows).frame()
