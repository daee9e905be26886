import re

import polars as pl
import pytest

from birdtable.apps.cli import main
from birdtable.core.wire.cards import DECK, Card
from birdtable.explorer.lessons import decks
from birdtable.explorer.lessons.deck import COLUMNS, deck, pages
from birdtable.explorer.lessons.lesson_5 import BuildTheDeck, discoveries, sizes
from birdtable.explorer.ui.words import Words


def test_both_ways_of_counting_give_thirty():
    f = BuildTheDeck(Words()).facts
    assert (f["faces"], f["backs"], f["cards"]) == (12, 5, 30)
    assert (f["counts"], f["four"], f["colours"], f["triangle"]) == (3, 6, 4, 3)
    assert f["chance"].startswith("5/11")
    assert decks.cards(*decks.REAL) == list(DECK)


@pytest.mark.parametrize("colours", range(2, 7))
@pytest.mark.parametrize("counts", range(1, 6))
def test_any_deck_has_half_as_many_cards_as_ends(colours, counts):
    assert sizes(colours, counts)["cards"] == colours * counts * (colours + counts - 2) / 2
    assert decks.sides(colours, counts).height == sizes(colours, counts)["ends"]


def test_the_exit_answers():
    lesson = BuildTheDeck(Words())
    assert [lesson.say(f"exit.{answer}") for answer in lesson.answers] == ["45", "63", "72", "126", "153"]


@pytest.mark.parametrize(
    ("faces", "reply", "cards"),
    [("R1 R2", "A new card", 1), ("R1 R2 R2 R1", "already", 1), ("R1 G2", "neither", 0), ("R1 R1 G1 Y1", "new", 1)],
)
def test_making_cards_by_hand(faces, reply, cards):
    lesson = BuildTheDeck(Words(), stage="experiment")
    for face in faces.split():
        lesson.act("join", face)
    assert reply in lesson.scene().say
    assert len(lesson.found) == cards
    lesson.act("clear", "")
    assert not lesson.found


def test_random_pairs_find_the_deck_and_no_more():
    pairs = decks.random_pairs(1, 5000)
    assert pairs[:10] == decks.random_pairs(1, 10)
    assert set(discoveries(pairs)) == set(DECK)
    assert discoveries([("R1", "G2"), ("R2", "R1"), ("R1", "R2")], [("G1", "G2")]) == {("G1", "G2"): 0, ("R1", "R2"): 2}


def test_the_answer_is_drawn_only_after_the_experiment():
    before, after = (BuildTheDeck(Words(), stage=s, guess=60, trials=10).figures()[0] for s in ("experiment", "exact"))
    assert (pl.DataFrame(before.rows["guess"])["x"].to_list(), pl.DataFrame(before.rows["exact"]).height) == ([60], 0)
    assert pl.DataFrame(after.rows["exact"])["x"].to_list() == [30]


def test_turning_each_sheet_on_its_long_edge_gives_the_deck():
    def behind(index):
        row, column = divmod(index, COLUMNS)
        return row * COLUMNS + COLUMNS - 1 - column

    sheets = zip(pages()[::2], pages()[1::2], strict=True)
    cut = [Card(face, back[behind(index)]).pair for front, back in sheets for index, face in enumerate(front)]
    assert sorted(cut) == sorted(DECK)


def test_the_deck_is_one_file_from_the_lesson_and_from_the_command(tmp_path):
    assert main(["worksheet", "deck", "-o", str(tmp_path / "deck.html"), "--lang", "cs"]) == 0
    html = deck(Words("cs"))
    assert (tmp_path / "deck.html").read_bytes() == html.encode() == BuildTheDeck(Words("cs")).act("deck", "").data
    assert not re.search(r'<script|(src|href)="(?!#|data:)', html)
