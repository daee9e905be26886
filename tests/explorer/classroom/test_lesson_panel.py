"""The class on a lesson's page."""

import json
import re

import pytest


def rows(panel):
    columns = json.loads(re.search("data-tables='(.*?)'", panel.scene().html)[1]).get("class", {})
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def test_someone_with_no_class_sees_no_panel_and_gets_no_file(room):
    assert room.panel("at predict", "answered predict").scene().html == "" and not room.store.path.parent.exists()
    assert "Ask the class" in room.panel("at predict", addresses=["127.0.0.1:1"]).scene().html


def test_a_damaged_file_of_classes_is_told_of_and_stops_nothing(room):
    room.store.path.parent.mkdir()
    room.store.path.write_text("not a database")
    assert "cannot be used" in room.panel("at class", "reveal").scene().html
    assert room.panel("at predict").scene().html == ""


def test_looking_at_the_classs_dice_reveals_nothing(room):
    room.send(room.entry("11 23"))
    panel = room.panel("at class", addresses=["127.0.0.1:1"])
    assert rows(panel) == [] and room.send()["mine"]["result"] is None
    assert "1 group · 2 rolls" in panel.scene().html and "Reveal, on phones too" in panel.scene().html
    panel.act("reveal", "")
    assert rows(panel) == [
        {"group": 1, "hit": True, "first": "red", "second": "red"},
        {"group": 1, "hit": False, "first": "blue", "second": "yellow"},
    ]
    assert room.send()["mine"]["result"] == (0.5, "50%")


@pytest.mark.parametrize("card", ["red", "blue", "white"])
def test_a_lesson_counts_just_what_the_classs_page_does(room, card):
    room.type("12")
    room.press("target", "blue")
    room.type("7/15")
    room.send(room.entry("11 23 25 45"))
    room.press("target", card)
    _, hits, rolls = room.bars()[-2]
    counted = rows(room.panel("at class"))
    assert (sum(row["hit"] for row in counted), len(counted)) == (hits, rolls)


def test_hits_on_a_2x_are_not_passed_off_as_a_birds(room):
    room.send(room.entry("11 23"))
    room.press("target", "2x")
    panel = room.panel("at class", "reveal")
    assert rows(panel) == [] and "Count for the red bird" in panel.scene().html
    panel.act("bird", "")
    assert len(rows(panel)) == 2 and room.shown.activity.target == "red"


def test_totals_are_typed_and_undone_while_the_phones_stay_on_their_vote(room):
    room.press("activity", "vote")
    panel = room.panel("at class", *(f'type {{"totals": "{line}"}}' for line in ("14 9", "20", "21")), "undo", "reveal")
    assert "21 is more than 20" in panel.scene().html
    assert (len(rows(panel)), sum(row["hit"] for row in rows(panel))) == (40, 23)
    assert room.send(room.entry("#1", "vote"))["mine"]["vote"] == "#1"


@pytest.mark.parametrize("presses", [[], ["reveal"], ["reveal", "hide"]])
def test_a_vote_whose_answer_the_lesson_has_shown_is_never_reopened(room, presses):
    room.panel("at predict", "ask")
    room.send(room.entry("#1", "vote"))
    panel = room.panel("at predict", *presses, "answered predict", "hide", "unlock")
    assert room.send(late := room.entry("#2", "vote"))["refused"] == [late["id"]]
    assert "Reopen" not in panel.scene().html and "Reopen" not in room.text


def test_the_exit_question_stands_beside_the_prediction_until_the_lesson_moves_on(room):
    panel = room.panel("at predict", "ask", "reveal")
    assert room.shown.state == "open"
    room.send(room.entry("#1", "vote"))
    panel = room.panel("at exit", "ask")
    room.send(room.entry("#2", "vote"))
    for press in ("reveal", "answer", "tick"):
        panel.act(press, "")
    assert "Right before: 0%. Right after: 100%." in panel.scene().html
    assert [figure.name for figure in panel.scene().figures] == ["vote-predict", "vote-exit"]
    assert not room.panel("at exit").scene().figures  # a later visit
    panel.act("at", "")
    assert not panel.scene().figures


def click(panel, button="forward"):
    """What the clicker's button did, or "" if it was the lesson's."""
    if press := re.search(f'data-{button}="(.*?)"', panel.scene().html)[1]:
        panel.act(button, "")
    return press


def test_a_clicker_asks_reveals_and_takes_a_reveal_back(room):
    panel = room.panel("at exit", addresses=["127.0.0.1:1"])
    assert [click(panel, "back"), click(panel), click(panel), click(panel)] == ["", "ask", "warn", ""]
    room.send(room.entry("#1", "vote"))
    assert [click(panel), click(panel, "back"), room.shown.state] == ["reveal", "back", "open"]
    assert [click(panel), click(panel), click(panel), room.shown.state] == ["reveal", "answer", "", "answered"]
    assert [click(panel, "back"), click(panel), room.shown.state] == ["back", "", "finished"]


def test_with_no_phones_a_clicker_asks_nothing(room):
    room.store.begin()
    assert click(room.panel("at predict")) == ""
