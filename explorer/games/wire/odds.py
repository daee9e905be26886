"""The odds of What's Up, in words."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from birdtable.core.wire import View, odds
from birdtable.core.wire.cards import SEEN_EARLIER, UNSEEN
from birdtable.explorer.games.chance import wins_in
from birdtable.explorer.ui.chances import exact
from birdtable.explorer.ui.table import aligned
from birdtable.explorer.ui.words import Words


def why_certain(place: str, certainty: odds.Certainty, words: Words) -> str:
    """Why the back of a card that was never flipped is certain."""
    face, back, *others = (words.term(f"game.face.{face}") for face in (*certainty[1:3], *certainty.ruled_out))
    return words(f"odds.why.{certainty.reason}", place=place, face=face, back=back, others=words.join(others, True))


def tell_odds(view: View, names: Sequence[str], words: Words) -> Iterator[str]:
    """The odds of a table, as lines for a terminal."""
    backs, by_table, by_face = odds.backs(view), odds.take(view), odds.take_by_face(view)
    yield words("odds.wire.turn", seat=names[view.next - 1]) if view.next else words("odds.wire.over")
    takes = {"by-face": by_face, "by-table": by_table} if view.next else {}
    rows = [[words(f"odds.column.{name}") for name in ("place", "face", *takes, "backs")]]
    for place, card in view.table.items():
        seen = "odds.seen-earlier" if card.flipped == SEEN_EARLIER else "odds.seen"
        under = _backs(backs[place]) if card.down == UNSEEN else words(seen, back=card.down, turn=card.flipped)
        rows.append([place, card.up, *(exact(take[place], words) for take in takes.values()), under])
    yield from aligned(rows)
    yield from (why_certain(place, certainty, words) for place, certainty in odds.certainties(view).items())
    if view.next:
        wins = wins_in(view)
        yield from (wins.sentence(names, words), wins.method(words))


def _backs(chances: Mapping[str, Fraction]) -> str:
    return ", ".join(f"{back} {chance}" for back, chance in sorted(chances.items(), key=lambda item: -item[1]))
