"""Every task of both courses: its data, its solution, and every press that it offers."""

import re
from collections import Counter
from functools import cache
from itertools import product

import pytest

from birdtable.core import Record, Refusal, choices, dumps, loads, position, step
from birdtable.core.wire.rules import fits
from birdtable.explorer.games import rulebook
from birdtable.explorer.learn.board import board, goal
from birdtable.explorer.learn.games import GAMES, moments_of
from birdtable.explorer.learn.judge import judge, solution, way_to_goal
from birdtable.explorer.learn.questions import question
from birdtable.explorer.learn.steps import steps
from birdtable.explorer.learn.task import Attempt
from birdtable.explorer.ui.ahead import offered
from birdtable.explorer.ui.words import LANGUAGES, Words

WORDS = Words()
TASKS = {task.key.removeprefix("learn-"): task for game in GAMES for s in steps(game).values() for task in s.tasks}
each_task = pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)


def after(name, *presses):
    attempt = Attempt()
    for press in presses:
        attempt = judge(TASKS[name], attempt, tuple(press.split(" ", 1)), WORDS)
    return attempt


@cache
def every_try(task):
    """All that the board's own buttons can lead to."""
    found = [Attempt()]
    for attempt in found:
        for press in offered(board(task, attempt, WORDS, live=attempt.is_open).html):
            if (reached := judge(task, attempt, press, WORDS)) not in found:
                found.append(reached)
    return found


@pytest.mark.parametrize("game", GAMES)
def test_the_steps_cover_every_rule(game):
    rules = {rule for rule in rulebook.STANDINGS if rulebook.game_of(rule) == game}
    assert {rule for each in steps(game).values() for rule in each.rules} == rules


def test_the_replies_cite_every_rule_that_a_move_can_meet():
    cited = {attempt.reply.rule for task in TASKS.values() for attempt in every_try(task) if attempt.reply}
    of_the_box_and_the_seating = {"W1", "W3", "W4", "C2", "C3"}
    assert set(rulebook.STANDINGS) - cited == of_the_box_and_the_seating


@each_task
def test_a_position_is_a_record_that_the_engine_reads(task):
    state = task.opening[0].state
    record = Record(task.game, tuple("ABCD"[: len(state.seats)]), GAMES[task.game].whole_setup(task.setup))
    assert position(loads(dumps(record)))[1:] == state[1:]  # all but the options


@each_task
def test_it_can_be_solved_from_wherever_it_is_still_open(task):
    for attempt in filter(lambda attempt: attempt.is_open, every_try(task)):
        for _ in range(8):  # as a learner who follows one hint after another
            if attempt.is_open:
                attempt = judge(task, attempt, solution(task, attempt, WORDS)[0], WORDS)
        assert attempt.verdict == "solved"


@each_task
def test_each_try_is_judged_by_the_goal_and_has_its_reason(task):
    for attempt in every_try(task):
        assert not attempt.verdict or (attempt.reply.text and attempt.reply.rule in rulebook.STANDINGS)
        if not task.ask:
            events = [
                event for moment in moments_of(task, attempt.moves)[len(task.opening) :] for event in moment.events
            ]
            assert (attempt.verdict == "solved") == any(map(task.is_met_by, events))
        if attempt.verdict == "failed" and moments_of(task, attempt.moves)[-1].events[0].kind not in ("stay", "miss"):
            assert task.say("miss", WORDS), attempt.moves  # the coach says why a card stays or stands


@pytest.mark.parametrize("name", [name for name, task in TASKS.items() if task.goal == {"kind": "take"}])
def test_every_card_that_fits_is_accepted_and_no_other(name):
    state = TASKS[name].state
    shown = {place: state.table[place] for place in TASKS[name].setup["table"]}
    verdicts = {place: after(name, f"place {place}").verdict for place in shown}
    assert verdicts == {at: "solved" if fits(state.flocks[0], card.down) else "failed" for at, card in shown.items()}


@pytest.mark.parametrize("name", [name for name in TASKS if name.startswith("castle") and not TASKS[name].ask])
def test_the_board_offers_every_legal_move(name):
    task = TASKS[name]
    made = {attempt.moves[0] for attempt in every_try(task) if attempt.moves}
    if "idle-hand" not in task.show:
        assert [choice for choice in choices(task.state, 1) if not any(move.startswith(choice) for move in made)] == []


@pytest.mark.parametrize(
    ("name", "held", "was", "face", "right", "rule"),
    [
        ("wire.begin.1", (0, 0, 0, 0), "R1", "P1", "take", "W7"),
        ("wire.begin.2", (0, 0, 0, 0), "Y3", "Y2", "leave", "W8"),
        ("wire.order.1", (0, 0, 1, 0), "R2", "Y2", "take", "W7"),
        ("wire.colours.1", (0, 2, 0, 1), "Y3", "P3", "leave", "W8"),
        ("wire.keep.1", (3, 1, 0, 0), "Y1", "R1", "leave", "W9"),
        ("wire.order.2", (0, 0, 1, 0), "G3", "Y3", "leave", "W8"),
    ],
)
def test_the_rulebooks_cases_are_tasks(name, held, was, face, right, rule):
    state, wrong = TASKS[name].state, "take" if right == "leave" else "leave"
    assert (state.flocks[0], state.table["A1"][:2]) == (held, (was, face))
    tries = [after(name, "place A1", f"answer {answer}") for answer in (wrong, right)]
    assert [(attempt.verdict, attempt.reply.rule) for attempt in tries] == [("wrong", rule), ("solved", rule)]


@pytest.mark.parametrize(
    ("name", "right"),
    [
        ("wire.backs.1", {"R3", "P2"}),
        ("wire.backs.2", {"G2", "G3", "R1", "Y1", "P1"}),
        ("wire.count.2", {"2"}),
        ("wire.count.3", {"tie"}),
        ("wire.turn.2", {"no"}),
        ("castle.front.1", {"none"}),
        ("castle.front.2", {"1"}),
        ("castle.skip.2", {"3"}),
        ("castle.one-card.1", {"no"}),
        ("castle.one-card.2", {"yes"}),
        ("castle.king.3", {"no"}),
    ],
)
def test_right_answers(name, right):
    assert {answer.value for answer in question(TASKS[name], WORDS).right} == right


def test_as_many_cards_fit_as_the_words_say():
    assert Counter(attempt.verdict for attempt in every_try(TASKS["wire.colours.2"]))["solved"] == 3


@pytest.mark.parametrize("name", [name for name, task in TASKS.items() if not task.ask])
def test_a_card_or_a_seat_that_is_not_there_makes_no_move(name):
    task = TASKS[name]
    for attempt in every_try(task):
        for press in product(("block", "target", "place"), ("0", "9", "G6", "x")):
            assert judge(task, attempt, press, WORDS).moves == attempt.moves


def test_a_longer_way_to_the_goal_is_as_good():
    assert after("castle.boom.1", "card boom", "block 2").verdict == "solved"
    assert after("castle.boom.1", "do roll", "card boom", "block 2").verdict == "solved"
    assert after("castle.boom.1", "do roll", "do end").verdict == "failed"
    assert way_to_goal(TASKS["castle.boom.1"], ()) == ("boom 2",)


def test_a_forbidden_move_gets_the_engines_reason_and_leaves_the_board_open():
    with pytest.raises(Refusal) as refused:
        step(TASKS["castle.guard.1"].state, "1: skip 2")
    attempt = after("castle.guard.1", "card skip", "target 2")
    assert (attempt.moves, attempt.verdict, attempt.reply.rule) == ((), "wrong", refused.value.rule)
    assert attempt.reply.text == "Bo is at the King Pig, where a Skip does nothing."


def test_a_screen_reader_is_told_what_the_tags_show():
    html = board(TASKS["wire.begin.3"], Attempt(), WORDS, live=True).html
    table = TASKS["wire.begin.3"].state.table
    told = re.findall(r'data-value="(\w\d)"[^>]* aria-description="On its back: (.*?)\.".*?class="peek">(\d)', html)
    backs = {place: table[place].down for place in TASKS["wire.begin.3"].setup["table"]}
    assert sorted(told) == sorted((place, WORDS(f"game.face.{back}"), back[1]) for place, back in backs.items())


def test_the_graph_thickens_the_lines_of_a_face_only_once_it_is_answered():
    def thick(*presses):
        (graph,) = board(TASKS["wire.backs.2"], after("wire.backs.2", *presses), WORDS, live=True).figures
        return {face for edge in graph.rows["edges"] if edge["width"] > 2 for face in (edge["a"], edge["b"])}

    assert thick() == thick("answer R2") == set()
    assert thick("answer G2") == {"G1", "G2", "G3", "R1", "Y1", "P1"}


def test_a_question_does_not_give_its_answer_away():
    asked = board(TASKS["wire.begin.1"], after("wire.begin.1", "place A1"), WORDS, live=True).html
    assert "one purple bird" in asked and "perched" not in asked
    assert "player winner" not in board(TASKS["wire.count.2"], Attempt(), WORDS, live=True).html


def test_a_reply_gives_the_reason_and_not_the_routine():
    assert after("castle.guard.1", "do end").reply.text == "Bo's way to the King Pig is still open."
    assert "does not count" in after("castle.one-card.2", "answer yes").reply.text


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_task_is_worded(game, lang):
    words, tasks = Words(lang), [task for task in TASKS.values() if task.game == game]
    assert all(task.say("text", words) and goal(task, Attempt(), words) for task in tasks)
