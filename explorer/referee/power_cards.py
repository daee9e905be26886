"""The tool "May I play this card?": the turn is played up to the moment in question, and the engine tries the card."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from birdtable.core import Record, position
from birdtable.core.castle.cards import BIRDS, DECK, DOUBLE, POWERS, STRUCTURES, WILD
from birdtable.explorer.games.castle.moves import card_choice
from birdtable.explorer.referee.verdict import ASKER, Verdict, judge, voice_to_asker
from birdtable.explorer.ui.words import Term, Words

WHOSE = ("mine", "theirs")
STAGES = ("before", "rolled", "flicked", "closed")
"""How far the dice have got in the turn: `closed` is between the turn's end and its draw."""
PLAYED = ("none", "before", "after")
"""Whether the turn has had its +1, Pig or Boom, and if so on which side of the roll or flick."""
DETAILS = {
    "plus": ("standing", "cleared", "no-pile"),
    "pig": ("none", "one", "several", "cleared"),
    "reroll": ("hit", "miss"),
    "boom": ("front", "behind", "2x", "last"),
    "skip": ("standing", "owing", "cleared"),
}
"""What else can matter about each power card."""

_OPPONENT, _TARGET, _BYSTANDER = 2, 3, 4
"""Each part has a seat of its own, so that no pick disturbs another. The turn's earlier card goes on the bystander."""
_FRONT, _SECOND, _ADDED, _EARLIER, _IN_NO_CASTLE = BIRDS
_PLAIN_CASTLE = (_FRONT, _SECOND)
_ASKERS_CASTLE = {
    ("pig", "one"): (_FRONT, DOUBLE),
    ("pig", "cleared"): (_FRONT, DOUBLE),
    ("pig", "several"): (_FRONT, DOUBLE, DOUBLE),
    ("boom", "2x"): (DOUBLE, _FRONT),
    ("boom", "last"): (_FRONT,),
}


class Dispute(NamedTuple):
    """What was tapped, in the order of the tool's rows."""

    card: str
    whose: str
    stage: str
    played: str
    detail: str

    @property
    def mover(self) -> int:
        return ASKER if self.whose == "mine" else _OPPONENT

    @property
    def move(self) -> str:
        position = 2 if self.detail == "behind" else 1
        choice = card_choice(self.card, ASKER, position if self.card == "boom" else _TARGET)
        return f"{choice} {_ADDED}" if self.card == "plus" else choice


def questions() -> Iterator[tuple[str, ...]]:
    for card in POWERS:
        yield from product([card], WHOSE, STAGES, PLAYED, DETAILS[card])


def power(words: Words, *picks: str) -> Verdict:
    """You play a power card. The picks are those of a `Dispute`."""
    dispute = Dispute(*picks)
    voice = _WordsForAnyBird(words.lang, voice_to_asker(words).names, ASKER)
    verdict = judge(position_of(dispute), dispute.move, voice, ("pig", "boom", "flick"))
    if (remark := verdict[0].remark).case == "second-card":  # the coach would name the first card, which was not tapped
        return (verdict[0]._replace(remark=remark._replace(text=words("cases.second-card.answer"))),)
    return verdict


class _WordsForAnyBird(Words):
    """Says "card" for a bird card, where nobody has told the referee which bird it is."""

    def term(self, key: str, /, **facts: Any) -> Term:
        return super().term("referee.any-card" if key.removeprefix("game.card.") in BIRDS else key, **facts)


@cache
def position_of(dispute: Dispute) -> Any:
    """The position in which the card is to be played."""
    setup = {
        "castles": _castles(dispute),
        "hands": [[dispute.card, "plus"], ["plus"], [], []],
        "skips": [0, 0, 1 if dispute.detail == "owing" else 0, 0],
        "next": dispute.mover,
    }
    return position(Record("castle", ("1", "2", "3", "4"), setup, moves=tuple(_turn_so_far(dispute))))


def _castles(dispute: Dispute) -> list[tuple[str, ...]]:
    """By seat, castles that fit the dispute's detail and its stage."""
    castles: dict[int, tuple[str, ...]] = dict.fromkeys((ASKER, _OPPONENT, _TARGET, _BYSTANDER), _PLAIN_CASTLE)
    castles[ASKER] = _ASKERS_CASTLE.get((dispute.card, dispute.detail), _PLAIN_CASTLE)
    if dispute.detail == "cleared":
        castles[_TARGET] = ()
    if dispute.stage == "flicked":
        castles[dispute.mover] = ()
    if dispute.detail == "no-pile":  # the bystander has the whole pile, but for the card of an earlier +1
        pile = Counter({card: DECK[card] for card in STRUCTURES})
        pile.subtract(card for castle in castles.values() for card in castle)
        pile.subtract([] if dispute.played == "none" else [_EARLIER])
        castles[_BYSTANDER] += tuple(pile.elements())
    return list(castles.values())


def _turn_so_far(dispute: Dispute) -> Iterator[str]:
    """The moves that lead from the start of the turn to the moment in question."""
    earlier_card = f"plus {_BYSTANDER} {_EARLIER}"
    if dispute.played == "before":
        yield earlier_card
    if dispute.stage == "flicked":
        yield "flick miss"
    elif dispute.stage != "before":
        is_hit = dispute.detail == "hit" and dispute.stage != "closed"  # only a miss is followed by a draw
        yield f"roll {WILD if is_hit else _ADDED} {_IN_NO_CASTLE}"
    if dispute.played == "after":
        yield earlier_card
    if dispute.stage == "closed":
        yield "end"
