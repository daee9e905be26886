"""The aids of What's Up: what a card's back can be, by its face alone or by the whole table."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from markupsafe import Markup

from birdtable.core.wire import View, odds
from birdtable.core.wire.cards import BACKS, DECK, FACES, SEEN_EARLIER, UNSEEN, Card
from birdtable.core.wire.counting import Pair
from birdtable.core.wire.rules import fits
from birdtable.core.wire.state import Flocks
from birdtable.explorer.games.pieces import piece
from birdtable.explorer.games.wire.board import Aid
from birdtable.explorer.games.wire.graph import on_canvas
from birdtable.explorer.games.wire.odds import why_certain
from birdtable.explorer.ui.chances import exact
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

ODDS = ("off", "face", "table")


@lru_cache(maxsize=4096)
def face_aid(face: str, flocks: Flocks, name: str, words: Words) -> Aid:
    """A face's five possible backs, and how many of them fit a player."""
    fitting = [words.term(f"game.face.{back}") for back in BACKS[face] if fits(flocks, back)]
    facts = {"face": words.term(f"game.face.{face}"), "seat": name, "n": len(fitting), "backs": words.join(fitting)}
    hint = words("board.hint" if fitting else "board.hint-none", **facts)
    return Aid(face, tuple((back, 1 / len(BACKS[face])) for back in BACKS[face]), hint)


def card_aids(view: View, seat: int, name: str, words: Words, by: str = "off") -> dict[str, Aid]:
    """Place → its aid for a seat. `by` is one of `ODDS`: the chance of a take that stands on each card."""
    plain = {place: face_aid(card.up, view.flocks[seat - 1], name, words) for place, card in view.table.items()}
    if by == "off" or view.end:
        return plain
    by_face = odds.take_by_face(view, seat)
    if by == "face":
        return {place: aid._replace(take=by_face[place]) for place, aid in plain.items()}
    backs, take, certain = odds.backs(view), odds.take(view, seat), odds.certainties(view)
    aids = {}
    for place, card in view.table.items():
        hint = words("board.hint-odds", place=place, table=exact(take[place], words), face=exact(by_face[place], words))
        if place in certain:
            hint += " " + why_certain(place, certain[place], words)
        elif card.down != UNSEEN:
            seen = "board.hint-seen-earlier" if card.flipped == SEEN_EARLIER else "board.hint-seen"
            hint += " " + words(seen, face=words.term(f"game.face.{card.down}"), turn=card.flipped)
        chances = tuple((back, round(float(chance), 3)) for back, chance in backs[place].items())
        aids[place] = Aid(card.up, chances, hint, take[place])
    return aids


def pair_chances(view: View, by: str) -> Mapping[Pair, Fraction] | None:
    """Card of the deck → the highest chance that any one card on the table is it."""
    if by == "off":
        return None
    chances = dict.fromkeys(DECK, Fraction(0))
    for place, backs in (odds.backs if by == "table" else odds.backs_by_face)(view).items():
        for back, chance in backs.items():
            pair = Card(view.table[place].up, back).pair
            chances[pair] = max(chances[pair], chance)
    return chances


def graph_with_buttons(graph: Figure, flocks: Flocks | None, name: str, hint: str, words: Words) -> Markup:
    """The graph with `hint` under it; given a player's flocks, with a button on each face."""
    nodes = () if flocks is None else tuple((face_aid(face, flocks, name, words), *on_canvas(face)) for face in FACES)
    return render(
        "games/wire/graph", words, graph=graph, nodes=piece("games/wire/nodes", words.lang, nodes=nodes), hint=hint
    )
