"""Files of rolls: nothing is counted twice, and nothing is dropped unseen."""

from random import Random

import pytest

from birdtable.explorer.classroom.model import DICE, Group
from birdtable.explorer.classroom.teacher.repeats import Rolls, sort_out

_rng = Random(1)
ROLLS = {name: _rng.choices(sorted(DICE), k=20) for name in ("Owls", "Jays", "Tits", "other")}


def sheet(*names, named=True, order=list, rolls=ROLLS):
    rows = order([(roll, name) for name in names for roll in rolls[name]])
    lines = [f"{name},{roll[0]},{roll[1]}" if named else f"{roll[0]},{roll[1]}" for roll, name in rows]
    return "\n".join(["Group,Die 1,Die 2" if named else "Die 1,Die 2", *lines])


def asks(room):
    return [choice for one in room.teacher.desk.files for doubt in one.doubts[:1] for choice in one.question(doubt)[1]]


@pytest.mark.parametrize("order", [list, sorted])
def test_a_sheet_with_a_third_group_adds_only_that_group(room, order):
    room.drop(sheet("Owls", "Jays"))
    room.drop(sheet("Owls", "Jays", "Tits", order=order))
    assert (room.counted, asks(room)) == ("3 groups · 60 rolls", [])
    assert "Added to Dice: 20 rolls (Tits). In the class already, so not added again: 40 rolls" in room.text


@pytest.mark.parametrize("was_named", [True, False])
@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("order", [list, sorted])
@pytest.mark.parametrize("names", ["Owls Jays", "Jays", "Owls Jays Tits", "Tits Owls Jays"])
def test_no_way_of_sending_the_same_rolls_again_counts_them_twice(room, was_named, named, order, names):
    room.drop(sheet("Owls", "Jays", named=was_named))
    room.drop(sheet(*names.split(), named=named, order=order))
    while choices := asks(room):
        room.press("file-answer", "1 fresh" if "fresh" in choices else "1 skip")
    counted = [roll for group in room.store.counting(room.shown) for roll in group.items("real")]
    assert sorted(counted) == sorted(roll for name in {"Owls", "Jays", *names.split()} for roll in ROLLS[name])


def test_the_classs_own_csv_adds_nothing(room):
    room.drop(sheet("Owls") + "\n=1+1,2,2")
    room.send(room.entry("16 23"), room.entry("45", "virtual"))
    room.drop(room.saved()["1-dice-rolls"])
    assert (room.counted, asks(room)) == ("3 groups · 24 rolls", [])


def test_a_group_that_has_rolled_more_is_brought_up_to_date_and_that_can_be_undone(room):
    room.drop(sheet("Owls"))
    room.drop(sheet("Owls", rolls={"Owls": ROLLS["Owls"] + ROLLS["other"]}))
    assert room.counted == "1 group · 40 rolls"
    room.press("file-undo", "1")
    assert room.counted == "1 group · 20 rolls"


@pytest.mark.parametrize(
    ("choice", "counted"),
    [("replace", "1 group · 9 rolls"), ("add", "2 groups · 29 rolls"), ("skip", "1 group · 20 rolls")],
)
def test_other_rolls_under_a_known_name_are_asked_about(room, choice, counted):
    room.drop(sheet("Owls"))
    room.drop(sheet("Owls", rolls={"Owls": ROLLS["other"][:9]}))
    room.press("sheet", "entries")  # the question outlasts other presses
    assert "has a group Owls already" in room.text and room.counted == "1 group · 20 rolls"
    room.press("file-answer", f"1 {choice}")
    assert (room.counted, asks(room)) == (counted, [])


def test_each_of_six_files_has_its_line(room):
    texts = [sheet("Owls"), "Die 1,Die 2\n1,2\n3,17", sheet("Jays"), "", "x,y,z\n1,2,3", sheet("Tits")]
    for index, text in enumerate(texts):
        room.drop(text, f"file{index}.csv")
    assert [f"file{index}.csv:" in room.text for index in range(6)] == [True] * 6
    assert room.text.count("Nothing was added") == 3
    room.press("file-column", "4 B")
    room.press("file-column", "4 C")
    assert room.counted == "4 groups · 61 rolls" and room.text.count("Nothing was added") == 2


def test_a_column_that_might_be_a_count_is_asked_about(room):
    for name, rows in (("counted.csv", "Owls,1,1,13\nOwls,1,2,7"), ("listed.csv", "Jays,3,4,13\nJays,5,6,7")):
        room.drop(f"Group,Die 1,Die 2,n\n{rows}", name)
    assert room.text.count("says how many times") == 4 and room.text.count("Each row is one roll") == 2
    room.press("file-column", "0 D")
    room.press("file-column", "1 -")
    assert room.counted == "2 groups · 22 rolls" and "Columns left out: D" in room.text


def test_a_file_does_not_take_the_phones_off_a_vote(room):
    room.press("activity", "vote")
    room.drop(sheet("Owls"))
    assert room.counted == "0 votes" and "Added to Dice: 20 rolls (Owls)." in room.said


def test_rolls_that_are_really_new_are_never_passed_over_and_seldom_asked_about():
    rng, asked = Random(2), 0
    for _ in range(100):
        known = [
            Group(n, n, "file", str(n), "", False, {("real", ""): " ".join(rng.choices(sorted(DICE), k=20))})
            for n in range(10)
        ]
        found = sort_out([Rolls("", rng.choices(sorted(DICE), k=20))], known)
        assert found.repeated == found.grown == []
        asked += len(found.doubts)
    assert asked <= 2
