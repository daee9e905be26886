"""In a game with house rules, no page may tell or show the usual ones."""

import re
from html import unescape

import pytest

from birdtable.core import deal, dumps, play, replay
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.coach import coach
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.ui.words import LANGUAGES, Words
from birdtable.explorer.walkthroughs.article import Step, article_of, page
from tests.playing import fill_in, opened, upload

TWO_WILDS = ["red", "blue", "yellow", "black", "wild", "wild"]
HOUSE = {"wire": {"stall": 12, "flocks": 1}, "castle": {"size": 9, "die": TWO_WILDS, "knock": "two"}}
USUAL = re.compile(
    r"(?i)\beight\b|take\D+\d+ of 8\b|\b8 end|complete four|six structure|five birds|osmi tazích|восемь ходов"
)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("stall", [2, 4, 12])
def test_the_coach_counts_to_the_stall_in_force(stall, lang):
    rules, words = {"stall": stall}, Words(lang).at_table(["Ada", "Bo"])
    moments = replay(play(deal("wire", words.names, rules, seed=1), ["random"] * 2, seed=1))
    told = [unescape(coach(TAUGHT["wire"].on_move(moments, n, words), rules, words)) for n in range(1, len(moments))]
    assert moments[-1].state.end == "stall"
    assert not USUAL.search(" ".join(told))
    assert words("coach.wire.dry", n=stall - 1, most=stall) in told[-2]
    assert words("coach.wire.stall", n=stall) in told[-1]
    assert words("rules.standing.house") in told[-1]
    assert "rule=W14" not in told[-1]  # the referee tells the usual rule


@pytest.mark.parametrize("game", HOUSE)
def test_a_walkthrough_cites_the_rules_in_force(game):
    def cited(rules):
        record, step = deal(game, ["Ada", "Bo"], rules, seed=1), Step("1", "", "", rulebook.rules_of(game))
        return page(article_of(record, [step], Words(), ""), Words())

    assert USUAL.search(cited({}))
    assert not USUAL.search(cited(HOUSE[game]))


@pytest.mark.parametrize("game", HOUSE)
def test_the_play_page_and_its_review_follow_them(game):
    record = play(deal(game, ["Ada", "Bo"], HOUSE[game], seed=2), ["random"] * 2, seed=2)
    screen = opened(game)
    upload(screen, dumps(record).encode())
    for number in range(0, len(record.moves) + 1, 4):
        screen.session.go_to(number)
        scene = screen.scene()
        assert not USUAL.search(scene.html)
        for grid in (figure for figure in scene.figures if figure.name == "grid"):
            assert [face["name"] for face in grid.rows["faces"] if face["row"] == 0] == TWO_WILDS
    assert screen.session.record.rules == HOUSE[game]


def test_the_setup_form_deals_them_and_refuses_the_impossible():
    screen = opened("castle")
    fill_in(screen, size="12", die_5="red", die_6="red", knock="two")
    screen.act("deal", "")
    assert "could never knock out" in screen.scene().html
    fill_in(screen, die_6="wild")
    screen.act("deal", "")
    assert [len(castle) for castle in screen.session.state.castles] == [12, 12]
    assert screen.scene().address["rules"] == "knock.two_size.12_die.5.red"
