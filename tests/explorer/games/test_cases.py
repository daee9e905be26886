"""Each edge case, opened on its play page and played as its line says."""

import pytest
from markupsafe import escape

from birdtable.core import bot, dumps, loads, play, position
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.cases import example
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests import playing
from tests.playing import given, kept


def opened(case, stored=None):
    return playing.opened(rulebook.game_of(rulebook.CASES[case]), "", stored, case=case)


def presses(set_up):
    """What a person presses. A roll and a flick are pressed blind: the flick even with a perfect aim."""
    kind, at, *_ = [*(set_up.move or f"wish {set_up.wish}").removeprefix("1: ").split(), "1"]
    single = {"flip": ("place", at), "put": ("place", at), "wish": ("wish", at), "flick": ("flick", "0")}
    if kind in ("plus", "pig", "skip", "reroll", "boom"):
        return [("card", kind), ("block" if kind == "boom" else "target", at)]
    return [single.get(kind, (kind, ""))]


@pytest.mark.parametrize("case", rulebook.CASES)
def test_the_coach_raises_that_very_case(case):
    screen, set_up = opened(case), example(case, Words())
    first = screen.scene()
    assert escape(set_up.task(Words())) in first.html
    assert first.wait is None, "the game must wait for the reader"
    assert 'class="case"' not in first.html, "the answer must not come before the try"
    for act, value in presses(set_up):
        screen.act(act, value)
        if screen.coach.aside:
            break
    assert f'class="case" data-key="{case}"' in screen.scene().html


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_line_asks_its_question_and_says_what_to_press(lang):
    for case in rulebook.CASES:
        question, task = rulebook.case(case, Words(lang)).question, example(case, Words(lang)).task(Words(lang))
        assert task.startswith(f"{question} ")


def test_undo_sets_the_case_up_again():
    screen = opened("two-wilds")
    for act in ("roll", "undo"):
        screen.act(act, "")
    assert "set to show wild and wild" in screen.scene().html
    screen.act("roll", "")
    assert screen.session.record.moves == ("roll wild wild",)


def test_a_saved_game_is_neither_opened_nor_written_over():
    saved = playing.opened("wire", "0")
    saved.act("place", "A1")
    stored = kept(saved)
    screen = opened("skip-number", stored)
    screen.act("place", "C3")
    given(screen, stored)
    assert screen.session.record.moves == ("flip C3",)
    assert (kept(screen), screen.scene().address) == ({}, {"seed": None, "game": None})
    screen.act("again", "")
    assert screen.scene().address["case"] is None
    assert f"wire/game-{screen.session.id}" in kept(screen)


@pytest.mark.parametrize("case", ["", "nonsense", "two-wilds"])
def test_a_case_that_this_game_lacks_gives_an_ordinary_game(case):
    screen = playing.opened("wire", "3", case=case)
    assert (screen.session.example, screen.session.settings.seed) == (None, 3)


@pytest.mark.parametrize("case", rulebook.CASES)
def test_an_example_is_a_record_that_can_be_saved_and_played_to_its_end(case):
    record = loads(dumps(example(case, Words()).record))
    assert position(play(record, [bot(record.game, "random")] * len(record.players), seed=1)).end
