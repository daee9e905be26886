"""What lessons 2 and 3 are given of the class's dice."""

import json

import pytest

from birdtable.core import BadInput
from birdtable.explorer.classroom.in_lessons.dice import ClassDice
from birdtable.explorer.old_lessons.ours import Rolled


def test_with_no_class_there_is_nothing_and_no_file_is_made(store):
    assert ClassDice(store).read() == Rolled() and not store.path.parent.exists()


def test_rolls_keep_their_order_and_their_group_and_wait_for_the_reveal(room):
    room.type("20")
    room.drop("group,d1,d2\nA,2,2\nA,1,2\nB,1,1")
    dice = ClassDice(room.store)
    assert dice.read() == Rolled(has_order=True)
    dice.reveal()
    assert dice.read() == Rolled(True, True, [(20, 20), (1, 2), (1, 1)], [[False, True], [True]])


def test_a_lesson_leaves_the_phones_on_their_vote_and_the_front_card_as_it_is(room):
    room.press("target", "2x")
    room.press("activity", "vote")
    dice = ClassDice(room.store)
    dice.reveal()
    dice.add(json.dumps({"totals": "14 9"}))
    dice.remove(dice.add(json.dumps({"totals": "20"})))
    with pytest.raises(BadInput):
        dice.add(json.dumps({"totals": "21"}))
    assert dice.read().scores == [(14, 20), (9, 20)]
    assert room.send(room.entry("0-24", "vote"))["mine"]["vote"] == "0-24"
    room.press("activity", "dice")
    assert room.shown.activity.target == "2x" and "2 typed totals are for another card" in room.text
