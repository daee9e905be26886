import csv
import html
import json
import re

import pytest

from birdtable.core.wire.cards import BACKS
from birdtable.explorer.memory.design import describe
from birdtable.explorer.memory.screen import Experiment
from birdtable.explorer.memory.trial import Condition
from birdtable.explorer.ui.stored import Stored
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.support import chart_texts


def filled_form(experiment, right, act="start", value="", **fields):
    """Starts a trial, and gives its form with the first `right` cards right and the others wrong."""
    experiment.act(act, value)
    ticket = html.unescape(re.search('name="ticket" value="([^"]*)"', experiment.scene().html)[1])
    cards = experiment.trial.cards
    said = [c.down if i < right else next(b for b in BACKS[c.up] if b != c.down) for i, c in enumerate(cards)]
    return json.dumps({"ticket": ticket, "answers": " ".join(said), **fields})


def run(experiment, *arguments, **fields):
    experiment.act("answers", filled_form(experiment, *arguments, **fields))
    return experiment.scene()


@pytest.fixture
def experiment():
    return opened()


def opened(lang="en", **address):
    return Experiment(Words(lang), lambda name: str({"seed": 1, **address}.get(name, "")))


def saved(experiment):
    return list(csv.DictReader(experiment.act("save", "").data.decode("utf-8-sig").splitlines()))


def test_practice_does_not_count(experiment):
    assert run(experiment, 2, "practise").figures == []
    assert experiment.counted == ()


def test_only_trials_of_one_setup_are_pooled(experiment):
    assert "limit may be higher" in run(experiment, 8).html
    experiment.act("delay", "30")
    run(experiment, 0)
    experiment.act("delay", "5")
    scene = run(experiment, 4)
    held, position = scene.figures
    assert held.table["Cards held"].to_list() == pytest.approx([0, 5.5])
    assert position.table["Right"].to_list() == [2] * 4 + [1] * 4
    assert "about 5.5 of 8 cards" in scene.html
    assert "memory-6" in scene.html and "limit may be higher" not in scene.html


def test_results_come_back_and_the_next_trial_is_new(experiment):
    scene, later = run(experiment, 5), opened()
    later.open(Stored(experiment.stored))
    assert later.scene().html == scene.html
    later.act("start", "")
    assert later.trial.cards != experiment.counted[0].cards


@pytest.mark.parametrize(
    "change",
    [{"format": "birdtable-memory/3"}, {"cards": ["R1/G2"] * 8}, {"answers": 5}, {"study": [1]}, {"delay": -1}],
)
def test_a_trial_that_cannot_be_read_is_left_alone(experiment, change):
    run(experiment, 5)
    (good,) = experiment.stored.values()
    texts = {"a": good, "b": json.dumps(json.loads(good) | change), "c": good[:40], "d": "[" * 9999, "e": "7"}
    experiment.open(Stored(texts))
    assert len(experiment.counted) == 1
    run(experiment, 1)
    assert texts.items() < experiment.stored.items()


@pytest.mark.parametrize("form", ["", "[]", '{"answers": ""}', '{"answers": 3}'])
def test_an_interrupted_trial_does_not_count(experiment, form):
    experiment.act("start", "")
    experiment.act("answers", form)
    assert experiment.finished == ()
    assert "does not count" in experiment.scene().html


def test_saving_and_erasing():
    experiment = Experiment(Words("cs"))
    run(experiment, 3)
    head, *rows = experiment.act("save", "").data.decode("utf-8-sig").splitlines()
    assert head.startswith("Kolo;Podmínka;Počet karet;")
    assert [row.split(";")[head.split(";").index("Správně")] for row in rows] == list("11100000")
    experiment.act("erase", "")
    assert not experiment.stored


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_result_leads_to_the_bot_that_remembers_as_much(lang):
    assert f"/memory/7?lang={lang}&amp;k=2" in run(opened(lang, cards=2), 2).html


def test_the_charts_name_the_condition_and_the_positions():
    held, position = map(chart_texts, run(opened(cards=3), 2).figures)
    assert {describe(Condition(cards=3), Words()), Words()("memory.held.usual")} <= held
    assert {"1", "2", "3", Words()("memory.position.guess")} <= position and "4" not in position


def test_a_form_that_never_arrived_is_scored_when_the_page_next_opens(experiment):
    form, later = filled_form(experiment, 5), opened(seed=2)
    key = json.loads(json.loads(form)["ticket"])["key"]
    later.open(Stored({key: form}))
    later.act("answers", form)  # and it counts once if it does arrive
    assert [sum(result.marks) for result in later.counted] == [5]
    assert json.loads(later.stored[key])["format"] == "birdtable-memory/2"


def test_the_csv_has_each_answer_with_its_variables_and_its_time():
    experiment = opened(cards=2, delay=4, distraction=1)
    form = json.loads(filled_form(experiment, 1, milliseconds="812 1500"))
    first, second = (sum(terms) % 2 for terms in experiment.trial.sums[:2])
    sums = f"{('even', 'odd')[first]} {('odd', 'even')[second]}"
    experiment.act("answers", json.dumps(form | {"sums": sums}))
    columns = ("Cards", "Wait, seconds", "Distraction", "Right", "Response time, ms", "Sums answered", "Sums right")
    assert [[row[column] for column in columns] for row in saved(experiment)] == [
        ["2", "4", "1", "1", "812", "2", "1"],
        ["2", "4", "1", "0", "1500", "2", "1"],
    ]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_one_person_compares_two_conditions(lang):
    experiment = opened(lang, cards=10)
    experiment.act("compare", "delay")
    rights = {0: [9, 8, 10, 9], 20: [5, 6, 6, 4]}
    for _ in range(8):
        assert experiment.scene().figures == []  # nothing to peek at before the last trial
        experiment.act("start", "")
        scene = run(experiment, rights[experiment.trial.condition.delay].pop(0), "start", "same")
    order = "".join(experiment.design.letter(result.condition) for result in experiment.counted)
    assert {order[:4], order[4:]} <= {"ABBA", "BAAB"}
    assert {result.prediction for result in experiment.counted} == {"same"}
    assert scene.figures[0].cells.rows[0][1:] == pytest.approx((0.9, 0.525, -0.375))
    if lang == "en":
        assert {"90.0%", "52.5%", "−37.5", "0 s wait", "20 s wait"} <= chart_texts(scene.figures[0])
        assert scene.figures[0].sentence.endswith(
            "−57.5 to −17.5. It leaves out 0: evidence that A (0 s wait) does better."
        )

    later = opened(lang, seed="")  # with nothing in its address, the page takes the comparison up again
    later.open(Stored(experiment.stored))
    assert later.scene().figures[0].sentence == scene.figures[0].sentence
    assert run(later, 3).figures == [] and run(later, 3).figures
