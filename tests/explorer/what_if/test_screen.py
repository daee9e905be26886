"""The page "What if?" with no browser."""

import re
from html import unescape
from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest

from birdtable.explorer.ui.words import LANGUAGES, Words
from birdtable.explorer.what_if.plan import READY
from birdtable.explorer.what_if.screen import WhatIf
from tests.explorer.table.visitor import Visitor
from tests.playing import kept, opened, presses

GAMES = 600


def visit(lang="en", **address):
    return WhatIf(Words(lang), lambda name: address.get(name) or "")


def played_out(screen):
    while (scene := screen.scene()).wait is not None:
        screen.act("tick", "")
    return scene


def text(scene):
    return " ".join(unescape(re.sub("<[^>]*>", " ", scene.html)).split())


def play_page(screen, stored=None):
    address = urlsplit(unescape(re.search(r'href="(/\w+/play[^"]*)"', screen.scene().html)[1]))
    return opened(address.path.split("/")[1], stored=stored, **dict(parse_qsl(address.query)))


@pytest.mark.parametrize("name", READY)
def test_a_ready_question_is_asked_answered_and_kept_in_the_address(name):
    screen = visit()
    screen.act("ready", name)
    before = played_out(screen)
    (figure,) = before.figures
    assert {row["side"] for rows in figure.rows.values() for row in rows if "side" in row} == {"usual"}
    assert "Yours" not in {row[1] for row in figure.cells.rows}
    screen.act("guess", "down")
    first, last = screen.scene(), played_out(screen)
    assert "data-whole" not in first.html and "data-whole" in last.html
    assert [each.name for each in last.figures] == ["turns", "ending", "first", "skill"]
    assert played_out(visit(**last.address)).html == last.html
    for lang in LANGUAGES:
        assert "{" not in text(played_out(visit(lang, **last.address)))


@pytest.mark.parametrize(
    ("rules", "guess", "sentence", "verdict"),
    [
        ("stall.12", "up", "A game is longer", "The games agree."),
        ("stall.3", "up", "A game is shorter", "The games say otherwise."),
        ("score.cards", "up", "No difference that we can see", "These games show no difference."),
        ("score.cards", "same", "No difference that we can see", "The games agree."),
    ],
)
def test_the_sentence_and_the_verdict_follow_the_interval(rules, guess, sentence, verdict):
    scene = played_out(visit(game="wire", rules=rules, ask="turns", guess=guess))
    assert scene.figures[0].sentence.startswith(sentence)
    assert verdict in text(scene)


def test_a_new_question_needs_a_new_prediction_and_other_games_do_not():
    screen = visit(game="wire", rules="stall.12", guess="up")
    rows = played_out(screen).figures[0].rows
    screen.act("guess", "down")
    screen.act("again", "")
    assert (screen.guess, played_out(screen).address["seed"]) == ("up", str(screen.seed))
    assert screen.scene().figures[0].rows != rows
    screen.act("setup-flocks", "2")
    assert screen.scene().address["guess"] is None


def test_an_exact_answer_is_shown_as_one():
    scene = played_out(visit(game="castle", rules="powers.off", guess="none"))
    assert [row["text"] for row in scene.figures[3].rows["sides"]][1] == "50.00%, exact"


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ({"game": "wire", "rules": "stall.99"}, "from 2 to 60"),
        ({"game": "wire", "rules": "size.3"}, '"size"'),
        ({"game": "wire", "rules": "<b>"}, '"<b>"'),
        ({"game": "chess"}, '"chess"'),
        ({"bots": "careful,perfect"}, '"perfect"'),
        ({"bots": "careful"}, "2"),
        ({"rules": "die.5.red_die.6.red"}, "could never knock out"),
        ({"rules": "size.2_head.2"}, "at least one card"),
        ({"rules": "size.12", "bots": "random,random,random,random"}, "48"),
    ],
)
def test_impossible_rules_are_refused_with_the_cause_and_the_form(address, cause):
    scene = visit(**address).scene()
    assert cause in unescape(re.search(r'role="alert">([^<]*)</p>', scene.html)[1])
    assert 'data-act="players"' in scene.html
    assert (scene.wait, scene.address) == (None, {})


def test_any_presses_leave_a_page_that_its_address_brings_back():
    rng, screen = Random(1), visit()
    for _ in range(120):
        scene = screen.scene()
        fields = re.findall(r'<(?:select|input)[^>]* data-act="([\w-]+)"', scene.html)
        values = ["", "2", "3", "off", "wild", "random", "1/2", "x_y.z", "\ud800", "9" * 99]
        act, value = rng.choice(presses(scene) + [(field, rng.choice(values)) for field in fields])
        screen.act(act, value)
        if address := screen.scene().address:
            assert visit(**address).scene().address == address


def test_half_a_character_in_a_field_leaves_a_page_that_can_be_sent():
    screen = visit(game="wire")
    screen.act("setup-stall", "1\ud8002")
    assert b'data-act="setup-stall"' in screen.scene().html.encode()


def test_play_these_rules_opens_that_game():
    game = play_page(visit(rules="die.5.wild_size.9_knock.two_aim.1/2", bots="careful,random,random"))
    rules = game.session.state.rules
    assert (rules.die[4:], rules.knock, str(rules.flick_chance)) == (("wild", "wild"), "two", "1/2")
    assert [len(castle) for castle in game.session.state.castles] == [9, 9, 9]
    game.act("roll", "")
    address = {name: value for name, value in game.scene().address.items() if value}
    assert opened("castle", stored=kept(game), **address).session.record == game.session.record
    assert opened("castle", **address).session.record.setup == game.session.record.setup
    assert opened("castle", stored=kept(game), **address | {"rules": "size.2"}).session.state.rules.size == 2


def test_the_reader_gets_the_head_start():
    game = play_page(visit(rules="head.2_size.5_aim.1"))
    assert [len(castle) for castle in game.session.state.castles] == [3, 5]
    assert (game.session.settings.people, game.session.state.rules.flick_chance) == ([1], 1)


@pytest.mark.parametrize("name", READY)
def test_the_rules_go_on_to_a_real_table_unless_they_give_a_head_start(name):
    screen = visit()
    screen.act("ready", name)
    found = re.search(r'href="/(\w+)/table\?([^"]*)"', screen.scene().html)
    assert bool(found) == ("head" not in screen.scene().address["rules"])
    if found:
        layout = Visitor(found[1], **dict(parse_qsl(unescape(found[2])))).screen.layout
        record = play_page(screen).session.record
        assert (layout.rules, layout.players) == (dict(record.rules), len(record.players))
