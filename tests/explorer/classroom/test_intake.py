"""A file of rolls is shown, then counted as the teacher chooses, and stays a source that can be removed."""

import re
from random import Random

import pytest

from birdtable.explorer.classroom.model import DICE
from birdtable.explorer.ui.words import LANGUAGES
from tests.explorer.classroom.room import Room
from tests.sheets import xlsx
from tests.support import ROOT

ROLLS = Random(1).choices(sorted(DICE), k=200)
CASES = ROOT / "tests/cases/tables"


def sheet(start, end):
    rows = (f"Student {at % 10},{ROLLS[at][0]},{ROLLS[at][1]}" for at in range(start, end))
    return "\n".join(["Name,Die 1,Die 2", *rows])


def counted(room):
    return sorted(roll for group in room.store.counting(room.shown) for roll in group.items("real"))


def suggested(room):
    return re.findall('verdict primary" data-key="([\\w-]+)', room.teacher.scene().html)


def source(room, number):
    room.teacher.desk.drawer = ""
    room.press("drawer", "entries")
    return re.search(f'data-value="([^"]+)" aria-label="[^"]+: Table {number}', room.teacher.scene().html)[1]


def test_nothing_is_counted_until_the_teacher_confirms(room):
    room.type("12")
    room.show(sheet(0, 60))
    assert counted(room) == [] and "Add 60 rolls 80 rolls in all" in room.buttons()
    assert "".join(re.findall('class="chosen">(.*?)<', room.teacher.scene().html)) == "".join(ROLLS[:6])
    room.click("Cancel")
    assert room.counted == "1 group · 20 rolls"


def test_a_sheet_that_has_grown_replaces_itself_and_that_can_be_undone(room):
    room.drop(sheet(0, 60))
    room.show(sheet(0, 200), "Pasted cells")
    assert {"Replace Table 1 200 rolls in all", "Add 200 rolls 260 rolls in all"} <= room.buttons().keys()
    assert suggested(room) == ["replace"]
    room.click("Replace")
    assert counted(room) == sorted(ROLLS) and [name for name, *_ in room.bars()[:-2]] == [*map(str, range(1, 11))]
    room.drop(sheet(0, 5))
    room.show(sheet(0, 7))
    room.click("Replace Table 3")
    room.press("undo")
    assert counted(room) == sorted(ROLLS + ROLLS[:5])


def test_other_headings_are_offered_as_an_addition_and_any_source_can_be_replaced(room):
    room.drop(sheet(0, 20))
    room.drop(sheet(20, 50), "other.csv")
    room.show("Kostka 1;Kostka 2\n1;1")
    assert suggested(room) == ["add"]
    room.press("draft-replaces", re.search('<option value="([^"]+)">Table 1', room.teacher.scene().html)[1])
    room.click("Replace Table 1 31 rolls in all")
    assert counted(room) == sorted([*ROLLS[20:50], "11"])


def test_removing_a_source_removes_just_its_rolls_even_from_another_tab(room):
    room.drop(sheet(0, 20))
    room.drop(sheet(14, 40))
    room.drop(sheet(0, 20))
    tab = Room(room.store)
    tab.press("remove-source", source(tab, 1))
    assert counted(room) == sorted(ROLLS[14:40] + ROLLS[:20])
    for number in (2, 3):
        tab.press("remove-source", source(tab, number))
    assert counted(room) == []
    tab.press("restore-source", source(tab, 2))
    assert counted(room) == sorted(ROLLS[14:40])


def test_a_double_tap_confirms_one_file_and_the_rest_can_be_added_at_once(room):
    for start in (0, 10, 20):
        room.show(sheet(start, start + 10))
    add = room.buttons()["Add 10 rolls 10 rolls in all"]
    for _ in range(2):
        room.press(*add)
    assert len(counted(room)) == 10 and suggested(room) == ["add"]  # files that came together are not updates
    room.click("Add all the files 30 rolls in all")
    assert counted(room) == sorted(ROLLS[:30])


def test_columns_that_are_not_sure_are_left_for_the_teacher_to_press(room):
    room.show((CASES / "one-die-and-a-counter.csv").read_text())
    assert list(room.buttons()) == ["A Batch", "B Outcome", "Cancel"] and "Press the two columns" in room.text
    room.press("draft-add", room.teacher.desk.drafts[0].id)
    room.click("Cancel")
    room.show((CASES / "groups-side-by-side.csv").read_text())
    for letter in "ABC":
        room.click(f"{letter} Die")
    assert not suggested(room)
    room.click("D Die")
    room.click("Add 10 rolls")
    assert room.counted == "2 groups · 10 rolls"


def test_a_count_and_hidden_rows_are_asked_about_and_the_answer_can_be_changed(room):
    room.show(xlsx(hidden=[3], rolls=[["d1", "d2", "n"], [1, 1, 13], [1, 2, 7]]))
    for answer, rolls in (("Count the hidden", 0), ("Each row", 2), ('C ("n") says', 20), ("Leave the hidden", 13)):
        room.click(answer)
        assert (f"Add {rolls} rolls" in room.text) == bool(rolls) == bool(suggested(room))


def test_a_workbooks_sheets_share_a_choice_and_no_name_reaches_the_file_of_classes(room):
    rows = [["Wer", "x", "y"], ["Cordelia", 1, 2], ["Cordelia", 1, 2]]
    room.show(xlsx(Adalbert=rows, Boleslav=rows, Summary=[["a", "b", "c"], [1, 2, 3]]), "Dorothea.xlsx")
    for button in ("B x", "C y", "Leave this sheet out", "Add 4 rolls"):
        room.click(button)
    room.drop("Name,Eleanor die 1,Eleanor die 2\nFridolin,1,1")
    assert room.counted == "3 groups · 5 rolls"
    assert not re.search(b"(?i)Adalbert|Boleslav|Cordelia|Dorothea|Eleanor|Fridolin", room.store.path.read_bytes())


def test_a_file_does_not_take_the_phones_off_a_vote(room):
    room.press("activity", "vote")
    room.drop(sheet(0, 20))
    assert (room.counted, room.said) == ("0 votes", "Added to Dice: 20 rolls.")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_whatever_is_pressed_on_any_file_the_total_shown_is_the_total_counted(store, lang):
    room, rng = Room(store, lang), Random(lang)
    files = [path.read_bytes() for path in sorted(CASES.iterdir())]
    for data in [*files, b"", b"d1,d2", b"<b>,d1,d2\n<i>,1,9", xlsx(a=[[1, 2]], old=[[3, 4]], b=[["x"]])]:
        room.show(data)
        for _ in range(6):
            assert "<i>" not in room.teacher.scene().html
            if not (buttons := {text: press for text, press in room.buttons().items() if press[0] != "draft-cancel"}):
                break
            text, (act, value) = rng.choice(list(buttons.items()))
            room.press(act, value)
            if act in ("draft-add", "draft-replace"):
                assert len(counted(room)) == int(re.findall(r"\d+", text)[-1])
                break
            room.press("draft-sheet", f"{value.split()[0]} {rng.randrange(3)}")
        room.teacher.desk.drafts.clear()
    assert counted(room)
