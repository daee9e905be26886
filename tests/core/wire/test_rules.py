"""What's Up, rule by rule: the rulebook's cases, the edge cases and the options."""

from collections import Counter

import pytest

from birdtable.core import BadInput, deal, legal, observe, position, step
from birdtable.core.engine import summary
from birdtable.core.wire import Rules, State
from birdtable.core.wire.cards import BACKS, COLOURS, DECK, FACES, PLACES, UNSEEN, Card
from birdtable.core.wire.rules import WISHES, needs, wish
from tests.support import after, refusal

DUDS = "R3/G3 R3/Y3 R3/P3 G3/Y3 G3/P3"


def table(cards, *collections, dry=0, duds=DUDS, **rules):
    """Cards from A1 on, then some that nobody needs yet. A collection is written by its highest faces."""
    slots = [Card(*card.split("/")) for card in f"{cards} {duds}".split()]
    held = [{face[0]: int(face[1]) for face in faces.split()} for faces in (*collections, "", "")]
    flocks = tuple(tuple(faces.get(colour, 0) for colour in COLOURS) for faces in held[: max(2, len(collections))])
    return State(Rules(**rules), flocks, dry=dry).with_table(dict(zip(PLACES, slots, strict=False)))


@pytest.mark.parametrize(
    ("collection", "card", "kind", "rule"),
    [
        pytest.param("", "R1/P1", "take", "W7", id="rulebook 1"),
        pytest.param("", "Y3/Y2", "stay", "W8", id="rulebook 2"),
        pytest.param("Y1", "R2/Y2", "take", "W7", id="rulebook 3"),
        pytest.param("P1 G2", "Y3/P3", "stay", "W8", id="rulebook 4"),
        pytest.param("G1 R3", "Y1/R1", "stay", "W9", id="rulebook 5"),
        pytest.param("Y1", "Y2/Y3", "stay", "W8", id="the rulebook's question"),
        pytest.param("R2", "G1/G3", "stay", "W8", id="a 3 of a colour not begun"),
        pytest.param("G2", "R2/G2", "stay", "W9", id="a face held"),
        pytest.param("G3", "G1/G3", "stay", "W9", id="a colour finished"),
        pytest.param("", "R1/R2", "stay", "W8", id="the face needed was showing"),
        pytest.param("R1", "G2/G1", "take", "W7", id="a second colour before the first is done"),
    ],
)
def test_a_flip(collection, card, kind, rule):
    before, (was, face) = table(card, collection), card.split("/")
    state, (event,) = step(before, "flip A1")
    assert (event.kind, event.rule, event.seat) == (kind, rule, 1)
    assert (event.facts["was"], event.facts["face"], event.facts["place"]) == (was, face, "A1")
    assert state.next == 2
    assert state.flocks[1] == before.flocks[1]
    if kind == "take":
        assert "A1" not in state.table
        assert summary(state)["flocks"][0] == summary(before)["flocks"][0] | {face[0]: int(face[1])}
    else:
        assert (state.table["A1"].up, state.flocks) == (face, before.flocks)


def test_the_backs_of_two_red_birds():
    assert set(BACKS["R2"]) == {"G2", "Y2", "P2", "R1", "R3"}


def test_the_deck_has_each_pair_once_and_each_face_five_times():
    assert len(set(map(frozenset, DECK))) == len(DECK) == 30
    assert Counter(face for pair in DECK for face in pair) == dict.fromkeys(FACES, 5)


def test_a_deal_is_shuffled_with_either_side_up():
    tables = [deal("wire", ["Ada", "Bo"], seed=seed).setup["table"] for seed in range(600)]
    assert len({cards[0] for cards in tables}) == 60
    assert 250 < sum("R1/R2" in cards for cards in tables) < 350


def test_a_deal_lies_in_five_rows_of_six():
    record = deal("wire", ["Ada", "Bo"], seed=1)
    cards = position(record).table
    assert list(cards) == [column + row for row in "12345" for column in "ABCDEF"]
    assert [f"{card.up}/{card.down}" for card in cards.values()] == record.setup["table"]


@pytest.mark.parametrize("players", [0, 1, 5])
def test_two_to_four_play(players):
    with pytest.raises(BadInput, match="This game is for 2 to"):
        deal("wire", ["Ada"] * players)


def test_turns_go_round():
    state = table("Y2/Y3", "", "", "")
    assert [after(state, *["flip A1"] * flips).next for flips in range(5)] == [1, 2, 3, 1, 2]


def test_the_card_just_flipped_may_be_flipped_again():
    assert after(table("R1/R2"), "flip A1", "flip A1").flocks == ((0, 0, 0, 0), (1, 0, 0, 0))


def test_a_card_that_was_taken_cannot_be_flipped():
    assert refusal(after(table("R2/R1"), "flip A1"), "flip A1") == ("W5", "no-card")


def test_what_people_try_that_is_never_a_move():
    rules = {"pass": "W5", "flip-again": "W5", "grab": "W6", "leave": "W7", "give-back": "W11", "steal": "W11"}
    assert {name: wish(name).rule for name in WISHES} == rules


def test_what_a_collection_needs():
    assert needs((0, 1, 2, 3)) == ("R1", "G2", "Y3")


def test_with_fixed_places_a_card_cannot_be_moved():
    assert refusal(after(table("Y3/Y2"), "flip A1"), "put G6") == ("W10", "stays-put")


def test_with_free_placement_a_miss_is_put_in_its_own_place_or_an_empty_one():
    lifted = after(table("Y3/Y2", placement="free"), "flip A1")
    assert lifted.next == 1
    assert legal(lifted) == [f"put {place}" for place in ("A1", *PLACES[6:])]
    assert refusal(lifted, "flip B1") == ("W10", "put-first")
    assert refusal(lifted, "put B1") == ("W10", "place-taken")
    assert after(lifted, "put A1").table == lifted.table
    moved = after(lifted, "put G6")
    assert (moved.next, moved.table["G6"].up, "A1" in moved.table) == (2, "Y2", False)


def test_no_put_follows_a_take_or_the_miss_that_ends_the_game():
    assert refusal(after(table("R2/R1", placement="free"), "flip A1"), "put A1") == ("W10", "nothing-to-put")
    assert refusal(after(table("Y3/Y2", placement="free", dry=7), "flip A1"), "put A1") == ("W14", "over")


@pytest.mark.parametrize(("players", "full"), [(2, "R3 G3 Y3"), (3, "R3 G3"), (4, "R3")])
def test_flocks_to_win(players, full):
    others = [""] * (players - 1)
    state, (_, ending) = step(table("P2/P3", f"{full} P2", *others), "flip A1")
    assert (state.end, state.winners, state.next, ending.rule, legal(state)) == ("flocks", (1,), None, "W12", [])
    assert refusal(state, "flip B1") == ("W12", "over")
    assert after(table("P2/P3", f"{full} P2".replace("R3", "R2"), *others), "flip A1").end is None


def test_three_cards_left_end_the_game():
    state = table("R2/R1 G2/G1", "Y3", "", "", duds="R3/G3 R3/Y3 R3/P3")
    assert after(state, "flip A1").end is None
    state, (_, ending) = step(after(state, "flip A1"), "flip B1")
    assert (state.end, state.winners, ending.rule) == ("three-left", (1,), "W13")
    assert refusal(state, "flip C1") == ("W13", "over")


def test_flocks_come_first_when_one_take_meets_two_endings():
    state = after(table("P2/P3", "R3 P2", "R3 G2 Y2 P2", "", "", duds="R3/G3 R3/Y3 R3/P3"), "flip A1")
    assert (state.end, state.winners, summary(state)["scores"][:2]) == ("flocks", (1,), [12, 15])


def test_eight_turns_and_not_eight_rounds():
    seventh = after(table("Y2/Y3", "", "", ""), *["flip A1"] * 7)
    assert (seventh.dry, seventh.end) == (7, None)
    state, (_, ending) = step(seventh, "flip A1")
    assert (state.end, state.winners, ending.rule) == ("stall", (1, 2, 3), "W14")


def test_a_take_starts_the_count_again():
    assert after(table("R2/R1", dry=7), "flip A1").dry == 0


def test_a_put_is_not_a_turn():
    assert after(table("Y2/Y3", placement="free"), *["flip A1", "put A1"] * 4).dry == 4


@pytest.mark.parametrize(
    ("score", "second", "scores", "winners"),
    [
        ("birds", "R1 G1 Y1 P1", [6, 4], (1,)),
        ("cards", "R1 G1 Y1 P1", [3, 4], (2,)),
        ("birds", "G2 Y2", [6, 6], (1, 2)),
        ("cards", "R1 G1 Y1", [3, 3], (1, 2)),
    ],
)
def test_birds_or_cards_and_a_tie(score, second, scores, winners):
    state = after(table("Y2/Y3", "R3", second, dry=7, score=score), "flip A1")
    assert (summary(state)["scores"], state.winners) == (scores, winners)


def test_a_back_is_seen_once_its_card_was_flipped():
    view = observe(after(table("Y3/Y2"), "flip A1"), 2)
    assert (view.table["A1"][:2], view.table["B1"][:2]) == (("Y2", "Y3"), ("R3", UNSEEN))
