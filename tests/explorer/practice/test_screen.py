import json
import re
from dataclasses import replace

import pytest

from birdtable.core import WAIT, Record, loads
from birdtable.explorer import Words
from birdtable.explorer.games.library import Library
from birdtable.explorer.games.wire.examples import complete_setup
from birdtable.explorer.practice.forgotten import Forgotten
from birdtable.explorer.practice.mistakes import Mistakes
from tests.practice import BLUNDER, EN, FORGETFUL, Visitor, judge_by
from tests.support import cases, random_game


def test_the_kinds_take_turns_and_rise_with_right_answers():
    visitor, seen = Visitor(), []
    visitor.visit()
    for _ in range(25):
        seen.append(visitor.puzzle_id)
        assert visitor.answer(True).say.startswith("Right.")
        visitor.press("next")
    assert seen[:6] == ["flip-1-1", "power-1-2", "ruling-1-3", "sure-1-4", "order-1-5", "best-1-6"]
    assert [id.split("-")[1] for id in seen[::6]] == ["1", "1", "2", "2", "3"]
    upcoming = visitor.puzzle_id
    assert visitor.visit().address["puzzle"] == upcoming


def test_a_wrong_answer_is_explained_and_counts_once():
    visitor = Visitor()
    for seed in (1, 2):
        visitor.visit(puzzle=f"power-1-{seed}")
        visitor.answer(True)
    visitor.visit(puzzle="power-2-9")
    said = visitor.answer(False).say
    assert said.startswith("Not quite.") and "%" in said
    assert visitor.answer(True).say == said
    for _ in range(2):
        visitor.visit(puzzle="power-2-9")
        visitor.answer(True)
    assert visitor.visit(kind="power").address["puzzle"] == "power-1-10"


def test_the_stars_chosen_hold_for_the_next_puzzles_of_that_kind():
    visitor = Visitor()
    visitor.visit(kind="ruling")
    visitor.press("level", "3")
    visitor.answer(False)
    assert [visitor.press("next").address["puzzle"] for _ in range(2)] == ["ruling-3-3", "ruling-3-4"]
    assert visitor.press("kind", "order").address["puzzle"] == "order-1-5"


def test_no_answer_is_on_the_page_before_one_is_given():
    for kind in ("flip", "power", "sure", "order", "best"):
        html = Visitor().visit(kind=kind).html
        assert not re.search(r'class="[^"]*\b(right|related)\b|\d%', html)


def test_two_presses_swap_two_cards():
    visitor = Visitor()
    visitor.visit(puzzle="order-2-1")
    first, *middle, last = visitor.screen.puzzle.castle
    for value in ("1", "0", "x", "99", str(len(middle) + 2)):
        visitor.press("swap", value)
    assert visitor.screen.puzzle.castle == (last, *middle, first)


@pytest.mark.parametrize("link", ["sure-4-1", "sure-1-", "<b>", "wire-g1-3-0", "flip-1-" + "9" * 5000])
def test_a_bad_link_says_so_and_gives_another_puzzle(link):
    scene = Visitor().visit(puzzle=link, seed="x", kind="y")
    assert "leads to no puzzle" in scene.html and scene.address["puzzle"] == "flip-1-1"


def test_a_forgotten_card_is_replayed_and_then_asked_with_no_back_on_show(monkeypatch):
    judge_by(monkeypatch, lambda view, choice: 0.9 if (view.turns, choice) == (22, "flip F5") else 0.5)
    visitor = Visitor(FORGETFUL)
    scene, said = visitor.visit(), []
    assert scene.wait is None and visitor.press("answer", "F5").say == scene.say
    scene = visitor.press("watch")
    while scene.wait and len(said) < 20:
        said.append(scene.say)
        scene = visitor.press("tick")
    assert "Bo turns F5 from three green birds to two green birds." in said
    assert "sure to fit" in scene.say and 'class="peek"' not in scene.html
    assert visitor.press("answer", "F5").say.startswith("Right. F5 is sure")


def test_a_mistake_comes_back_until_it_is_right_on_a_later_day():
    visitor = Visitor(BLUNDER)
    for day, is_right, outcome in ((0, True, "tomorrow"), (1, False, "tomorrow"), (3, True, "learned")):
        visitor.days = day
        assert "From your own game" in visitor.visit().html
        link = visitor.puzzle_id
        assert outcome in visitor.answer(is_right).say
        assert "From your own game" not in visitor.visit().html
        if not is_right:
            visitor.visit(puzzle=link)
            assert "tomorrow" in visitor.answer(True).say
    visitor.days = 30
    assert "Learned: 1" in visitor.visit(kind="mine").html


def test_of_two_sure_cards_the_one_that_was_replayed_is_explained():
    setup = {"table": {"A1": "R2/R1", "B1": "G2/G1", "C1": "Y2/Y3"}, "seen": ["A1", "B1"]}
    record = Record("wire", ("Ada", "Bo"), complete_setup(setup))
    for place in ("A1", "B1"):
        assert f"{place} is sure to fit" in Forgotten(record, place, EN).question.answer("C1").reply


def test_a_card_held_back_can_be_a_mistake_and_only_the_costliest_three_of_a_game_are_kept(monkeypatch):
    judge_by(monkeypatch, lambda view, choice: 0.5 if choice == WAIT else 0.6 + view.turns / 100)
    moves = ("roll white white", "end") * 5 + ("roll blue blue", "end", "roll white white", "end", "flick hit")
    visitor = Visitor(replace(BLUNDER, moves=moves))
    visitor.visit()
    assert [mistake.number for mistake in Mistakes(visitor.stored).all()] == [14, 12, 10]
    assert visitor.press("answer", "1: reroll").say.startswith("Right.")


@pytest.mark.parametrize("kind", ["mixed", "mine"])
def test_a_stored_mistake_that_is_none_any_more_goes_quietly(monkeypatch, kind):
    visitor = Visitor(BLUNDER)
    assert "From your own game" in visitor.visit().html
    judge_by(monkeypatch, lambda view, choice: 0.51 if choice == WAIT else 0.5)
    html = visitor.visit(kind=kind).html
    assert not re.search('From your own game|class="(notice|due)"', html) and Mistakes(visitor.stored).all() == []


def test_a_visit_searches_three_games_however_many_there_are_and_my_mistakes_goes_on_by_itself():
    by_bots = replace(BLUNDER, extra={"seats": ["random", "random"]})
    visitor = Visitor(BLUNDER, *[by_bots] * 10)
    assert visitor.visit().address["puzzle"] == "flip-1-1"
    assert sum(key.startswith("practice/") for key in visitor.stored) == 3
    scene, ticks = visitor.press("kind", "mine"), 0
    while scene.wait and ticks < 9:
        assert "Going over your games" in scene.html
        scene, ticks = visitor.press("tick"), ticks + 1
    assert ticks == 2 and "From your own game" in scene.html


def test_only_a_persons_mistakes_in_a_finished_game_count():
    unfinished, by_bot = BLUNDER.upto(3), replace(BLUNDER, extra={"seats": ["random", "person"]})
    assert Visitor(unfinished, by_bot).visit(kind="mine").address["puzzle"] is None


def test_a_mistake_outlasts_a_caption_and_a_second_try_but_not_its_game():
    visitor = Visitor(BLUNDER)
    [saved] = visitor.games
    visitor.visit()
    visitor.answer(False)
    visitor.keep(replace(saved, record=BLUNDER.upto(0), lines=(replace(BLUNDER, title="Mine"),)))
    assert "Still to come back: 1" in visitor.visit(kind="mine").html
    visitor.days = 1
    assert "Mine, move 2" in visitor.visit().html
    Library(visitor.stored).delete(saved.key)
    visitor.screen.open(visitor.stored)  # another tab has deleted the game
    assert visitor.answer(True).say.startswith("Right.")
    assert visitor.visit(kind="mine").address["puzzle"] is None


def test_a_skipped_mistake_stays_due():
    visitor = Visitor(BLUNDER)
    link = visitor.visit().address["puzzle"]
    assert visitor.press("next").address["puzzle"] == "flip-1-1"
    assert visitor.visit().address["puzzle"] == link


def test_practice_writes_only_keys_of_its_own():
    visitor = Visitor(FORGETFUL, BLUNDER)
    before = dict(visitor.stored)
    visitor.visit()
    for _ in range(4):
        visitor.answer(False)
        visitor.press("next")
    assert {key: text for key, text in visitor.stored.items() if not key.startswith("practice/")} == before


@pytest.mark.parametrize(
    "entry",
    [
        "{",
        "[]",
        {"points": {"flip": 99, "sure": "x", "order": []}, "answered": [None], "solved": 1},
        {"mistakes": {"x": {}, "1-0": 3, "99-0": {"last": "2020-01-01", "due": "2020-01-01"}}},
    ],
)
def test_garbled_storage_is_a_fresh_start(entry):
    visitor = Visitor(BLUNDER)
    for key, name in (("practice/progress", "practice"), (f"practice/{visitor.games[0].key}", "mistakes")):
        visitor.stored[key] = entry if isinstance(entry, str) else json.dumps({"format": f"birdtable-{name}/1"} | entry)
    visitor.stored["wire/game-7"] = "{"
    assert "From your own game" in visitor.visit().html
    assert visitor.press("next").address["puzzle"] == "flip-1-1"


POSITIONS = [loads(json.dumps(case["record"])) for case in cases("positions-replay") if case["answer"].get("end")]


@pytest.mark.parametrize(
    "record", [*(random_game(game, seed) for game in ("wire", "castle") for seed in (1, 2, 3)), *POSITIONS[::6]]
)
def test_every_mistake_of_any_game_has_a_right_and_a_wrong_answer(record):
    visitor = Visitor(record)
    visitor.visit(Words("cs"), kind="mine")
    for mistake in Mistakes(visitor.stored).all()[:6]:
        assert visitor.puzzle_id == mistake.id
        assert len(visitor.screen.puzzle.question.right) < len(visitor.screen.puzzle.question.answers)
        assert visitor.answer(True).say.startswith("Správně.")
        visitor.press("next")
    assert any(key.startswith("practice/") for key in visitor.stored)


def test_names_stay_text():
    visitor = Visitor(replace(BLUNDER, players=("<x>", "a → <x>"), title="<x>"))
    assert "<x>" not in visitor.visit(EN).html + visitor.answer(False).html


def test_the_link_is_copied_and_no_button_but_the_card_is_called_skip():
    visitor = Visitor()
    html = visitor.visit(puzzle="power-1-4").html
    assert re.search(r'href="/practice[^"]*puzzle=power-1-4[^>]*data-copy="Copied"', html)
    assert "ui/copy" in visitor.screen.scripts
    assert re.findall(r'data-act="next"[^>]*>([^<]*)', html) == ["Another puzzle"]
