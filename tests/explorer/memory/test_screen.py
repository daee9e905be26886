import json

import pytest

from birdtable.core.wire.cards import BACKS
from birdtable.explorer.memory.screen import Experiment, debrief
from birdtable.explorer.memory.trial import Setup
from birdtable.explorer.ui.words import LANGUAGES, Words


def run(experiment, right, act="start"):
    """A trial with the first `right` cards right, and the others wrong."""
    experiment.act(act, "")
    cards = experiment.trial.cards
    said = [c.down if i < right else next(b for b in BACKS[c.up] if b != c.down) for i, c in enumerate(cards)]
    experiment.act("answers", json.dumps({"answers": " ".join(said)}))
    return experiment.scene()


@pytest.fixture
def experiment():
    return Experiment(Words(), "1")


def test_practice_does_not_count(experiment):
    assert run(experiment, 2, "practise").figures == []
    assert experiment.counted == ()


def test_only_trials_of_one_setup_are_pooled(experiment):
    assert "limit may be higher" in run(experiment, 8).html
    experiment.choose(Setup(delay=30))
    run(experiment, 0)
    experiment.choose(Setup())
    scene = run(experiment, 4)
    held, position = scene.figures
    assert held.table["Cards held"].to_list() == pytest.approx([0, 5.5])
    assert position.table["Right"].to_list() == [2] * 4 + [1] * 4
    assert "about 5.5 of 8 cards" in scene.html
    assert "memory-6" in scene.html and "limit may be higher" not in scene.html


def test_results_come_back_and_the_next_trial_is_new(experiment):
    scene, later = run(experiment, 5), Experiment(Words(), "1")
    later.open(scene.store)
    assert later.scene().html == scene.html
    later.act("start", "")
    assert later.trial.cards != experiment.counted[0].cards


@pytest.mark.parametrize(
    "change",
    [{"format": "birdtable-memory/2"}, {"cards": ["R1/G2"] * 8}, {"answers": 5}, {"study": [1]}, {"delay": -1}],
)
def test_a_trial_that_cannot_be_read_is_left_alone(experiment, change):
    (good,) = run(experiment, 5).store.values()
    experiment.open({"a": good, "b": json.dumps(json.loads(good) | change), "c": good[:40], "d": "[" * 9999, "e": "7"})
    assert len(experiment.counted) == 1
    assert not set("bcde") & set(run(experiment, 1).store)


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
    assert head.startswith("Kolo;Počet karet;")
    assert [row[-1] for row in rows] == list("11100000")
    experiment.act("erase", "")
    assert list(experiment.scene().store.values()) == [None]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_state_is_drawn_in_every_language(lang):
    experiment = Experiment(Words(lang))
    experiment.choose(Setup(cards=2))
    assert run(experiment, 2).still().count('class="marks"') == 2
    assert "/memory/7" in debrief(Words(lang)).html
