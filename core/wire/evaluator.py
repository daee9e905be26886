"""The chance to win What's Up. This module meets `game.Evaluator`.

Everyone sees the same in this game, and where a card lies changes nothing. So a flip is played on a smaller position
than the engine's, with sets of cards in place of the table. A test holds `after` to the engine's `step`.
"""

from collections.abc import Iterator, Mapping

from birdtable.core.game import Decision, Moment, Refusal
from birdtable.core.net import Chances, Net
from birdtable.core.wire.cards import BACKS, FACES, UNSEEN
from birdtable.core.wire.counting import count_ways
from birdtable.core.wire.features import BIT, Position, Table, player, rows
from birdtable.core.wire.notation import FLIP_AT
from birdtable.core.wire.rules import LAST_CARDS, added, choices, leaders
from birdtable.core.wire.state import State, View, observe
from birdtable.core.wire.unknown import faces_over_unknown, pairs_left

MARGIN = 0.04
_FACE_INDEX = {face: index for index, face in enumerate(FACES)}


def position(view: View) -> Position:
    """The evaluator's small position for a view. While a card waits for its `put`, the next seat is the mover."""
    cards, players = view.cards, len(view.flocks)
    unknown = faces_over_unknown(cards)
    total, ways = count_ways(pairs_left(cards), unknown)
    backs = {
        face: {back: n / (total * unknown.count(face)) for back in BACKS[face] if (n := ways.get((face, back)))}
        for face in dict.fromkeys(unknown)
    }
    certain = {face: next(iter(odds)) for face, odds in backs.items() if len(odds) == 1}
    table = {
        FLIP_AT[place]: (face, certain.get(face, back) if back == UNSEEN else back)
        for place, (face, back, _) in view.table.items()
    }
    taken = [face for card in view.taken for face in (card.up, card.down)]
    return Position(
        tuple([player(flocks, players, view.rules) for flocks in view.flocks]),
        ((view.next or 1) - (0 if view.lifted else 1)) % players,
        sum([BIT.get(card, 0) for card in table.values()]),
        tuple([face for face, back in table.values() if back == UNSEEN]),
        tuple([len(BACKS[face]) - taken.count(face) for face in FACES]),
        view.dry,
        Table(view.rules, table, backs),
    )


def _sure_winners(position: Position) -> tuple[int, ...]:
    """The seats, from 1, that have won; or the mover, if a card is sure to win it the game."""
    players, mover, known, unflipped, _, dry, table, _ = position
    for seat, each in enumerate(players, 1):
        if not each.to_win:
            return (seat,)
    if dry == table.rules.stall or known.bit_count() + len(unflipped) == LAST_CARDS:
        return leaders(tuple([each.flocks for each in players]), table.rules)
    return (mover + 1,) if players[mover].to_win == 1 and known & players[mover].back_helps else ()


def is_exact(position: Position) -> bool:
    return bool(_sure_winners(position))


def asks_net(position: Position) -> bool:
    return not is_exact(position)


def chances(position: Position, net: Net) -> Chances:
    if winners := _sure_winners(position):
        return tuple([(seat in winners) / len(winners) for seat in range(1, len(position.players) + 1)])
    return net.chances(*rows(position))


def outcomes(position: Position, choice: str) -> Mapping[str, float]:
    """A flip's outcome is written as the card that it turns, `R1/P1`, so that cards that look alike share theirs."""
    table = position.table
    if choice.startswith("put"):
        return {"put": 1}
    if choice not in table.cards:
        raise Refusal("W5", "no-card", place=choice.removeprefix("flip "))
    face, back = table.cards[choice]
    backs = table.backs[face] if back == UNSEEN else {back: 1}
    return {f"{face}/{back}": chance for back, chance in backs.items()}


def comes_first(position: Position, choice: str) -> None:
    """A turn has one flip, so none can be put off."""


def after(position: Position, seat: int, move: str) -> Position:
    if move == "put":
        return position
    players, mover, known, unflipped, supply, dry, table, discovered = position
    face, back = move.split("/")
    card, me = BIT[face, back], players[mover]
    if known & card:
        known ^= card
    else:
        index = unflipped.index(face)
        unflipped, discovered = unflipped[:index] + unflipped[index + 1 :], (face, back)
    if card & me.back_fits:
        taker, left = player(added(me.flocks, back), len(players), table.rules), [*supply]
        left[_FACE_INDEX[face]] -= 1
        left[_FACE_INDEX[back]] -= 1
        players, supply, dry = (*players[:mover], taker, *players[mover + 1 :]), tuple(left), 0
    else:
        known, dry = known | BIT[back, face], dry + 1
    return Position(players, (mover + 1) % len(players), known, unflipped, supply, dry, table, discovered)


def decisions(state: State, moment: Moment) -> Iterator[Decision]:
    """The decision behind a flip. A `put` is no decision, since a card's place changes nothing."""
    kind, _, seat, facts = moment.events[0]
    if kind != "put":
        flip, card = f"flip {facts['place']}", f"{facts['was']}/{facts['face']}"
        yield Decision(observe(state, seat), choices(state, seat), flip, card)
