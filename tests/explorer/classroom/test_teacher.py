import csv
import io
import json
import sqlite3
from base64 import b64encode

import polars as pl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from birdtable.explorer.classroom.dice import ClassDice
from birdtable.explorer.classroom.panel import Panel
from birdtable.explorer.classroom.questions import KEYS, question
from birdtable.explorer.classroom.store import Store
from birdtable.explorer.classroom.tally import read_rolls
from birdtable.explorer.classroom.teacher import Teacher
from birdtable.explorer.lessons.worksheet import find
from birdtable.explorer.ui.words import LANGUAGES, Words


@pytest.fixture
def teacher(store):
    return Teacher(store, Words())


def type_in(teacher, text):
    teacher.act("type", json.dumps({"totals": text}))


def drop(teacher, text, name="rolls.csv"):
    teacher.act("file", f"{b64encode(text.encode()).decode()} {name}")


def lesson(number, store):
    shown = find(number)(Words(), seed=1, stage="experiment", dice="real")
    shown.source = ClassDice(store)
    return shown


def bars(screen, topic="dice"):
    """Each bar's name, count and total, once revealed."""
    screen.act("reveal", topic)
    figures = screen.scene().figures
    return [row[:3] for row in figures[0].table.rows()] if figures else []


def test_groups_stand_beside_the_class_and_theory(teacher):
    type_in(teacher, "12 9/15")
    drop(teacher, "group,d1,d2\nOwls,red,blue\nOwls,2,3\nJays,6,6")
    assert not teacher.scene().figures and "4 groups · 38 rolls" in teacher.scene().html
    assert bars(teacher) == [
        ("1", 12, 20), ("2", 9, 15), ("Owls", 1, 2), ("Jays", 1, 1), ("Class", 23, 38), ("Theory", None, None)
    ]  # fmt: skip
    assert teacher.scene().figures[0].sentence.endswith("60.5% (95% interval 44.7%–74.4%). Theory: 5/9 ≈ 55.6%.")
    teacher.act("target", "2x")  # rolls can be counted again for another card; totals cannot
    assert bars(teacher)[:3] == [("Owls", 0, 2), ("Jays", 1, 1), ("Class", 1, 3)]


def test_before_the_reveal_the_page_is_the_same_whatever_was_rolled(tmp_path):
    pages = []
    for rolls in ("1,1\n1,1", "2,3\n4,5"):
        teacher = Teacher(Store(tmp_path / rolls[0]), Words())
        drop(teacher, rolls)
        teacher.act("sheet", "entries")
        scenes = [screen.scene() for screen in (teacher, lesson(2, teacher.store), lesson(3, teacher.store))]
        pages.append([(scene.html, [figure.rows for figure in scene.figures]) for scene in scenes])
    assert pages[0] == pages[1] and "2 rolls" in pages[0][0][0]


@pytest.mark.parametrize("text", ["21", "12 x", "-1", "1.5", "3/0", "1/999999", "1 " * 301, "²"])
def test_a_bad_total_adds_nothing_and_says_so(teacher, text):
    type_in(teacher, text)
    assert teacher.scene().say.startswith("Nothing was added")
    assert bars(teacher) == []


def test_removing_and_undoing(teacher, store):
    type_in(teacher, "1 2")
    type_in(teacher, "3 4")
    teacher.act("undo", "")
    teacher.act("remove", str(store.groups(store.current().id)[0].id))
    assert teacher.scene().say == "Removed: 1."
    teacher.act("undo", "")
    assert bars(teacher)[:3] == [("1", 1, 20), ("2", 2, 20), ("Class", 3, 40)]


def test_a_file_counts_once_and_unclear_columns_are_asked_for(teacher):
    drop(teacher, "x,y,z\n1,2,3")
    assert "unclear which two columns" in teacher.scene().say
    teacher.act("column", "B")
    teacher.act("column", "C")
    assert teacher.scene().say == 'rolls.csv: Read 1 roll from columns B ("y") and C ("z"), rows 2–2.'
    drop(teacher, "blue;yellow")
    assert "already" in teacher.scene().say
    assert bars(teacher)[-2] == ("Class", 0, 1)


def test_names_are_not_kept_and_labels_stay_text(teacher, store):
    drop(teacher, "name,d1,d2\nAdalbert,1,2\nBo,3,4")
    drop(teacher, 'team,d1,d2\n<img src=x>,1,1\n=1+1,2,2\n"\'); DROP TABLE groups",3,3', "<b>.csv")
    assert "<img" not in teacher.scene().html and "<b>.csv" not in teacher.scene().html
    assert b"Adalbert" not in store.path.read_bytes()
    for what in ("rolls", "results"):
        saved = teacher.act(f"{what}-csv", str(store.current().id)).data.decode("utf-8-sig")
        names = [row[0] for row in csv.reader(io.StringIO(saved))][1:]
        assert names == ["1", "2", "<img src=x>", "'=1+1", "'); DROP TABLE groups"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_saved_rolls_read_back(store, lang):
    teacher = Teacher(store, Words(lang))
    drop(teacher, table := "1,2\n3,4\n5,6")
    assert read_rolls(teacher.act("rolls-csv", "1").data).rolls == read_rolls(table.encode()).rolls


def test_memory_scores_are_corrected_for_guessing_and_unnamed(teacher):
    teacher.act("activity", "memory")
    teacher.act("cards", "10")
    type_in(teacher, "10 2 6")
    teacher.act("reveal", "memory")
    table = teacher.scene().figures[0].table
    assert table["Group"].to_list() == ["", "", "", "Class", "Theory"]
    assert table["Cards held"].to_list() == pytest.approx([0, 5, 10, 5, 4])


def test_a_show_of_hands_is_revealed_before_its_answer(teacher):
    teacher.act("activity", "vote")
    type_in(teacher, "1 2")
    assert "each of the 6 answers" in teacher.scene().say
    type_in(teacher, "0 9 0 4 12 0")
    assert [count for _, count, _ in bars(teacher, "vote 1")] == [0, 9, 0, 4, 12, 0]
    assert teacher.scene().figures[0].sentence.endswith("61–74.") and 'data-value="answer 1"' in teacher.scene().html
    teacher.act("reveal", "answer 1")
    assert teacher.scene().figures[0].sentence == "The answer: 55.6. Votes for it: 4 of 25."
    teacher.act("question", "2")
    assert "Reveal" in teacher.scene().html


def test_the_votes_have_the_lessons_answers():
    rights = {key: question(key, Words("ru")).right for key in KEYS}
    assert rights == {
        "1": "53-60",
        "2": "0-1",
        "3": "53-60",
        "4": "11-12",
        "5": "20-39",
        "6": "1",
        "7": "1-3",
        "8": "52-56",
    }


def test_runs_of_misses_keep_to_one_group_and_leave_totals_out(teacher, store):
    type_in(teacher, "20")
    drop(teacher, "group,d1,d2\nA,2,2\nA,2,2\nA,1,2\nA,2,2\nB,1,1")
    shown = lesson(3, store)
    shown.act("dice", "real")
    assert [row[:3] for row in shown.scene().figures[0].table.rows()] == [(0, 3, 1), (1, 1, 0), (2, 1, 1)]


def test_lesson_2_takes_typed_totals_and_shares_them_with_the_class_page(teacher, store):
    drop(teacher, "group,d1,d2\nA,1,2\nA,2,2")
    shown = lesson(2, store)
    shown.act("dice", "real")
    for text in ("14 9", "20", "21"):
        type_in(shown, text)
    assert shown.scene().say.startswith("Nothing was added: 21")
    shown.act("undo", "")
    scene = shown.scene()
    assert "Hits: 24 of 42" in scene.html and scene.wait
    assert pl.DataFrame(scene.figures[0].rows["ours"])["x"].to_list() == [24 / 42]
    assert pl.DataFrame(scene.figures[0].rows["dots"])["left"].to_list() == pytest.approx([0.5, 0.7, 0.45])
    assert pl.DataFrame(shown.funnel(False, 20).rows["line"]).select("hits", "rolls").rows() == [
        (1, 2),
        (15, 22),
        (24, 42),
    ]
    assert bars(teacher)[-2] == ("Class", 24, 42)
    shown.act("run", "1")
    assert " of 600" in shown.scene().html and pl.DataFrame(shown.piles().rows["dots"]).height == 3


def test_a_damaged_file_of_classes_does_not_stop_a_lesson(tmp_path):
    (path := tmp_path / "classes.sqlite3").write_text("not a database")
    shown = lesson(2, Store(path))
    assert "cannot be used" in shown.scene().html
    shown.act("run", "1")
    assert "cannot be used" not in (html := shown.scene().html) and " of 600" in html


def test_a_lesson_with_no_class_shows_nothing_and_makes_no_file(store):
    assert Panel(store, Words()).scene().html == "" and lesson(2, store).scene().figures[0].rows["dots"] == []
    assert not store.path.parent.exists()


def test_classes_are_reopened_cleared_and_deleted(teacher, store):
    drop(teacher, "group,d1,d2\nNightingales,1,2")
    teacher.act("new", "")
    type_in(teacher, "7")
    teacher.act("clear", "2")
    assert bars(teacher) == []
    teacher.act("reopen", "1")
    assert bars(Teacher(Store(store.path), Words()))[0] == ("Nightingales", 1, 1)
    teacher.act("delete", "1")
    assert [saved.id for saved in store.classes()] == [2]
    assert b"Nightingales" not in store.path.read_bytes()


def test_a_full_disk_gives_a_message_and_half_a_file_is_not_kept(teacher, store):
    type_in(teacher, "12")
    with store.together() as db:
        db.execute("PRAGMA max_page_count = 1")  # as large as it is now
    drop(teacher, table := "group,d1,d2\nA,1,1\n" + "B,1,2\n" * 9000)
    assert teacher.scene().say.startswith("The disk is full")
    assert bars(teacher)[:2] == [("1", 12, 20), ("Class", 12, 20)]
    db.execute("PRAGMA max_page_count = 100000")
    drop(teacher, table)
    assert bars(teacher)[-2] == ("Class", 9013, 9021)


def test_a_damaged_or_newer_file_is_named_and_left_alone(store):
    store.path.parent.mkdir()
    sqlite3.connect(store.path).execute("PRAGMA user_version = 2")
    for contents, said in ((store.path.read_bytes(), "newer Birdtable"), (b"not a database" * 99, "cannot be used")):
        store.path.write_bytes(contents)
        teacher = Teacher(store, Words())
        type_in(teacher, "1")
        assert said in teacher.scene().html and store.path.read_bytes() == contents


ACTS = "activity target rolls question cards delay name close reveal sheet address type file column remove undo restore"
VALUES = ["", "1", "-1", "9" * 30, "vote", "memory", "dice", "vote 1", "entries", "classes", '{"totals": "3"}', "[]"]


@settings(derandomize=True, max_examples=40, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.sampled_from([*ACTS.split(), "delete", "reopen"]), st.sampled_from(VALUES) | st.text())))
def test_no_press_breaks_the_page(teacher, presses):
    for press in presses:
        teacher.act(*press)
    assert 'class="classroom"' in teacher.scene().html
