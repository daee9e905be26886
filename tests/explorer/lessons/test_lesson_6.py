from fractions import Fraction

import polars as pl
import pytest

from birdtable.core import wire
from birdtable.core.wire import odds
from birdtable.explorer.lessons.first_flips import by_face, first_flips, telling_deal, whole_tables
from birdtable.explorer.lessons.lesson_6 import WhatIsOnTheBack
from birdtable.explorer.ui.words import Words

SINGLES = ["R1", "G1", "Y1", "P1"]


def test_by_the_face_alone_a_first_flip_takes_three_fifths_from_a_one_and_a_fifth_from_the_rest():
    view = wire.observe(telling_deal(1)[0], None)
    for place, chance in odds.take_by_face(view).items():
        face = view.table[place].up
        assert by_face(face) == chance == (Fraction(3, 5) if face in SINGLES else Fraction(1, 5))


def test_the_experiment_closes_in_on_them():
    assert first_flips(1, 20_000).head(7).equals(first_flips(1, 7))
    tally = WhatIsOnTheBack(Words(), seed=1, trials=20_000).tally()
    assert [takes / flips for _, flips, takes in tally] == pytest.approx([0.6, 0.2, 0.2], abs=0.015)


def test_the_whole_table_tells_more_and_averages_out_at_the_face():
    cards = whole_tables(1, 300, SINGLES)
    assert cards["likeliest"].median() == pytest.approx(0.29, abs=0.02)
    assert cards.group_by("deal").agg(pl.max("likeliest"))["likeliest"].median() == pytest.approx(0.5, abs=0.03)
    assert cards.filter(shows=1)["chance"].mean() == pytest.approx(0.6, abs=0.02)
    assert 0 < cards.filter(likeliest=1)["deal"].n_unique() < 150  # the plan says that most deals have none


@pytest.mark.parametrize("seed", range(8))
def test_the_certain_card_is_certain_for_the_reason_given(seed):
    state, place = telling_deal(seed)
    card = state.table[place]
    assert card.down in SINGLES and odds.take(wire.observe(state, None))[place] == 1
    assert [at for at, other in state.table.items() if other.up in (card.up, card.down)] == [place]


def test_the_exit_answers():
    lesson = WhatIsOnTheBack(Words())
    assert [lesson.say(f"exit.{answer}") for answer in lesson.answers] == ["0", "1/5", "4/12", "3/5", "4/5"]


def test_the_worksheets_chances_are_for_the_cards_held():
    for seed in range(20):
        sheet = WhatIsOnTheBack(Words(), seed=seed).sheet()
        one, _, two = sheet["held"]
        needed = {f"{one[0]}2", f"{two[0]}3", *(face for face in SINGLES if face[0] not in (one[0], two[0]))}
        for face, chance in sheet["asked"].items():
            assert chance * 5 == sum((face[0] == back[0]) != (face[1] == back[1]) for back in needed)
