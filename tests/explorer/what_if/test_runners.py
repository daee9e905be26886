"""The games in a process of their own."""

import os
import time
from math import inf
from queue import Queue

import pytest

from birdtable.core import BadInput, Refusal, deal, replay
from birdtable.explorer.what_if import experiment, runners
from birdtable.explorer.what_if.plan import Plan
from birdtable.explorer.what_if.study import Study


@pytest.fixture(scope="module")
def runner():
    yield (runner := runners.InBackground())
    runner.child.end()


def study(stall, bots=("perfect", "random")):
    return Study(Plan.read("wire", bots, {"stall": str(stall)}, 1))


def test_a_quick_question_is_answered_beside_a_slow_one_and_nothing_is_played_here(runner):
    slow, quick = study(3, ("best", "best")), study(4)
    while not quick.is_over:
        runner.keep_playing(slow)
        time.sleep(runner.keep_playing(quick))
    assert quick.history[-1].games == 40_000 and slow.slices and not slow.is_over
    assert experiment.experiment_of.cache_info().currsize == 0


def test_many_pages_are_told_to_ask_less_often(runner):
    done = study(5)
    done.problem = BadInput("whatif.stopped")
    pauses = [runner.keep_playing(done) for _ in range(100)]
    assert max(pauses) == pytest.approx(runners.LONGEST_PAUSE) and pauses[0] < max(pauses)


def test_the_study_that_has_had_the_fewest_slices_goes_first(runner):
    order = Queue()

    class OneSlice:
        def __init__(self, slices):
            self.slices, self.is_over = slices, False

        def advance(self, call):
            self.is_over = True
            order.put(self.slices)

    with runner._changed:
        runner._wanted_until = dict.fromkeys(map(OneSlice, (4, 0, 7)), inf)
        runner._changed.notify()
    runner.start()
    assert [order.get() for _ in range(3)] == [0, 4, 7]


def test_bad_input_comes_back_from_the_process_whole(runner):
    with pytest.raises(BadInput, match="from 2 to 60"):
        runner.call(Plan.read, "wire", ["random"] * 2, {"stall": "99"}, 1)
    with pytest.raises(Refusal, match=r"^move 1: .* \(C5\)$"):
        runner.call(replay, deal("castle", ["Ada", "Bo"]).then("end"))


def test_a_process_that_dies_is_replaced_and_a_job_that_kills_it_is_refused(runner):
    first = runner.call(os.getpid)
    runner.child.process.kill()
    assert runner.call(os.getpid) not in (first, os.getpid())
    with pytest.raises(BadInput, match="The games stopped"):
        runner.call(os._exit, 1)
