"""Visitors each run a notebook, and share what its slow functions give."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import polars as pl

from birdtable.apps.kit.lesson_files import LESSONS
from birdtable.explorer.old_lessons.sharing import MOST_RESULTS, Shared, fingerprint
from tests.lessons import at_address, run

CELL = "def scaled(x):\n    return x * FACTOR\n\n@shared\ndef slow(x):\n    return [scaled(x)]\n"


def visitor(factor=2, source=CELL):
    """Each result is a new list, so one that is the same object was not computed again."""
    cell = {"__name__": "__main__", "shared": Shared, "FACTOR": factor}
    exec(source, cell)
    return cell["slow"]


def test_ten_who_ask_at_once_get_one_result():
    together = Barrier(10, timeout=30)

    def ask(slow):
        together.wait()
        return slow(-5)

    with ThreadPoolExecutor(10) as threads:
        results = list(threads.map(ask, [visitor() for _ in range(10)]))
    assert len({id(result) for result in results}) == 1 and visitor().is_ready(-5) and not visitor().is_ready(-6)


def test_a_changed_value_or_helper_gives_its_own_result():
    assert [visitor()(1), visitor(3)(1), visitor(2, CELL.replace("*", "-"))(1)] == [[2], [3], [-1]]
    frames = [visitor(pl.DataFrame({"a": values}))(2)[0]["a"].to_list() for values in ([1, 2], [2, 1], [1, 2])]
    assert frames == [[2, 4], [4, 2], [2, 4]]


def test_slices_are_compared_by_their_ends():
    assert fingerprint(slice(1, None)) == fingerprint(slice(1, None)) != fingerprint(slice(2, None))


def test_what_cannot_be_compared_is_not_shared():
    assert [visitor(pl.Series([value]))(2)[0][0] for value in (1, 2)] == [2, 4]


def test_a_visitors_own_results_outlast_everyone_elses():
    mine, others = visitor(), visitor()
    first = mine(0)
    for seed in range(1, 3 * MOST_RESULTS):
        others(seed)
    assert mine(0) is first


def test_two_students_of_lesson_7_share_its_games_and_its_chart():
    one, other = run(LESSONS[7]), run(LESSONS[7])
    assert one.sample(1, "perfect", 20, 1) is other.sample(1, "perfect", 20, 1)
    scenes = [at_address(each.lesson.script, stage="experiment").scene() for each in (one, other)]
    assert scenes[0].figures[0].drawing is scenes[1].figures[0].drawing
