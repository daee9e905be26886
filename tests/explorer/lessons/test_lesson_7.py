import polars as pl
import pytest

from birdtable.explorer.lessons.duels import duels, long_run, middle_game, newest_sure_cards, sure_ages
from birdtable.explorer.lessons.lesson_7 import TESTED, WhatMemoryIsWorth
from birdtable.explorer.ui.words import Words


def test_the_curve_rises_fast_and_then_flattens():
    assert [100 * long_run(k) for k in TESTED] == pytest.approx([22.8, 35.9, 39.5, 41.5, 45.0, 48.5, 49.9], abs=0.6)


def test_thinking_alone_beats_a_random_player():
    assert duels(0, "random", 20_000, 1).mean() == pytest.approx(0.876, abs=0.008)


def test_the_bots_take_turns_to_start():
    wins = duels(0, "memory-0", 20_001, 1)
    assert len(wins) == 20_001
    assert wins[::2].mean() > 0.52 > 0.48 > wins[1::2].mean()


def test_the_long_runs_come_one_at_a_time_and_then_the_answer():
    lesson = WhatMemoryIsWorth(Words(), stage="exact", guess=15)
    assert lesson.finding() is None and "<progress" in lesson.scene().html
    for _ in TESTED:
        assert lesson.scene().wait
        lesson.act("tick", "")
    scene = lesson.scene()
    assert scene.wait is None and "<progress" not in scene.html
    assert lesson.finding() == {"n": 2, "first_gain": "13", "other_gains": "14"}
    assert pl.DataFrame(scene.figures[0].rows["guess"])["x"].to_list() == [15]


def test_most_sure_cards_are_fresh():
    assert 0.5 < (newest_sure_cards(1) == 1).mean() < 0.65


@pytest.mark.parametrize("seed", range(5))
def test_the_slider_shows_what_the_bot_knows(seed):
    def status(k):
        return WhatMemoryIsWorth(Words(), seed=seed, k=k).status()

    assert status(0) == "Backs that it knows: 0. Sure takes: 0."
    assert status(1) == "Backs that it knows: 1. Sure takes: 1."
    assert status(30).endswith(f"Sure takes: {len(sure_ages(middle_game(seed)))}.")
