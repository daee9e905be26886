import json
import re
from dataclasses import replace
from html import unescape

import pytest

from birdtable.core import BadInput, Record, deal, loads, observe, odds, position
from birdtable.explorer import Words, puzzle, walkthrough
from birdtable.explorer.games.samples import sample
from tests.support import cases, random_game

EN = Words()
WIRE, CASTLE = sample("wire", EN), sample("castle", EN)


def replies(html):
    """For each question, an answer → whether it is right, and its reply."""
    reply = r'class="verdict (right|wrong)" hidden="" data-values="(.*?)">(.*?)</div>'
    questions = [re.findall(reply, question) for question in html.split('class="verdicts"')[1:]]
    return [
        {value: (verdict == "right", unescape(text)) for verdict, values, text in found for value in values.split("|")}
        for found in questions
        if found
    ]


@pytest.mark.parametrize("moves", [0, 4, 14, 22])
def test_every_card_is_answered_with_its_chance_and_every_best_one_is_right(moves):
    chances = odds(observe(position(WIRE.upto(moves))))["take"]
    best = max(chances.values())
    for html in (puzzle(WIRE.upto(moves)), walkthrough(WIRE, moves=str(moves + 1), ask=[moves + 1])):
        [answers] = replies(html)
        assert {place: is_right for place, (is_right, _) in answers.items()} == {
            place: best - chance < 0.01 for place, chance in chances.items()
        }
        for place, (_, reply) in answers.items():
            figure = re.search(r"(\d+)%|sure", reply)[1] or 100
            assert int(figure) == pytest.approx(100 * chances[place], abs=0.51)


def test_a_power_card_is_judged_by_the_chance_to_win_after_it():
    [answers] = replies(puzzle(CASTLE.upto(12)))
    win = odds(observe(position(CASTLE.upto(12).then("pig 2"))))["players"][0]["win"]
    assert {choice: is_right for choice, (is_right, _) in answers.items()} == {"plus 2": False, "pig 2": True}
    assert f"{100 * win:.0f}%" in answers["pig 2"][1]


def test_a_roll_and_a_flick_are_judged():
    roll, flick = replies(walkthrough(CASTLE, ask=[20, 42]))
    assert [count for count, (is_right, _) in roll.items() if is_right] == ["16"]
    assert {seat: is_right for seat, (is_right, _) in flick.items()} == {"1": False, "2": True}


def test_a_puzzle_shows_only_the_hands_that_are_chosen():
    one, other = (
        Record("castle", ("Ada", "Bo"), {**CASTLE.setup, "hands": [["boom", "pig"], hand]})
        for hand in (["skip", "skip"], ["plus", "reroll"])
    )
    assert puzzle(one) == puzzle(other) != puzzle(other, show="all")
    assert 'class="power"' not in walkthrough(one)


def test_a_hand_of_which_no_card_is_known_is_not_spread_out():
    def shown(hand):
        return 'class="shown"' in puzzle(Record("castle", ("Ada", "Bo"), {**CASTLE.setup, "hands": [hand, ["?"]]}))

    assert (shown(["?", "?"]), shown(["?", "boom"])) == (False, True)


def test_a_puzzle_keeps_its_title_and_caption_as_text():
    html = puzzle(replace(deal("wire", ["<x>", "B'o"], seed=1), title="<x>", captions={0: "</script><x>"}))
    assert "<x>" not in html and "&lt;/script&gt;&lt;x&gt;" in html and len(html) < 80_000


def test_an_ending_is_no_puzzle():
    with pytest.raises(BadInput, match="no-puzzle"):
        puzzle(WIRE)


@pytest.mark.parametrize("seed", range(4))
def test_any_castle_position_has_a_question_with_a_right_answer(seed):
    record = random_game("castle", seed)
    for moves in range(0, min(len(record.moves), 60), 7):
        [answers] = replies(puzzle(record.upto(moves), Words("cs")))
        assert len(answers) > 1 and any(is_right for is_right, _ in answers.values())


@pytest.mark.parametrize("case", cases("positions-replay")[::9])
def test_a_position_with_unknown_cards_is_told_and_asked(case, monkeypatch):
    monkeypatch.setattr("birdtable.explorer.walkthroughs.film.can_draw", lambda: False)  # which is quicker
    record = loads(json.dumps(case["record"]))
    html = walkthrough(record.upto(20), show="all", ask="all")
    assert all(f'id="move-{number}"' in html for number in range(len(record.upto(20).moves) + 1))
    assert "#art-?" not in html
    [answers] = replies(walkthrough(record.upto(0), show="all"))
    assert any(is_right for is_right, _ in answers.values())
