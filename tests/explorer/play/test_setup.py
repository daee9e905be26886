"""The form "Players, options and seed"."""

import re
from dataclasses import replace

import pytest

from birdtable.core import dumps
from birdtable.explorer.ui.words import LANGUAGES
from tests.playing import fill_in, opened, reloaded, upload
from tests.support import random_game


def test_it_deals_what_was_typed_whatever_moved_meanwhile():
    screen = opened("wire")
    screen.act("place", "A1")
    fill_in(screen, name_1=" Zoe\u200c ", memory_2="9", who_4="random", placement="free", seed="12")
    screen.act("tick", "")
    screen.act("deal", "")
    settings = reloaded(screen).session.settings
    assert (settings.names, settings.seats) == (("Zoe\u200c", "Bo", "Di"), ("person", "memory-9", "random"))
    assert (settings.rules, settings.seed) == ({"placement": "free"}, 12)


def test_the_english_rules_touch_only_their_own_options():
    screen = opened("castle")
    fill_in(screen, boom="front", draw="never", english="on")
    screen.act("deal", "")
    assert screen.session.record.rules == {"knock": "two", "pig": "one", "boom": "front", "draw": "never"}
    fill_in(screen, flick="same-turn", flick_chance="1/2", english="")
    screen.act("deal", "")
    assert screen.session.record.rules == {"boom": "front", "draw": "never", "flick": "same-turn"}
    assert str(screen.session.settings.flick_chance) == "1/2"


def test_players_are_renamed_in_the_game_and_in_its_lines():
    screen = opened("wire")
    for act, value in (("place", "A1"), ("undo", ""), ("place", "B1"), ("setup", "")):
        screen.act(act, value)
    assert 'data-act="rename"' not in screen.scene().html
    fill_in(screen, name_2="Robot")
    assert 'data-act="rename"' in screen.scene().html
    screen.act("rename", "")
    session = reloaded(screen).session
    assert [(line.players, line.moves) for line in (session.record, *session.lines)] == [
        (("Ada", "Robot"), ("flip B1",)),
        (("Ada", "Robot"), ("flip A1",)),
    ]


@pytest.mark.parametrize("act", ["deal", "rename"])
def test_two_players_cannot_have_one_name(act):
    screen = opened("wire")
    before = screen.session.record
    fill_in(screen, name_2=" ADA ")
    screen.act(act, "")
    assert screen.session.record == before and "Two players are called ADA" in screen.form.html()


def test_a_blank_new_name_is_refused_and_not_made_up():
    screen = opened("wire")
    fill_in(screen, name_1="Mum", name_2=" ")
    screen.act("rename", "")
    assert screen.session.record.players == ("Ada", "Bo") and "Seat 2 needs a name." in screen.form.html()


def test_namesakes_in_a_file_are_told_apart():
    screen = opened("wire")
    record = random_game("wire", 1)
    upload(screen, dumps(replace(record, players=("Ada",) * len(record.players))).encode())
    assert "Ada (2)" in screen.scene().html and screen.session.record.players[1] == "Ada"


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    "typed",
    [
        {"name_2": " "},
        {"knock": "three"},
        {"deck_red": "1,5"},
        {"deck_2x": "-1"},
        {f"deck_{card}": "0" for card in ("boom", "pig", "plus", "skip", "reroll")},
        {"flick_chance": ""},
        {"seed": "x"},
    ],
)
def test_a_problem_is_told_in_the_form_in_plain_words(typed, lang):
    screen = opened("castle", lang=lang)
    before = screen.session.record
    fill_in(screen, **typed)
    screen.act("deal", "")
    problem = screen.form.problem
    assert problem and screen.session.record == before and 'class="notice"' in screen.form.html()
    assert not re.search(r'\w\.\w|null|None|--|""', problem)
