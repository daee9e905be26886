"""A lesson's own question, from the notebook's line to the phones and back into its trials."""

import re
from functools import partial

import polars as pl
import pytest

from birdtable.apps.kit import Lesson
from birdtable.explorer.classroom.in_lessons.activities import activities_of
from tests.classroom import new_id
from tests.lessons import ONE_DIE, run

COIN = pl.DataFrame({"side": ["heads up", "tails"], "hit": [True, False]})
BEANS = pl.DataFrame({"beans": range(-5, 2001)})


def asking(room, lesson, column):
    """Gives the lesson's panel after some presses, once the class has been asked."""
    activities = activities_of("Mine", lesson.script)
    panel = partial(room.panel, f"at class-{column}", lesson=lambda words: activities, addresses=["127.0.0.1:1"])
    panel("ask")
    return panel


def collecting(room, frame, column, **more):
    lesson = Lesson("Mine")
    return lesson.collect(frame, column, "What is it?", **more), asking(room, lesson, column)


def teachers(panel):
    return {"teacher": True, "dice": "real", **panel.tables()}


def test_the_manuals_die_takes_the_classs_rolls_in_place_of_its_trials(room, tmp_path):
    (tmp_path / "die.py").write_text(ONE_DIE, encoding="utf-8")
    cells = run(tmp_path / "die.py")
    panel = asking(room, cells.lesson, "face")
    six = room.entry("6")
    assert "What does your die show?" in room.send(six, room.entry("2"))["html"]
    room.send(six, room.entry("2", "back"), room.entry("3"))
    panel('type {"totals": "1 1 1 1 1, 4"}')
    assert panel().tables() == {} and "8 answers" in panel().scene().html and "Most often" not in room.send()["html"]
    real = cells.rolls.at(**teachers(panel("reveal")), trials=99)
    assert real.select("group", "face").rows() == [(1, 6), (1, 3), *[(2, 1)] * 5, (3, 4)]
    assert "Most often: 1." in room.send()["html"] and room.bars()[:2] == [("1", 5, 8), ("2", 0, 8)]
    simulated = cells.rolls.at(**teachers(panel()) | {"dice": "simulated"}, trials=6)
    assert simulated["face"].equals(cells.die.at(trials=6)["face"])
    assert simulated["group"].to_list() == [1, 1, 1, 1, 1, 2]


def test_a_phone_gives_only_so_many_answers_and_a_late_one_finds_its_round(room):
    _, panel = collecting(room, COIN, "side")
    late, extra, wrong = room.entry("tails"), room.entry("heads%20up"), room.entry("edge")
    room.press("activity", "dice")
    reply = room.send(wrong, late, extra)
    assert (reply["saved"], reply["refused"]) == ([late["id"]], [wrong["id"], extra["id"]])
    assert panel("reveal").tables() == {"class-side": {"group": [1], "_place": [1]}}


def test_undo_a_new_class_and_the_export(room):
    rows, opened = collecting(room, COIN, "side", labels={"tails": "=Tails"})
    room.send(room.entry("tails"), phone=new_id())
    panel = opened('type {"totals": "H; Heads up"}', 'type {"totals": "h h h"}', "undo", "reveal")
    assert rows.at(**teachers(panel))["hit"].to_list() == [False, True, True]
    assert [row["Answer"] for row in room.rows("1-answers-all")] == ["'=Tails", "heads up", "heads up"]
    assert not room.shown.is_damaged and "Answers" in room.text
    room.press("new")
    assert panel.tables() == {} and "Ask the class" in panel.scene().html and "Undo" not in panel.scene().html


def test_guesses_are_counted_in_ranges(room):
    rows, panel = collecting(room, BEANS, "beans")
    assert "from -5 to 2000" in room.send(room.entry("-5"))["html"]
    room.type("120 150 1999")
    assert rows.at(**teachers(panel("reveal")))["beans"].to_list() == [-5, 120, 150, 1999]
    assert room.bars() == [
        ("-5 … -1", 1, 4),
        ("0–499", 2, 4),
        ("500–999", 0, 4),
        ("1000–1499", 0, 4),
        ("1500–1999", 1, 4),
    ]
    assert "The mean is 566.0, and the median 135.0." in room.text
    assert [row["Answer"] for row in room.rows("1-answers-all")] == ["-5", "120", "150", "1999"]


@pytest.mark.parametrize("typed", ["2001", "1,500", "1.5", "ten", "٣"])
def test_a_bad_number_is_named_and_adds_nothing(room, typed):
    collecting(room, BEANS, "beans")
    room.type(f"7 {typed}")
    assert re.search(f"{typed}. is not a whole number from -5 to 2000", room.text) and room.counted == "0 answers"


def test_typed_letters_must_name_one_outcome_and_a_number_is_never_completed(room):
    collecting(room, pl.DataFrame({"it": ["blue", "black", "10"]}), "it")
    for typed in ("bl", "1"):
        room.type(typed)
        assert "does not name just one of these: blue, black, 10." in room.text and room.counted == "0 answers"


def test_the_rows_have_only_the_columns_that_the_answer_tells():
    pairs = pl.DataFrame({"first": [1, 1, 2, 2], "total": [2, 3, 3, 4], "hit": [False, True, True, False]})
    lesson = Lesson("Mine")
    assert list(lesson.collect(lesson.trials(pairs), "total", "?").columns) == ["group", "total", "hit"]
    assert list(lesson.collect(pairs, "first", "?").columns) == ["group", "first"]
    with pytest.raises(ValueError, match="already"):
        lesson.collect(pairs, "first", "Another?")


@pytest.mark.parametrize(
    ("values", "more", "said"),
    [
        (range(0, 40, 2), {}, "no gap"),
        ([n / 2 for n in range(40)], {}, "whole numbers"),
        ([1, None], {}, "none missing"),
        ([1, 2], {"each": 0}, "each=0"),
        ([1, 2], {"labels": {3: "Three"}}, "label for 3"),
    ],
)
def test_what_no_phone_could_answer_is_refused_in_the_notebook(values, more, said):
    with pytest.raises(ValueError, match=said):
        Lesson("Mine").collect(pl.DataFrame({"it": values}), "it", "?", **more)
