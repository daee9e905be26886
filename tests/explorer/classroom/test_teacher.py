import json
import re

import pytest

from birdtable.explorer.classroom.in_lessons.memory import Panel
from birdtable.explorer.classroom.store import export
from birdtable.explorer.classroom.teacher.view import DRAWERS
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.classroom import new_id
from tests.explorer.classroom.room import QuickStore, Room
from tests.sheets import count
from tests.support import chart_texts


def test_groups_stand_beside_the_class_and_theory(room):
    room.type("12 9/15")
    room.drop("group,d1,d2\nOwls,red,blue\nOwls,2,3\nJays,6,6")
    assert not room.teacher.scene().figures and room.counted == "4 groups · 38 rolls"
    assert room.bars() == [
        ("1", 12, 20), ("2", 9, 15), ("Owls", 1, 2), ("Jays", 1, 1), ("Class", 23, 38), ("Theory", None, None)
    ]  # fmt: skip
    assert room.teacher.scene().figures[0].sentence.endswith("60.5% (95% interval 44.7%–74.4%). Theory: 5/9 ≈ 55.6%.")
    assert {"Owls", "50%", "Class", "60.5%", "Theory", "55.6%"} <= chart_texts(room.teacher.scene().figures[0])
    room.press("target", "2x")  # rolls can be counted again for another card; totals cannot
    assert room.bars()[:3] == [("Owls", 0, 2), ("Jays", 1, 1), ("Class", 1, 3)]
    assert "2 typed totals are for another card (red bird)" in room.text


def test_before_the_reveal_the_page_is_the_same_whatever_was_rolled(tmp_path):
    pages = []
    for rolls in ("1,1\n1,1", "2,3\n4,5"):
        room = Room(QuickStore(tmp_path / rolls[0]))
        room.drop(rolls)
        room.press("drawer", "entries")
        html = re.sub(f"{room.store.current().code}|[0-9a-f]{{8}}-[0-9a-f]{{8}}", "", room.teacher.scene().html)
        pages.append((html, room.teacher.scene().figures))
    assert pages[0] == pages[1] and "2 rolls" in pages[0][0]


@pytest.mark.parametrize("text", ["12,9,14", "12, 9, 14,", "12;9;14", "12\t9\t14\r\n", "12\n9\n14", " 12 9 14 / 20"])
def test_totals_are_read_however_they_are_separated(room, text):
    room.type(text)
    assert room.said == "Added 12/20, 9/20, 14/20."


@pytest.mark.parametrize(
    "text", ["21", "12 x", "-1", "1.5", "12,5 9", "1,,2", "3/0", "0/0", "1/999999", "1 " * 301, "²"]
)
def test_a_bad_total_adds_nothing_and_waits_to_be_mended(room, text):
    room.type(text, line="a")
    assert "Nothing was added" in room.text and json.loads(room.teacher.typist.settled) == {"a": False}
    assert room.bars() == []


def test_a_refused_total_stays_in_view_while_the_next_ones_are_typed(room):
    for line, total in enumerate(("12", "9", "41", "7", "19", "x")):
        room.type(total, line=str(line))
    assert room.counted == "4 groups · 80 rolls" and "41 is more than 20" in room.text
    for _ in range(2):
        room.press("mend", json.dumps({"totals": "14", "line": "2"}))
    room.press("discard", "5")
    assert "Nothing was added" not in room.text and all(json.loads(room.teacher.typist.settled).values())
    assert [hits for _, hits, _ in room.bars()[:-1]] == [12, 9, 7, 19, 14, 61]


def test_a_group_that_is_typed_again_keeps_its_number_and_its_place(room):
    room.type("1 2 3 4 5 6")
    room.press("remove", f"{room.shown.id} 5")
    room.type("15")
    assert [row[:2] for row in room.bars()[3:-2]] == [("4", 4), ("5", 15), ("6", 6)]
    room.press("restore", f"{room.shown.id} 5")
    assert [row[:2] for row in room.bars()[3:-2]] == [("4", 4), ("5", 15), ("6", 6), ("7", 5)]


def test_no_two_groups_share_a_name(room):
    room.type("12")
    room.drop("group,d1,d2\n1,1,1\n4,2,2\nOwls,3,3")
    room.drop("team,d1,d2\nOwls,4,4\n7,1,1")
    room.send(room.entry("11"))
    room.type("9")
    assert [name for name, *_ in room.bars()[:-2]] == ["1", "1 (2)", "4", "Owls", "Owls (2)", "7 (2)", "7", "8"]


@pytest.mark.parametrize("presses", [[("activity", "vote")], [("activity", "memory"), ("compare", "delay")]])
def test_a_reveal_with_nothing_to_show_leaves_the_vote_open(room, presses):
    for press in presses:
        room.press(*press)
    room.press("reveal")
    assert room.shown.state == "open" and 'aria-disabled="true">Reveal' in room.teacher.scene().html


def test_hiding_a_comparison_does_not_reopen_its_prediction(room):
    room.press("activity", "memory")
    room.press("compare", "delay")
    room.type("7:4")
    room.press("reveal")
    room.press("hide")
    reply = room.send(late := room.entry("A", "vote"))
    assert reply["refused"] == [late["id"]] and 'data-do="vote"' not in reply["html"]
    assert len(room.send(room.trial(8, reply["mine"]["order"][0]))["saved"]) == 1


def test_a_line_that_is_sent_again_counts_once_in_the_round_it_was_typed_in(room):
    first = room.shown
    line = {"line": "a", "round": f"{room.store.current().code} {first.id}"}
    room.press("activity", "memory")
    for tab in (room, Room(room.store)):
        tab.type("7", **line)
        assert json.loads(tab.teacher.typist.settled) == {"a": True}
    assert [group.entries for group in room.store.groups(first)] == [{("total", "red"): "7/20"}]


def test_removing_and_undoing(room):
    room.type("1 2")
    room.type("3 4")
    room.press("undo")
    room.press("remove", f"{room.shown.id} 1")
    assert room.said == "Removed: 1."
    room.press("undo")
    assert room.bars()[:3] == [("1", 1, 20), ("2", 2, 20), ("Class", 3, 40)]


def test_removing_a_phones_rolls_leaves_its_vote(room):
    room.send(room.entry("11"))
    room.press("activity", "vote")
    room.send(room.entry("0-24", "vote"))
    room.press("activity", "dice")
    room.press("remove", f"{room.shown.id} 1")
    assert room.counted == "0 groups · 0 rolls" and "left your entries out" in room.send()["trouble"]
    room.press("activity", "vote")
    assert room.counted == "1 vote" and "trouble" not in room.send()


@pytest.mark.parametrize("press", ["clear", "again"])
def test_a_fresh_round_is_hidden_and_open_and_can_be_undone(room, press):
    room.press("activity", "vote")
    room.send(room.entry("0-24", "vote"))
    room.press("reveal")
    room.press("answer")
    old = room.shown.id
    room.press(press)
    reply = room.send(room.entry("#3", "vote"))
    assert (reply["mine"]["vote"], "✓" in reply["html"], room.teacher.scene().figures) == ("#3", False, [])
    room.press("undo")
    for activity in ("dice", "vote"):  # a tab leads to the round that was shown last, not to the newest
        room.press("activity", activity)
    assert (room.shown.id, room.counted) == (old, "1 vote")


def test_new_memory_settings_are_a_new_hidden_round(room):
    room.press("activity", "memory")
    room.type("8")
    room.press("reveal")
    room.press("cards", "10")
    room.type("10 2 6")
    assert room.teacher.scene().figures == []
    room.press("reveal")
    rows = room.teacher.scene().figures[0].cells.rows
    assert [row[0] for row in rows] == ["", "", "", "Class"]
    assert [row[3] for row in rows] == pytest.approx([0, 5, 10, 5])


def test_a_phones_memory_score_is_never_beside_its_number(room):
    room.press("activity", "memory")
    room.send(room.trial(7))
    room.press("reveal")
    room.press("drawer", "entries")
    assert "1 phone 1 trial Remove" in room.text and "7/8" not in room.text


def test_a_class_compares_two_conditions(room):
    room.press("activity", "memory")
    room.press("compare", "distraction")
    for prediction, a, b in (("A", 8, 4), ("A", 6, 4), ("same", 7, 4)):
        order = room.send(room.entry(prediction, "vote"), phone=(phone := new_id()))["mine"]["order"]
        room.send(*(room.trial(a if letter == "A" else b, letter) for letter in order), phone=phone)
    room.send(room.entry("B", "vote"))
    room.type("6")
    assert "is not a pair" in room.text
    room.type("7:4")
    assert room.counted == "5 students · 4 finished" and "predicted" not in room.text
    room.press("reveal")
    assert room.teacher.scene().figures[0].cells.rows[0] == ("Mean", 0.875, 0.5, -0.375)
    assert "A: quiet wait (2), About the same (1), B: doing sums (1). 1 student has not done both" in room.text
    assert room.send(phone=phone)["mine"]["result"] == (None, "right: 88% in A, 50% in B")
    assert Panel(room.store, Words()).scene().figures[0].name == "comparison"

    answers = room.rows("1-memory-answers")
    assert len(answers) == 3 * 4 * 8
    wanted = {"Student": "1", "Condition": "B", "Cards": "8", "Distraction": "1", "Place in the list": "5"}
    found = [row for row in answers if wanted.items() <= row.items()]
    assert [(row["Right"], row["Response time, ms"], row["Prediction"]) for row in found] == [("0", "1004", "A")] * 2


def test_a_show_of_hands_is_revealed_before_its_answer(room):
    room.press("activity", "vote")
    room.type("1 2")
    assert "each of the 3 answers" in room.text
    room.type("9 4 12")
    assert room.bars() == [("0–24", 9, 25), ("53–60", 4, 25), ("61–74", 12, 25)]
    assert room.teacher.scene().figures[0].sentence == "Most votes: 61–74."
    room.press("answer")
    assert room.teacher.scene().figures[0].sentence == "The answer: 55.6. Votes for it: 4 of 25."
    room.press("question", "2 predict")
    assert "Reveal" in room.text and room.counted == "0 votes"


def test_the_exit_question_stands_beside_the_prediction(room):
    room.press("activity", "vote")
    room.type("9 4 12")
    late = room.entry("53-60", "vote")
    room.press("question", "1 exit")
    assert room.send(late, room.entry("#1", "vote"))["refused"] == [late["id"]]
    room.type("4 20")
    assert len(room.bars()) == 2 and "Right before" not in room.text
    room.press("answer")
    assert [figure.title for figure in room.teacher.scene().figures] == ["Before: How often? en", "After: Is it so? en"]
    assert "Right before: 16%. Right after: 80%." in room.text
    before, after = room.teacher.scene().figures
    assert {"No", "5", "Yes.", "20 ✓"} <= chart_texts(after)
    lengths = [row["length"] for figure in (before, after) for row in figure.rows["lines"]]
    assert lengths == pytest.approx([9 / 20, 4 / 20, 12 / 20, 5 / 20, 1])  # on one scale


def test_save_holds_every_round(room):
    room.type("12")
    room.press("again")
    room.drop("1,2\n3,4")
    room.press("activity", "vote")
    room.type("1 2 0")
    room.press("activity", "memory")
    room.type("5")
    assert list(room.saved()) == [
        "rounds", "1-dice-totals", "2-dice-rolls", "2-dice-totals", "3-vote-votes", "4-memory-scores"
    ]  # fmt: skip
    assert [list(row.values()) for row in room.rows("1-dice-totals")] == [["1", "typed", "red bird", "12", "20"]]
    assert [(row["Answer"], row["Right"], row["Votes"]) for row in room.rows("3-vote-votes")] == [
        ("0–24", "0", "1"), ("53–60", "1", "2")
    ]  # fmt: skip


def test_names_are_not_kept_and_labels_stay_text(room):
    room.drop("name,d1,d2\nAdalbert,1,2\nBo,3,4")
    room.drop('team,d1,d2\n<img src=x>,1,1\n=1+1,2,2\n"\'); DROP TABLE groups",3,3\n"a;=1+1",4,4', "<b>.csv")
    assert "<img" not in room.teacher.scene().html and "<b>.csv" not in room.teacher.scene().html
    assert b"Adalbert" not in room.store.path.read_bytes()
    for table in ("1-dice-rolls", "1-dice-totals"):
        names = [row["Group"] for row in room.rows(table)]
        assert names == ["1", "2", "<img src=x>", "'=1+1", "'); DROP TABLE groups", "a;'=1+1"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_saved_rolls_read_back(store, lang):
    room = Room(store, lang)
    room.drop(table := "1,2\n3,4\n5,6")
    assert count(room.saved()["1-dice-rolls"]).rolls == count(table).rolls


def test_a_deleted_class_gives_way_to_the_last_and_comes_back_until_it_is_erased(room, store):
    room.type("7")
    room.press("new")
    room.drop("group,d1,d2\nNightingales,1,2")
    code = store.current().code
    room.press("erase", 2)  # only a deleted class can be
    room.press("delete", 2)
    assert (store.current().id, len(store.classes()), store.by_code(code)) == (1, 2, None)
    room.press("undo")
    assert Room(QuickStore(store.path)).bars()[0] == ("Nightingales", 1, 1)
    room.press("delete", 2)
    room.press("erase", 2)
    assert [saved.id for saved in store.classes()] == [1] and b"Nightingales" not in store.path.read_bytes()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_drawer_opens_in_every_language(store, lang):
    room = Room(store, lang)
    room.press("activity", "memory")
    room.press("compare", "cards")
    room.type("4:5 3:6")
    room.press("reveal")
    for drawer in DRAWERS:
        room.press("drawer", drawer)
        assert f'class="drawer panel" data-key="{drawer}"' in room.teacher.scene().html


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_notebook_gets_the_tables_as_frames(store, lang):
    room, words = Room(store, lang), Words(lang)
    room.drop("1,2\n3,4")
    room.press("activity", "memory")
    room.send(room.trial(3))
    heights = [table.frame().height for table in export.tables(store, store.current(), words).values()]
    assert heights == [2, 2, 1, 8, 1]
