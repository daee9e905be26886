"""`birdtable/2`: games that begin anywhere, with cards that nobody saw."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from birdtable.core import (
    BadInput,
    Record,
    Refusal,
    as_position,
    bot,
    deal,
    deal_unknown,
    dumps,
    legal,
    loads,
    observe,
    odds,
    play,
    position,
    replay,
    step,
)
from birdtable.core.castle.cards import POWERS, without
from birdtable.core.engine import GAMES
from birdtable.core.storage import from_json, to_json
from birdtable.core.wire import odds as wire_odds
from birdtable.core.wire.cards import DEALT, DECK, FACES
from birdtable.explorer.ui.errors import explain
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.support import after, random_game, random_moments, refusal

each_game = pytest.mark.parametrize("game", GAMES)
WIRE = deal("wire", ["Ada", "Bo"], seed=1)
LYING = dict(zip(DEALT, WIRE.setup["table"], strict=True))
FACES_UP = {place: card[:2] for place, card in LYING.items()}


def is_turn_start(state):
    return not state.end and (not state.lifted if state.game == "wire" else not state.turn.begun)


def hide_wire(setup, moments, hides):
    table = {at: card[:2] if at not in setup["seen"] and hides() else card for at, card in setup["table"].items()}
    events = [moment.events[0] for moment in moments]
    moves = [f"{moment.move} {event.facts.get('face', '')}" for moment, event in zip(moments, events, strict=True)]
    return setup | {"table": table}, moves


def hide_castle(setup, moments, hides):
    hands = [["?" if hides() else card for card in hand] for hand in setup["hands"]]
    known, moves = [Counter(hand) for hand in hands], []
    for move, _, events in moments:
        kind, held = events[0].kind, known[events[0].seat - 1]
        card = move.split()[1] if kind in ("draw", "drop") else kind
        if kind == "draw":
            move = "draw ?" if hides() else move
            held[move.split()[1]] += 1
        elif card in POWERS and held[card]:
            held[card] -= 1
        elif kind == "drop" and hides():
            move = "drop ?"
        moves.append(move)
    return setup | {"hands": hands}, moves


@cache
def hidden_games(game):
    """Whole games' moments from some turn on, each beside the same game written from there with some cards hidden."""
    pairs = []
    for seed in range(60):
        rng, full = Random(seed), random_game(game, seed)
        moments = random_moments(game, seed)
        first = rng.choice([0, *[rng.choice([n for n, m in enumerate(moments) if is_turn_start(m.state)])] * 3])
        start, share = as_position(full.upto(first), reveal=True), rng.choice([0, 0.3, 0.7, 1, 1])
        hide = {"wire": hide_wire, "castle": hide_castle}[game]
        setup, moves = hide(start.setup, moments[first + 1 :], lambda rng=rng, share=share: rng.random() < share)
        pairs.append((moments[first:], loads(dumps(replace(start, setup=setup, moves=tuple(moves))))))
    return pairs


@cache
def replayed(game):
    """`hidden_games`, with the hidden game's moments in place of its record."""
    return [(moments, replay(hidden)) for moments, hidden in hidden_games(game)]


def rulings(moments):
    """What an onlooker is told. When the pile runs out is not known from a position, nor which card a `?` was."""
    return [
        (event.kind, event.rule, event.seat, {} if event.kind in ("draw", "drop") else event.facts, moment.state.next)
        for moment in moments[1:]
        for event in moment.events
    ]


@each_game
def test_hiding_cards_and_beginning_at_any_turn_changes_no_ruling(game):
    for moments, hidden in replayed(game):
        assert rulings(hidden) == rulings(moments)


def test_a_true_back_never_has_chance_0():
    for moments, hidden in replayed("wire"):
        for true, known in list(zip(moments, hidden, strict=True))[::3]:
            backs = wire_odds.backs(observe(known.state))
            assert all(backs[place][card.down] > 0 for place, card in true.state.table.items())
            assert all(sum(each.values()) == 1 for each in wire_odds.unseen_backs(observe(known.state)).values())


@each_game
def test_dealing_the_unknown_cards_keeps_every_ruling_and_leaves_none(game):
    for seed, (moments, hidden) in enumerate(hidden_games(game)):
        hidden = hidden.upto(Random(seed).randrange(len(hidden.moves) + 1))
        dealt = deal_unknown(hidden, seed)
        assert "?" not in dumps(dealt)
        assert rulings(replay(dealt)) == rulings(moments[: len(hidden.moves) + 1])
        assert seed % 4 or deal_unknown(hidden, seed) == dealt == deal_unknown(dealt)


def with_hands_unseen(record):
    moves = tuple(f"{move[:4]} ?" if move.startswith(("draw", "drop")) else move for move in record.moves)
    return replace(record, setup={**record.setup, "hands": [["?", "?"]] * len(record.players)}, moves=moves)


@pytest.mark.parametrize("deck", [{}, dict.fromkeys(POWERS, 3)])
def test_five_player_games_with_hands_unseen_are_dealt_though_the_pile_is_refilled_again_and_again(deck):
    for seed in range(12):
        real = play(deal("castle", list("ABCDE"), {"deck": deck}, seed), [bot("castle", "random")] * 5, seed)
        dealt = deal_unknown(with_hands_unseen(real), seed)
        assert "?" not in dumps(dealt) and rulings(replay(dealt)) == rulings(replay(real))


def test_a_record_that_no_deal_fits_is_refused():
    """The deck's one Boom was discarded before the refill, and Bo, who plays it again, has drawn nothing since."""
    deck = dict.fromkeys(POWERS, 0) | {"boom": 1, "skip": 5}
    setup = {"castles": [["red"] * 6, ["blue"] * 6], "hands": [["?", "?"]] * 2}
    miss, hit = ("roll white white", "end", "draw ?"), ("roll blue blue", "end")
    moves = ("boom 1", *miss, *hit, *miss, *hit, *miss[:2], "drop ?", "draw ?", "boom 1")
    record = Record("castle", ("Ada", "Bo"), setup, {"deck": deck}, moves)
    assert position(record) and deal_unknown(record.upto(len(moves) - 1), 1)
    with pytest.raises(BadInput, match="No deck with these counts"):
        deal_unknown(record, 1)


def deals(record, count):
    """So many setups, each with the record's unknown cards dealt anew."""
    moments, rng = replay(record), Random(1)
    return [GAMES[record.game].deal_unknown(record.setup, moments, rng)[0] for _ in range(count)]


def test_backs_are_dealt_as_often_as_the_odds_say():
    record = as_position(play(WIRE, [bot("wire", "perfect")] * 2, seed=1).upto(22))
    backs, runs = odds(observe(position(record)))["backs"], 600
    dealt = Counter(item for setup in deals(record, runs) for item in setup["table"].items())
    for (place, card), count in dealt.items():
        assert count / runs == pytest.approx(backs[place][card[3:]], abs=0.07)
    assert len(dealt) > 2 * len(backs)


def castle(*moves, castles=(["red"], ["blue"]), hands=(["?"] * 3, ["?"] * 3), **setup):
    return Record("castle", ("Ada", "Bo"), {"castles": castles, "hands": hands, **setup}, moves=moves)


def test_hands_are_dealt_evenly_from_what_remains():
    record = castle("1: skip 2", hands=(["?", "?"], ["skip", "skip", "boom"]))
    dealt = Counter(without(setup["hands"][0], "skip")[0] for setup in deals(record, 1600))
    assert dealt == pytest.approx({"skip": 100, "boom": 300, "plus": 400, "pig": 400, "reroll": 400}, abs=50)


@each_game
def test_every_listed_move_is_accepted_and_every_other_refused(game):
    tried = {
        "wire": [f"flip {place} {face}" for place in DEALT[:6] for face in FACES],
        "castle": [
            "drop ?",
            "1: reroll",
            "2: skip 1",
            "boom 1",
            *(f"{v} {c}" for v in ("draw", "drop") for c in POWERS),
        ],
    }[game]
    states = [moment.state for _, hidden in replayed(game) for moment in hidden]
    refusals = {}
    for state in Random(0).sample(states, {"wire": 60, "castle": 600}[game]):
        listed = legal(state)
        for move in {*tried, *listed}:
            try:
                step(state, move)
            except Refusal as refused:
                assert move not in listed
                refusals[refused.reason, *refused.facts.items()] = refused
            else:
                assert move in listed or move.rpartition(" ")[0] in listed
    assert all(explain(refused, Words("cs")).endswith(f"({refused.rule})") for refused in refusals.values())


@each_game
def test_bots_play_any_position_to_its_end(game):
    for seed, (_, hidden) in enumerate(hidden_games(game)[:12]):
        bots = [bot(game, "best" if seat == seed % 4 else "random") for seat in range(len(hidden.players))]
        assert position(loads(dumps(play(hidden.upto(3), bots, seed)))).end


@each_game
def test_any_moment_gives_a_position_that_tells_a_seat_no_secret(game):
    for seed in range(8):
        record = random_game(game, seed)
        for count in Random(seed).choices(range(len(record.moves) + 1), k=8):
            state, known = position(record.upto(count)), position(as_position(record.upto(count), seat=1))
            if game == "castle":
                assert {card for hand in known.hands[1:] for card in hand} <= {"?"}
                assert known.castles == state.castles
            else:
                assert all(card.flipped or card.down == "?" for card in known.table.values())
                assert state.end or known.flocks == state.flocks


def wire(*moves, players=2, **setup):
    return Record("wire", ("Ada", "Bo", "Cy", "Di")[:players], {"table": FACES_UP, **setup}, moves=moves)


def showing(*faces):
    return dict(zip(DEALT, faces, strict=False))


CROWDED = showing(*["R1"] * 5, *["R2"] * 5, *FACES[2:] * 2)
IMPOSSIBLE = [
    (wire(table={"A1": "R1"}), "setup: The table and the flocks must hold 30 cards between them, and these hold 1 and"),
    (wire(table=["R1"] * 30), 'setup: The face "one red bird" is here 30 times'),
    (wire(table=CROWDED), "setup: No deck lies like this: 10 cards with unknown backs show one of R1, R2,"),
    (wire(table=FACES_UP | {"G1": "R1"}), 'setup.table: "G1" is not a place on this table, which runs from A1 to F5.'),
    (wire(table=FACES_UP | {"a1": "R1"}), 'setup.table: The key "A1" is given twice.'),
    (wire(table=FACES_UP | {"A1": "?/R1"}), 'setup.table, A1: "?/R1" is not a card.'),
    (wire(seen=["A1"]), "setup.seen: The back of A1 is said to have been seen"),
    (wire(dry=8), "setup.dry: The game is over already"),
    (wire(next=3), "setup.next: Expected a whole number from 1 to 2, found 3."),
    (wire(next=True), "setup.next: Expected a whole number"),
    (wire(flocks=[{"R": 4}, {}]), "setup.flocks[0].R: Expected a whole number from 0 to 3"),
    (wire(flocks=[{"RG": 1}, {}]), 'setup.flocks[0]: "RG" is not one of: R, G, Y, P.'),
    (
        wire(table=showing(*FACES[6:] * 2, *FACES), players=4, flocks=[{}, {"R": 3, "G": 3}, {}, {}]),
        "setup.flocks[1]: The game is over already: seat 2 has enough full flocks",
    ),
    (castle(castles=[["red"] * 4] * 2), 'setup.castles[1]: More "red" cards are dealt than the 6'),
    (castle(castles=[["?"], []]), 'setup.castles[0]: "?" is not one of'),
    (castle(hands=[["?"] * 4, []]), "setup.hands[0]: At most 3 cards can be here, not 4."),
    (castle(skips=[0, 10**30]), "setup.skips[1]: Expected a whole number from 0 to 20"),
    (castle(*["1: skip 2"] * 3, *["2: skip 1"] * 2), "move 5: Every Skip card of the deck is in another hand or"),
    (wire("flip A1"), "move 1: The back of A1 is unknown"),
]


@pytest.mark.parametrize(("record", "line"), IMPOSSIBLE, ids=[line for _, line in IMPOSSIBLE])
def test_what_no_deck_can_give_is_refused_with_its_cause(record, line):
    with pytest.raises(BadInput) as caught:
        from_json(to_json(record) | {"format": "birdtable/2"})
    lines = {lang: explain(caught.value, Words(lang)) for lang in LANGUAGES}
    assert lines["en"].lower().startswith(line.lower())


def test_a_face_that_no_deck_allows_is_refused_by_w2_or_w3():
    state = position(wire(table=[one for one, _ in DECK]))  # every R1 lies face up, so each R2 hides no R1
    assert refusal(state, "flip A1 G2") == refusal(state, "flip A1 R1") == ("W2", "no-such-back")
    assert refusal(state, "flip F1 R1") == ("W3", "pair-needed")
    assert refusal(after(state, "flip A1 R2"), "flip B1 R2") == ("W3", "pair-elsewhere")
    assert refusal(after(state, "flip A1 R2"), "flip A1 G2") == ("W3", "other-back")


def test_a_card_played_is_a_known_one_if_it_can_be():
    state = position(castle(hands=(["?", "skip"], [])))
    assert [after(state, move).hands[0] for move in ("1: skip 2", "boom 1")] == [("?",), ("skip",)]


def test_after_a_position_an_unseen_draw_may_be_a_card_that_was_discarded():
    record = castle("boom 1", "roll white white", "end", "draw ?", castles=(["red"] * 2, ["blue"]), hands=(["?"], []))
    state = position(replace(record, rules={"deck": {"boom": 1}}).then("roll blue blue", "end"))
    assert "boom 1" in legal(state)


def test_a_skip_owed_by_the_seat_to_play_is_served_and_a_cleared_castle_flicks():
    state = position(castle(castles=(["red"], []), hands=([], []), skips=[1, 0]))
    assert (state.next, state.skips, sorted(legal(state))) == (2, (0, 0), ["flick hit", "flick miss"])


@each_game
def test_version_1_is_written_wherever_it_suffices(game):
    fresh = deal(game, ["Ada", "Bo"], seed=1)
    assert to_json(as_position(fresh, reveal=True))["format"] == "birdtable/1"
    assert position(loads(dumps(as_position(fresh, reveal=True)))) == position(fresh)
    assert to_json(as_position(fresh))["format"] == "birdtable/2"


@pytest.mark.parametrize(
    "record",
    [
        wire(),
        wire(table=list(FACES_UP.values())),
        WIRE.then(f"flip A1 {LYING['A1'][3:]}"),
        castle(),
        castle(castles=(["red"] * 6, ["blue"] * 6), hands=(["?", "pig"], ["pig", "pig"])),
        castle("roll white black", "end", "draw ?", castles=(["red"] * 6, ["blue"] * 6), hands=[["pig"] * 2] * 2),
    ],
)
def test_version_1_allows_neither_freedom_and_says_which_version_does(record):
    with pytest.raises(BadInput) as caught:
        from_json(to_json(record) | {"format": "birdtable/1", "moves": list(record.moves)})
    assert explain(caught.value, Words()).endswith('write "format": "birdtable/2".')


def test_version_1_keeps_the_keys_of_a_position_and_does_not_read_them():
    data = to_json(WIRE) | {"setup": {**WIRE.setup, "next": 2, "dry": "very"}}
    assert position(from_json(data)) == position(WIRE)
    assert json.loads(dumps(from_json(data))) == data
