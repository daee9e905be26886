from pathlib import Path

from birdtable.explorer.memory.results import dumps, loads
from birdtable.explorer.memory.screen import Experiment
from birdtable.explorer.ui.stored import Stored
from birdtable.explorer.ui.words import Words


def sample(name):
    return (Path(__file__).parent / f"{name}.json").read_text().strip()


def test_a_kept_trial_of_format_1_opens_and_is_left_as_it_is():
    experiment = Experiment(Words())
    experiment.open(Stored({"000001-abcd": sample("memory-1")}))
    (result,) = experiment.counted
    assert (result.condition, result.marks, result.milliseconds) == ((3, 2, 5, 0), (True, False, True), ())
    assert "2 of 3 right" in experiment.scene().html and not experiment.stored.take_changes()
    assert len(experiment.table().rows) == 3


def test_a_kept_trial_of_format_2_opens():
    result = loads(sample("memory-2"))
    assert (result.condition, result.marks, result.sums) == ((3, 2, 5, 1), (True, False, True), (1, 1, 0))
    assert (result.comparison.letter(result.condition), result.prediction) == ("B", "A")
    assert dumps(result) == sample("memory-2")


def test_a_form_with_a_ticket_of_format_1_is_scored():
    experiment = Experiment(Words())
    experiment.open(Stored({"000001-abcd": sample("memory-ticket-1")}))
    assert [(result.marks, result.milliseconds) for result in experiment.counted] == [((True, True), (900, 1400))]
