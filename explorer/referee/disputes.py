"""The disputes that can be tapped in. Each turns what was tapped into a position, and asks the engine."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import product
from typing import Any

from birdtable.core import castle, step, wire
from birdtable.core.castle.cards import BIRDS, DIE, DOUBLE, POWERS, STRUCTURES, WILD, Cards
from birdtable.core.wire.cards import BACKS, COLOURS, FACES, PLACES, Card
from birdtable.core.wire.rules import fits
from birdtable.explorer.referee.verdict import Verdict, at_the_table, judge
from birdtable.explorer.ui.words import Term, Words

Picks = tuple[str, ...]
HELD = ("0", "1", "2", "3")
LAST = "last"
"""In place of the card behind the front one: there is none."""
WHOSE = ("mine", "theirs")
STAGES = ("before", "rolled", "played", "flicked", "closed")
MOMENTS = tuple(f"{whose}-{stage}" for whose in WHOSE for stage in STAGES)
DETAILS = {
    "plus": ("standing", "cleared", "no-pile"),
    "pig": ("none", "one", "several", "cleared"),
    "reroll": ("hit", "miss"),
    "boom": ("front", "behind", "2x", "last"),
    "skip": ("standing", "owing", "cleared"),
}
"""What else can matter about each power card."""

_ONE, _OTHER, _THIRD, _FOURTH, _ABSENT = BIRDS
_WALL = (_ONE, _OTHER, _THIRD, _FOURTH)  # long enough that one hit and one Boom leave it standing
_MY_CASTLE = {
    ("pig", "one"): (*_WALL, DOUBLE), ("pig", "cleared"): (*_WALL, DOUBLE),
    ("pig", "several"): (*_WALL, DOUBLE, DOUBLE), ("boom", "2x"): (DOUBLE, *_WALL), ("boom", "last"): (_ONE,),
}  # fmt: skip


def flip(words: Words, face: str, held: str) -> Verdict:
    """You turn up a face, and hold so many cards of its colour. The rest of the table is filler."""
    mine = tuple(int(held) if colour == face[0] else 0 for colour in COLOURS)
    card = Card(next(back for back in BACKS[face] if not fits(mine, back)), face)
    state = wire.State(wire.Rules(), (card,) * len(PLACES), (mine, (0,) * len(COLOURS)), taken=(card,))
    return judge(lambda _: state, f"flip {PLACES[0]}", at_the_table(words))


def roll(words: Words, front: str, first: str, second: str, behind: str = "") -> Verdict:
    """You roll for your front card. Until the card `behind` is named, it is one that cannot fall with it."""
    mine = (front,) if behind == LAST else (front, behind or DOUBLE, DOUBLE)
    position = partial(_table, (mine, _WALL))
    return judge(position, f"roll {first} {second}", at_the_table(words), ("knock", "flick"))


def power(words: Words, card: str, moment: str, detail: str) -> Verdict:
    """You play a power card."""
    target = 3 if (card, moment) == ("skip", "theirs-flicked") and detail != "cleared" else 2
    moves = {
        "plus": f"plus 2 {_ONE}", "pig": "pig 2", "reroll": "1: reroll", "skip": f"1: skip {target}",
        "boom": f"boom {2 if detail == 'behind' else 1}",
    }  # fmt: skip
    position = partial(_moment, card, moment, detail, target)
    verdict = judge(position, moves[card], at_the_table(_OfAnyBird(words.lang)), ("pig", "boom", "flick"))
    if (remark := verdict[0].remark).case == "second-card":  # the coach would name the first card, which was not tapped
        return (verdict[0]._replace(remark=remark._replace(text=words("cases.second-card.answer"))),)
    return verdict


class _OfAnyBird(Words):
    """Says "card" for a bird card, where nobody has told the referee which bird it is."""

    def term(self, key: str, /, **facts: Any) -> Term:
        return super().term("referee.any-card" if key.removeprefix("game.card.") in BIRDS else key, **facts)


def _table(castles: tuple[Cards, ...], options: Mapping[str, Any]) -> castle.State:
    """Everyone holds every power card, so that a refusal is never about a hand."""
    hands, skips = (POWERS,) * len(castles), (0,) * len(castles)
    return castle.State(castle.Rules(**options), castles, hands, POWERS, STRUCTURES, skips)


def _moment(card: str, moment: str, detail: str, target: int, options: Mapping[str, str]) -> castle.State:
    """The mover's turn is played up to its stage; then the castles are as `detail` says, bar one that has flicked."""
    whose, stage = moment.split("-")
    mover = WHOSE.index(whose) + 1
    flicker = mover if stage == "flicked" else None
    state = _table(tuple(() if seat == flicker else _WALL for seat in (1, 2, 3)), options)
    state = state._replace(next=mover, turn=state.turn._replace(at_king=bool(flicker)))
    miss = f"roll {_ABSENT} {_ABSENT}"
    so_far = {
        "before": [],
        "rolled": [f"roll {WILD} {_ABSENT}" if detail == "hit" else miss],
        "played": [miss, "boom 1"],
        "flicked": ["flick miss"],
        "closed": [miss, "end"],
    }
    for move in so_far[stage]:
        state, _ = step(state, move)
    wanted = {1: _MY_CASTLE.get((card, detail)), target: () if detail == "cleared" else None}
    castles = [
        own if seat == flicker or (cards := wanted.get(seat)) is None else cards
        for seat, own in enumerate(state.castles, 1)
    ]
    return state._replace(
        castles=tuple(castles),
        hands=(POWERS,) * len(castles),
        skips=tuple(int(seat == target and detail == "owing") for seat in state.seats),
        structure_pile=() if detail == "no-pile" else STRUCTURES,
    )


def questions(tool: str) -> Iterator[Picks]:
    """Everything that can be asked with a tool."""
    if tool == "flip":
        return product(FACES, HELD)
    if tool == "roll":
        return product(STRUCTURES, DIE, DIE, ("", *STRUCTURES, LAST))
    return ((card, moment, detail) for card in POWERS for moment in MOMENTS for detail in DETAILS[card])


TOOLS: dict[str, Callable[..., Verdict]] = {"flip": flip, "roll": roll, "power": power}
