import json
import re
from dataclasses import replace
from html import unescape

import pytest

from birdtable.core import BadInput, Record, deal, loads, observe, odds, position
from birdtable.explorer import Words, puzzle, walkthrough
from birdtable.explorer.games.samples import sample
from tests.practice import judge_by
from tests.support import cases, random_game

pytestmark = pytest.mark.usefixtures("no_charts")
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


@pytest.mark.parametrize("moves", [4, 14])
def test_where_no_flip_is_clearly_best_the_question_is_which_is_likeliest_to_fit(moves, monkeypatch):
    judge_by(monkeypatch, lambda view, choice: 0.51 if "A" in choice else 0.5)
    chances = odds(observe(position(WIRE.upto(moves))))["take"]
    best = max(chances.values())
    for html in (puzzle(WIRE.upto(moves)), walkthrough(WIRE, moves=str(moves + 1), ask=[moves + 1])):
        [answers] = replies(html)
        assert "likeliest to fit" in html and "best chance to win" not in html
        assert {place: is_right for place, (is_right, _) in answers.items()} == {
            place: best - chance < 0.01 for place, chance in chances.items()
        }
        for place, (_, reply) in answers.items():
            figure = re.search(r"(\d+)%|sure", reply)[1] or 100
            assert int(figure) == pytest.approx(100 * chances[place], abs=0.51)


def test_a_clearly_best_flip_is_right_even_if_another_is_likelier_to_fit(monkeypatch):
    judge_by(monkeypatch, lambda view, choice: {"flip B1": 0.7, "flip D1": 0.69}.get(choice, 0.5))
    for html in (puzzle(WIRE.upto(4)), walkthrough(WIRE, moves="5", ask=[5])):
        [answers] = replies(html)
        assert {place for place, (is_right, _) in answers.items() if is_right} == {"B1", "D1"}
        assert "best chance to win" in html
        assert "C2: ≈50% to win. The best is B1, with ≈70%." in answers["C2"][1]


def test_keeping_a_card_is_an_answer_and_a_hidden_hand_offers_only_the_card_played(monkeypatch):
    judge_by(monkeypatch, lambda view, choice: 0.6 if choice in ("roll", "end") else 0.5)
    [shown], [hidden] = (replies(walkthrough(CASTLE, moves="13", ask=[13], show=show)) for show in ("1", ""))
    [kept] = [choice for choice, (is_right, _) in shown.items() if is_right]
    assert (set(shown), set(hidden)) == ({kept, "plus 2", "pig 2"}, {kept, "pig 2"})
    assert replies(puzzle(CASTLE.upto(12))) == [shown]


@pytest.mark.parametrize("dropped", ["skip", "?"])
def test_the_drop_of_an_unknown_card_is_never_an_answer(monkeypatch, dropped):
    judge_by(monkeypatch, lambda view, choice: 0.9 if "?" in choice else 0.5)
    setup = {"castles": [["red"], ["red"]], "hands": [["skip", "?", "?"], []]}
    record = Record("castle", ("Ada", "Bo"), setup, moves=("roll blue blue", "end", f"drop {dropped}"))
    assert replies(walkthrough(record, show="1", moves="3", ask=[3])) == []
    assert set(replies(puzzle(record.upto(2)))[0]) == {"1", "2"}


def test_a_roll_and_a_flick_are_judged(monkeypatch):
    judge_by(monkeypatch, lambda view, choice: 0.5)
    [roll] = replies(walkthrough(CASTLE, moves="20", ask=[20]))
    assert [count for count, (is_right, _) in roll.items() if is_right] == ["16"]
    ahead = Record("castle", ("Ada", "Bo"), {"castles": [[], ["2x"] * 4]}, {"powers": "off"}, ("flick miss",))
    [flick] = replies(walkthrough(ahead, ask=[1]))
    assert {seat: is_right for seat, (is_right, _) in flick.items()} == {"1": True, "2": False}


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
    assert "<x>" not in html and "&lt;/script&gt;&lt;x&gt;" in html and len(html) < 120_000


def test_an_ending_is_no_puzzle():
    with pytest.raises(BadInput, match="A puzzle needs a position"):
        puzzle(WIRE)


@pytest.mark.parametrize("seed", range(4))
def test_any_castle_position_has_a_question_with_a_right_answer(seed):
    record = random_game("castle", seed)
    for moves in range(0, min(len(record.moves), 60), 7):
        [answers] = replies(puzzle(record.upto(moves), Words("cs")))
        assert len(answers) > 1 and any(is_right for is_right, _ in answers.values())


@pytest.mark.parametrize("case", cases("positions-replay")[::9])
def test_a_position_with_unknown_cards_is_told_and_asked(case):
    record = loads(json.dumps(case["record"]))
    html = walkthrough(record.upto(20), show="all", ask="all")
    assert all(f'id="move-{number}"' in html for number in range(len(record.upto(20).moves) + 1))
    assert "#art-?" not in html
    [answers] = replies(walkthrough(record.upto(0), show="all"))
    assert any(is_right for is_right, _ in answers.values())
