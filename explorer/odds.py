"""Odds in words."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from birdtable.core import castle, wire
from birdtable.core.castle import odds as castle_odds
from birdtable.core.wire import odds as wire_odds
from birdtable.core.wire.cards import UNSEEN
from birdtable.explorer.words import Words


def share(chance: float | Fraction, words: Words, digits: int = 0) -> str:
    """A percentage that never rounds what is in doubt to 0% or 100%.

    >>> share(0.996, Words()), share(1, Words())
    ('>99%', '100%')
    """
    least = 10.0 ** -(digits + 2)
    if 0 < chance < least / 2 + 1e-12:
        return "<" + words.percent(least, digits)
    return (
        ">" + words.percent(1 - least, digits) if 1 - least / 2 - 1e-12 < chance < 1 else words.percent(chance, digits)
    )


def exact(chance: Fraction, words: Words) -> str:
    """
    >>> exact(Fraction(5, 9), Words())
    '5/9 (56%)'
    """
    return str(chance) if chance.denominator == 1 else f"{chance} ({share(chance, words)})"


def why_certain(place: str, certainty: wire_odds.Certainty, words: Words) -> str:
    """Why the back of a card that was never flipped is certain."""
    face, back, *others = (words.term(f"game.face.{face}") for face in (*certainty[1:3], *certainty.ruled_out))
    return words(f"odds.why.{certainty.reason}", place=place, face=face, back=back, others=words.join(others, True))


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Rows of cells as lines whose columns line up."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def tell_wire(view: wire.View, names: Sequence[str], words: Words) -> Iterator[str]:
    """The odds of a table, as lines for a terminal."""
    backs, by_table, by_face = wire_odds.backs(view), wire_odds.take(view), wire_odds.take_by_face(view)
    yield words("odds.wire.turn", seat=names[view.next - 1]) if view.next else words("odds.wire.over")
    takes = {"by-face": by_face, "by-table": by_table} if view.next else {}
    rows = [[words(f"odds.column.{name}") for name in ("place", "face", *takes, "backs")]]
    for place, card in view.table.items():
        under = _backs(backs[place]) if card.down == UNSEEN else words("odds.seen", back=card.down, turn=card.flipped)
        rows.append([place, card.up, *(exact(take[place], words) for take in takes.values()), under])
    yield from aligned(rows)
    yield from (why_certain(place, certainty, words) for place, certainty in wire_odds.certainties(view).items())


def _backs(chances: Mapping[str, Fraction]) -> str:
    return ", ".join(f"{back} {chance}" for back, chance in sorted(chances.items(), key=lambda item: -item[1]))


def tell_castle(view: castle.View, names: Sequence[str], words: Words) -> Iterator[str]:
    """The odds of a race, as lines for a terminal."""
    rows = [[words(f"odds.column.{name}") for name in ("player", "cards", "knock", "mean", "nine-in-ten", "win")]]
    for name, cards, win in zip(names, view.castles, castle_odds.win_chances(view), strict=True):
        knock, mean = castle_odds.knock_chance(cards), castle_odds.mean_rolls(cards, view.rules.knock)
        nine_in_ten = max(castle_odds.rolls_to_clear(cards, view.rules.knock, tail=0.1))
        figures = exact(knock, words) if knock else "–", words.number(mean, 2), str(nine_in_ten), share(win, words, 1)
        rows.append([name, str(len(cards)), *figures])
    yield from aligned(rows)
    if not view.end:
        yield words("odds.castle.assumed", chance=view.rules.flick_chance)
