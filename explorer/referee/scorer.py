"""The end of a game of What's Up, as tables: the script has only to find the highest rank among the players."""

from itertools import combinations, product
from typing import Any

from birdtable.core.wire import OPTIONS, SEATS, Rules
from birdtable.core.wire.cards import COLOURS, DECK
from birdtable.core.wire.rules import ENDINGS, FLOCKS_TO_WIN, LAST_CARDS, score
from birdtable.core.wire.state import HOUSE_NUMBERS, Flocks
from birdtable.explorer.referee.verdict import setting_name
from birdtable.explorer.ui.words import Words

COLLECTIONS = {"".join(map(str, flocks)): flocks for flocks in product(range(4), repeat=len(COLOURS))}
"""Every collection by its name, such as `3100`: three red cards and one green."""
OUTRIGHT = 99
"""The rank of a collection that has won at once (W12), which is above any score."""


def rank(flocks: Flocks, goal: int, counting: str) -> int:
    """The highest rank at the table wins. `goal` is how many full flocks win at once."""
    return OUTRIGHT if flocks.count(3) >= goal else score(flocks, Rules(score=counting))


def tables(words: Words) -> dict[str, Any]:
    """Lists go in the order of `collections`. `countings[goal]` has one for each way to count, birds and cards."""
    seats = range(1, SEATS[-1] + 1)
    return {
        "collections": list(COLLECTIONS),
        "worth": [_worth(flocks, words) for flocks in COLLECTIONS.values()],
        "cards": [score(flocks, Rules(score="cards")) for flocks in COLLECTIONS.values()],
        "mostCards": len(DECK) - LAST_CARDS,
        "tooMany": _impossible(words("referee.score.too-many", n=len(DECK) - LAST_CARDS), "W13", words),
        "winners": {
            " ".join(map(str, some)): _winners(some, words) for size in seats for some in combinations(seats, size)
        },
        "usualGoal": FLOCKS_TO_WIN,
        "countings": {
            goal: [_counting(goal, counting, words) for counting in OPTIONS["score"]]
            for goal in HOUSE_NUMBERS["flocks"]
        },
    }


def _worth(flocks: Flocks, words: Words) -> str:
    return " · ".join(words(f"game.{by}", n=score(flocks, Rules(score=by))) for by in OPTIONS["score"])


def _winners(seats: tuple[int, ...], words: Words) -> str:
    if len(seats) == 1:
        return words("referee.score.wins", number=seats[0])
    return words("referee.score.share", numbers=words.join(seats))


def _impossible(reason: str, rule: str, words: Words) -> dict[str, Any]:
    return {"yes": False, "headline": words("referee.score.amiss"), "reason": reason, "rule": rule}


def _counting(goal: int, counting: str, words: Words) -> dict[str, Any]:
    """Each collection's rank; and for each rank what to say of one player who has the highest, and of several."""
    ranks = [rank(flocks, goal, counting) for flocks in COLLECTIONS.values()]
    says = {
        points: [
            {"yes": True, "reason": words(key, points=words.term(f"game.{counting}", n=points)), "rule": "W15"}
            for key in ("referee.score.most", "referee.score.level")
        ]
        for points in sorted(set(ranks))
    }
    says[0][1]["reason"] = words("referee.score.nothing")
    says[OUTRIGHT] = [
        {"yes": True, "reason": words("board.goal", n=goal), "rule": ENDINGS["flocks"]},
        _impossible(words("referee.score.two-finished"), ENDINGS["flocks"], words),
    ]
    return {"setting": setting_name("score", counting, words), "ranks": ranks, "says": says}
