"""The public frames of the deck and of rolls."""

from collections import Counter
from itertools import product

import pytest

from birdtable.core import BadInput, deal
from birdtable.core.castle.cards import ROLLS
from birdtable.explorer import Words, deck_frame, rolls_frame
from birdtable.explorer.ui.errors import explain


def test_the_deck_is_the_one_that_is_dealt():
    dealt = {frozenset(card.split("/")) for card in deal("wire", ["Ada", "Bo"], seed=1).setup["table"]}
    deck = deck_frame()
    assert {frozenset(pair) for pair in deck.select("face", "back").rows()} == dealt
    assert Counter(deck["shares"]) == {"count": 18, "colour": 12}


def test_both_ways_gives_each_face_its_five_backs():
    deck = deck_frame(both_ways=True)
    assert (set(Counter(deck["face"]).values()), set(Counter(deck["card"]).values())) == ({5}, {2})
    assert deck.filter(face="P3", back="G3").row(0)[3:] == ("purple", 3, "green", 3, "count")


@pytest.mark.parametrize(("dice", "faces"), [(1, "HT"), (3, range(1, 7)), (2, ["red", "wild", "wild"]), (70, [0])])
def test_every_roll_is_listed_once_in_order(dice, faces):
    rolls = rolls_frame(dice, faces)
    assert rolls.rows() == [(number, *roll) for number, roll in enumerate(product(faces, repeat=dice), 1)]


def test_the_usual_dice_are_the_games():
    assert tuple(rolls_frame().select("die_1", "die_2").rows()) == ROLLS


def test_numbers_among_words_become_words():
    assert rolls_frame(1, [1, 2, "wild"])["die_1"].to_list() == ["1", "2", "wild"]


def test_random_rolls_repeat_by_seed_and_grow_at_the_end():
    rolls = rolls_frame(3, rolls=6000, seed=4)
    assert rolls.head(11).equals(rolls_frame(3, rolls=11, seed=4))
    assert not rolls.equals(rolls_frame(3, rolls=6000, seed=-4))
    assert all(900 < count < 1100 for count in Counter(rolls["die_3"]).values())
    assert rolls_frame(rolls=0).shape == (0, 3)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"dice": 0}, "dice: This must be a whole number from 1 up, not 0."),
        ({"rolls": 2.5}, "rolls: This must be a whole number from 0 up, not 2.5."),
        ({"faces": 6}, "faces: A die needs a list of at least one face, not 6."),
        ({"dice": 10**12}, "dice: That is more than"),
        ({"dice": 12}, "dice: That is more than"),
    ],
)
def test_bad_arguments_are_named(given, message):
    with pytest.raises(BadInput) as caught:
        rolls_frame(**given)
    assert explain(caught.value, Words()).startswith(message)
