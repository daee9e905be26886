import json
from random import Random

import pytest

from birdtable.explorer.learn import progress
from birdtable.explorer.learn.check import QUESTIONS, check
from birdtable.explorer.learn.course import Course
from birdtable.explorer.learn.games import GAMES
from birdtable.explorer.learn.judge import solution
from birdtable.explorer.learn.questions import question
from birdtable.explorer.learn.steps import steps
from birdtable.explorer.ui.ahead import offered
from birdtable.explorer.ui.stored import Stored
from birdtable.explorer.ui.words import Words

WORDS = Words()
each_game = pytest.mark.parametrize("game", GAMES)


def wrong_answer(task):
    return min(question(task, WORDS).answers, key=lambda answer: answer.worth).value


def solve(course, rightly=True):
    """Finishes the task in hand with presses that are on the screen, and goes on."""
    task = course.tasks[course.spot.number]
    presses = list(solution(task, course.spot.attempt, WORDS))
    if not rightly:
        presses[-1] = "answer", wrong_answer(task)
    for press in (*presses, ("next", "")):
        assert press in offered(course.scene().html)
        course.act(*press)


@each_game
def test_a_course_runs_from_the_set_up_through_the_check_to_the_play_page(game):
    course = Course(game, WORDS, dealer=lambda: 1)
    while course.spot.step != "finish":
        solve(course)
    assert course.marks == {f"done/{step}" for step in (*steps(game), "check")}
    assert f'href="/{game}/play?lang=en"' in course.scene().html


@each_game
def test_the_check_leads_back_to_what_was_missed(game):
    course = Course(game, WORDS, "check", dealer=lambda: 2)
    missed = course.tasks[2].step
    for number in range(QUESTIONS):
        solve(course, rightly=number != 2)
    assert course.marks == {"done/check", "slip/2", f"missed/{missed}"}
    assert f'data-mark="missed/{missed}" data-on' in course.scene().html
    course.act("go", missed)
    while course.spot.step == missed:
        solve(course)
    assert course.marks == {"done/check", "slip/2", f"done/{missed}"}


@each_game
def test_a_result_stands_until_the_next_check_is_finished(game):
    course = Course(game, WORDS, "check", dealer=iter(range(99)).__next__)
    for _ in range(QUESTIONS):
        solve(course)
    course.act("go", "check")
    for number in range(QUESTIONS):
        course.act("go", "finish")
        assert course.marks == {"done/check"}
        course.act("go", "check")
        solve(course, rightly=number != 0)
    assert {mark for mark in course.marks if not mark.startswith("missed/")} == {"done/check", "slip/0"}


@each_game
def test_the_check_is_dealt_anew_and_its_answers_vary(game):
    deals = [check(game, seed) for seed in range(40)]
    assert len({tuple((task.state, task.about) for task in deal) for deal in deals}) == len(deals)
    right = [[[answer.value for answer in question(task, WORDS).right] for task in deal] for deal in deals]
    assert all(len(deal) == QUESTIONS and all(len(values) == 1 for values in deal) for deal in right)
    assert len({str(deal) for deal in right}) > 10
    assert all(task.step in steps(game) and task.say("text", WORDS) for deal in deals for task in deal)
    assert len({Course(game, WORDS, "check").spot.deal for _ in range(5)}) > 1


@each_game
def test_the_check_goes_on_after_a_reload_at_any_press_and_a_finished_one_is_forgotten(game):
    stored, deals = Stored(), iter(range(100))

    def reloaded(step):
        course = Course(game, WORDS, step, dealer=lambda: next(deals))
        course.open(stored)
        return course

    course = reloaded("check")
    for task in course.tasks:
        wrong = wrong_answer(task)
        for press in (*solution(task, course.spot.attempt, WORDS)[:-1], ("answer", wrong), ("next", "")):
            course.act(*press)
            course.scene()
            again = reloaded(course.spot.step)
            assert again.scene().html == course.scene().html
            course = again
    assert {f"slip/{number}" for number in range(QUESTIONS)} < course.marks
    assert "check" not in stored


def test_a_look_at_a_step_does_not_lose_the_check():
    course = Course("wire", WORDS, "check")
    solve(course, rightly=False)
    left_at = course.spot
    course.act("go", "order")
    course.act("go", "check")
    assert course.spot == left_at


def test_the_check_has_no_hint_and_no_second_try():
    course = Course("wire", WORDS, "check", dealer=lambda: 3)
    start = course.spot
    for act in ("hint", "next", "back", "retry"):
        course.act(act, "")
    assert course.spot == start


def test_a_hint_rings_a_move_but_never_an_answer():
    course = Course("castle", WORDS, "boom")
    course.act("hint", "")
    assert 'data-value="boom" data-hinted' in course.scene().html
    course.act("card", "boom")
    course.act("hint", "")
    assert 'data-act="block" data-value="2" data-hinted' in course.scene().html
    course = Course("wire", WORDS, "turn")
    course.act("hint", "")
    assert "exactly one flip" in course.scene().say and "data-hinted" not in course.scene().html


def test_a_wrong_move_can_be_tried_again_and_back_goes_a_task_back():
    course = Course("wire", WORDS, "win")
    solve(course)
    second = course.spot
    course.act("place", "A1")
    assert "You still have just one complete flock." in course.scene().say
    course.act("next", "")
    course.act("retry", "")
    assert course.spot == second and not course.marks
    course.act("back", "")
    assert course.spot == course.start("win")


def test_progress_is_taken_up_again_but_a_link_wins():
    course = Course("wire", WORDS)
    solve(course)
    course.scene()
    for asked, step in (("", "begin"), ("nonsense", "begin"), ("stall", "stall")):
        again = Course("wire", Words("cs"), asked)
        again.open(Stored(course.stored))
        assert (again.scene().address, again.marks) == ({"step": step}, {"done/setup"})


def test_another_tab_adds_its_marks_and_does_not_move_this_one():
    course = Course("wire", WORDS)
    course.open(stored := Stored())
    progress.write(stored, progress.Progress("win", frozenset({"done/win"})))
    course.open(stored)
    assert (course.spot.step, course.marks) == ("setup", {"done/win"})


@pytest.mark.parametrize(
    "text",
    ["", "[", "[" * 100_000, "null", '{"format": "other/1", "step": "win", "marks": ["done/win"]}',
     json.dumps({"format": progress.FORMAT.name, "step": [], "marks": 3}),
     json.dumps({"format": progress.FORMAT.name, "step": "<b>", "marks": [{}, 1]})],
    ids=range(7),
)  # fmt: skip
def test_garbled_storage_is_a_fresh_start(text):
    course = Course("wire", WORDS)
    course.open(Stored({"progress": text, "check": text}))
    assert course.scene() == Course("wire", WORDS).scene()


@each_game
def test_no_press_does_harm(game):
    rng, course = Random(1), Course(game, WORDS, dealer=lambda: 4)
    acts = ["place", "do", "card", "target", "block", "answer", "hint", "next", "back", "retry", "", "tick"]
    values = ["", "A1", "G6", "Z9", "0", "1", "2", "99", "²", "roll", "roll x", "swap 1 9", "boom", "skip", "<b>"]
    for step in course.titles:
        course.act("go", step)
        for _ in range(25):
            real = offered(course.scene().html, ("go", "export"))
            course.act(*rng.choice(real) if real and rng.random() < 0.4 else (rng.choice(acts), rng.choice(values)))
            assert course.scene().say


@each_game
def test_the_steps_can_be_saved_as_one_page(game):
    course = Course(game, WORDS)
    name, data = course.act("export", "")
    assert name == f"{game}-rules.html" and all(course.titles[step] in data.decode() for step in steps(game))


def test_the_result_is_no_step_so_a_course_counts_as_the_home_page_does():
    assert "Step 14 of 14" in Course("wire", Words(), "check").scene().html
    assert "Step 15" not in Course("wire", Words(), "finish").scene().html
