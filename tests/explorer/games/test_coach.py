import pytest

from birdtable.core import Record, Refusal, replay
from birdtable.core.wire.cards import DECK
from birdtable.core.wire.rules import WISHES, wish
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.coach import on_move, on_refusal
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.support import random_game

NAMES = ("Ada", "Bo")


def wire(cards, *moves):
    """A game whose first row begins with these cards."""
    pairs = [set(card.split("/")) for card in cards]
    rest = ["/".join(pair) for pair in DECK if set(pair) not in pairs]
    return Record("wire", NAMES, {"table": [*cards, *rest]}, moves=tuple(f"flip {place}" for place in moves))


def castle(front, *moves, hands=(("boom", "reroll"), ("reroll", "skip")), **rules):
    castles = [[*front, *["white"] * (6 - len(front))], ["black"] * 6]
    return Record("castle", NAMES, {"castles": castles, "hands": hands}, rules, moves)


def said(record, you=1):
    return on_move(replay(record), len(record.moves), Words().at_table(record.players, you))


def test_it_speaks_from_the_cards_in_play():
    remark = said(wire(["R1/Y1", "P1/P2", "R3/Y3"], "A1", "B1", "C1"))
    assert remark.text == "Three yellow birds stay on the table: you have one yellow, so you need two first."
    assert (remark.rule, remark.case) == ("W8", "skip-number")


def test_it_speaks_of_everyone_else_by_name():
    remark = said(wire(["R1/Y1", "P1/P2", "R3/Y3"], "A1", "B1", "C1"), you=2)
    assert remark.text == "Three yellow birds stay on the table: Ada has one yellow, and so needs two first."


@pytest.mark.parametrize(
    ("record", "case"),
    [
        (wire(["R1/P1"], "A1"), "backs"),
        (wire(["Y3/Y2"], "A1"), "not-begun"),
        (wire(["Y1/Y2"], "A1"), "was-showing"),
        (wire(["Y1/Y2"], "A1", "A1"), "same-card"),
        (wire(["R1/Y1", "P3/P2", "Y3/Y1"], "A1", "B1", "C1"), "held-already"),
        (wire(["R1/Y1", "P3/P2", "G2/G1"], "A1", "B1", "C1"), "second-colour"),
        (wire(["Y3/Y2"], *["A1"] * 5), "eight-turns"),
        (wire(["Y3/Y2"], *["A1"] * 8), "tie"),
        (castle(["red", "blue"], "roll blue yellow"), "behind"),
        (castle(["red", "blue"], "roll blue red"), "both-match"),
        (castle(["red"], "roll yellow yellow"), "double-bird"),
        (castle(["2x"], "roll red blue"), "two-birds-2x"),
        (castle(["2x"], "roll red wild"), "wild-2x"),
        (castle(["red"], "roll wild wild"), "two-wilds"),
        (castle(["red"], "roll blue black", "end"), "when-draw"),
        (castle(["2x"], "boom 1"), "boom-2x"),
        (castle(["red"], "roll blue black", "1: reroll"), "reroll-own"),
        (castle(["red"], "roll red black", "2: reroll"), "reroll-hit"),
        (castle(["red"], "roll red black", "2: reroll", "roll blue black", "1: reroll"), "reroll-again"),
    ],
)
def test_an_edge_case_is_raised_as_it_happens(record, case):
    assert said(record).case == case


def test_only_its_owner_is_told_which_card_was_drawn():
    record = castle(["red"], "roll blue black", "end", "draw pig")
    assert "Pig" in said(record, you=1).text
    assert "Pig" not in said(record, you=2).text + said(record, you=None).text


@pytest.mark.parametrize("name", WISHES)
def test_what_is_never_a_move_has_its_question(name):
    remark = on_refusal(wish(name), Words().at_table(NAMES))
    assert rulebook.CASES[remark.case] == remark.rule


def test_a_refusal_names_the_player():
    refusal = Refusal("W1", "not-your-turn", seat=2)
    assert on_refusal(refusal, Words().at_table(NAMES)).text == "Not yet: Bo is to play."


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", ["wire", "castle"])
def test_every_move_has_a_whole_sentence_and_a_rule(game, lang):
    for seed in range(25):
        record = random_game(game, seed)
        moments, voice = replay(record), Words(lang).at_table(record.players, seed % 3 or None)
        for number in range(len(moments)):
            remark = on_move(moments, number, voice)
            assert remark.text[-1] in ".!" and "{" not in remark.text
            assert rulebook.game_of(remark.rule) == game and remark.case in (None, *rulebook.CASES)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_rule_has_its_words_and_its_source(lang):
    ids = [f"W{number}" for number in range(1, 16)] + [f"C{number}" for number in range(1, 20)]
    assert list(rulebook.STANDINGS) == ids
    assert all(all(rulebook.rule(id, Words(lang), {})) for id in ids)
    assert all(all(rulebook.case(id, Words(lang))) for id in rulebook.CASES)
