"""What a small lesson puts on its page."""

import re
from itertools import product

import polars as pl
import pytest

from birdtable.apps.kit import Lesson, Stage, charts, dice
from birdtable.explorer.lessons.live.evaluate import evaluate
from birdtable.explorer.lessons.page import Home, page_data, sample

COIN = pl.DataFrame({"heads": [0, 1]})


@pytest.fixture
def lesson():
    return Lesson("Test")


def screen(lesson, stage):
    return evaluate(lesson.script.steps[stage][0], sample(lesson.script, stage))


def test_text_is_never_taken_for_markup(lesson):
    lesson.question(Stage("1 <i> 2", "<u>", ["<s>", 3]))
    assert re.findall("<[ius]>|&lt;[ius]&gt;", screen(lesson, "question")) == ["&lt;i&gt;", "&lt;u&gt;", "&lt;s&gt;"]


def test_with_no_scripts_trials_are_shown_from_the_experiment_on(lesson):
    tosses = lesson.trials(COIN, batches=[1, 50])
    for write in (lesson.question, lesson.experiment, lesson.exact):
        write(Stage(tosses.count()))
    headings = [re.search("<h2>(.*)</h2>", screen(lesson, stage))[1] for stage in lesson.script.stages]
    assert headings == ["0", "50", "50"]


def test_the_page_has_the_charts_of_its_screens_and_none_of_a_stage_that_was_written_over(lesson):
    tosses = lesson.trials(COIN).chart().encode(x="heads:O", y="count()")
    lesson.experiment(Stage("First", picture=tosses.mark_line()))
    lesson.experiment(Stage("Second", picture=tosses.mark_bar()))
    [(name, figure)] = page_data(lesson.script, Home())["figures"].items()
    assert figure["spec"]["mark"] == {"type": "bar"} and f'data-figure="{name}"' in screen(lesson, "experiment")


@pytest.mark.parametrize(("unit", "place", "label"), [("%", 0.4, "40%"), ("", 40, "40")])
def test_the_prediction_s_line_stands_at_the_guess_and_only_once_there_is_one(lesson, unit, place, label):
    lesson.prediction("How many?", answer=50, unit=unit)
    [line] = lesson.predicted.at(guess=40).to_dicts()
    assert line["x"] == place and line["label"].endswith(label) and lesson.predicted.count().at() == 0


def test_a_gauge_shows_the_share_and_its_interval(lesson):
    [row] = charts.gauge(lesson.say, "Hits", 15, 148).table.rows.at().select("share", "low", "high").rows()
    assert row == pytest.approx((15 / 148, 0.0624, 0.1605), abs=1e-4)


def test_the_grid_has_a_row_for_the_first_die_a_column_for_the_second_and_a_square_for_the_third(lesson):
    rolls = pl.DataFrame(product([1, 2], repeat=3), ["first", "second", "third"], orient="row")
    is_marked = (pl.col("first") == 1) & (pl.col("second") == 2) & (pl.col("third") == 2)
    lesson.exact(Stage("Grid", picture=dice.grid(rolls, hit=is_marked)))
    assert re.findall('<td class="cell ?(.*?)"', screen(lesson, "exact")) == ["", "", "", "", "", "hit", "", ""]


def test_simulated_entries_fall_into_groups_as_a_class_s_would(lesson):
    entered = lesson.collect(lesson.trials(COIN), "heads", "Toss it", each=2)
    assert entered["group"].at(trials=5) == [1, 1, 2, 2, 3]
