import json
import re
from dataclasses import replace

import pytest

from birdtable.core import loads
from birdtable.explorer import Words
from birdtable.explorer.games.library import Library
from birdtable.explorer.practice.mistakes import Mistakes
from tests.practice import EN, FORGETFUL, WRONG_BOOM, Visitor
from tests.support import cases, random_game


def test_the_kinds_take_turns_and_rise_with_right_answers():
    visitor, seen = Visitor(), []
    visitor.visit()
    for _ in range(21):
        seen.append(visitor.puzzle_id)
        assert visitor.answer(True).say.startswith("Right.")
        visitor.press("next")
    assert seen[:6] == ["flip-1-1", "power-1-2", "ruling-1-3", "sure-1-4", "order-1-5", "flip-1-6"]
    assert [id.split("-")[1] for id in seen[::5]] == ["1", "1", "2", "2", "3"]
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
    for kind in ("flip", "power", "sure", "order"):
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


def test_a_forgotten_card_is_replayed_and_then_asked_with_no_back_on_show():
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
    visitor = Visitor(WRONG_BOOM)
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


def test_losing_with_a_good_card_in_hand_is_a_mistake():
    moves = ("roll blue white", "end", "draw skip", "roll blue red", "end", "roll blue white", "end", "drop skip")
    visitor = Visitor(replace(WRONG_BOOM, moves=(*moves, "draw plus", "flick hit")))
    assert "move 6" in visitor.visit().html
    assert visitor.press("answer", "pig 2").say.startswith("Right.")


def test_only_a_persons_mistakes_in_a_finished_game_count():
    unfinished, by_bot = WRONG_BOOM.upto(3), replace(WRONG_BOOM, extra={"seats": ["random", "person"]})
    assert Visitor(unfinished, by_bot).visit(kind="mine").address["puzzle"] is None


def test_a_mistake_outlasts_a_caption_and_a_second_try_but_not_its_game():
    visitor = Visitor(WRONG_BOOM)
    [saved] = visitor.games
    visitor.visit()
    visitor.answer(False)
    visitor.keep(replace(saved, record=WRONG_BOOM.upto(0), lines=(replace(WRONG_BOOM, title="Mine"),)))
    assert "Still to come back: 1" in visitor.visit(kind="mine").html
    visitor.days = 1
    assert "Mine, move 1" in visitor.visit().html
    Library(visitor.stored).delete(saved.key)
    visitor.screen.open(visitor.stored)  # another tab has deleted the game
    assert visitor.answer(True).say.startswith("Right.")
    assert visitor.visit(kind="mine").address["puzzle"] is None


def test_a_skipped_mistake_stays_due():
    visitor = Visitor(WRONG_BOOM)
    link = visitor.visit().address["puzzle"]
    assert visitor.press("next").address["puzzle"] == "flip-1-1"
    assert visitor.visit().address["puzzle"] == link


def test_practice_writes_only_keys_of_its_own():
    visitor = Visitor(FORGETFUL, WRONG_BOOM)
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
    visitor = Visitor(WRONG_BOOM)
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
        assert visitor.screen.puzzle.question.is_clear
        assert visitor.answer(True).say.startswith("Správně.")
        visitor.press("next")
    assert any(key.startswith("practice/") for key in visitor.stored)


def test_names_stay_text():
    visitor = Visitor(replace(WRONG_BOOM, players=("<x>", "a → <x>"), title="<x>"))
    assert "<x>" not in visitor.visit(EN).html + visitor.answer(False).html


def test_the_link_is_copied_and_no_button_but_the_card_is_called_skip():
    visitor = Visitor()
    html = visitor.visit(puzzle="power-1-4").html
    assert re.search(r'href="/practice[^"]*puzzle=power-1-4[^>]*data-copy="Copied"', html)
    assert "ui/copy" in visitor.screen.scripts
    assert re.findall(r'data-act="next"[^>]*>([^<]*)', html) == ["Another puzzle"]
