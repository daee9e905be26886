"""A notebook's function as the opponent on a play page."""

from html import unescape

import pytest

from birdtable.explorer.play.pages import PLAY
from birdtable.explorer.ui.words import Words
from tests.playing import given, kept


def against(game, function, stored=None):
    screen = PLAY[game](Words(), lambda name: "3" if name == "seed" else "")
    screen.play_against(function)
    return given(screen, stored)


def go_on(screen, moves):
    """The person always takes the last choice, which is to wait where that is one."""
    session = screen.session
    while len(session.record.moves) < moves and (pending := session.pending()):
        if pending.automatic:
            screen.act("tick", "")
        elif pending.cuts_in:
            session.waive(pending.seat)
        else:
            session.choose(pending.choices[-1])


def test_the_function_makes_its_seats_moves_and_takes_up_a_saved_game():
    def first_card(view, choices, rng):
        offered.append((view.seat, choices[0]))
        return choices[0]

    offered = []
    screen = against("wire", first_card)
    go_on(screen, 6)
    assert offered == [(2, move) for move in screen.session.record.moves[1::2]]
    assert "own bot" in screen.scene().html
    again = against("wire", first_card, kept(screen))
    go_on(again, 8)
    assert again.session.record.moves[:6] == screen.session.record.moves and len(offered) == 4


@pytest.mark.parametrize("game", PLAY)
@pytest.mark.parametrize(("function", "cause"), [(lambda *_: 1 / 0, "ZeroDivisionError"), (lambda *_: "<b>", '"<b>"')])
def test_a_failing_function_stops_the_game_and_is_told_which_move(game, function, cause):
    screen = against(game, function)
    go_on(screen, 40)
    scene, failure = screen.scene(), screen.session.failure
    assert (failure.move, failure.view.seat, scene.wait) == (len(screen.session.record.moves) + 1, 2, None)
    assert cause in unescape(scene.html) and f"Move {failure.move}" in scene.say
    mended = against(game, lambda view, choices, rng: choices[0], kept(screen))
    go_on(mended, failure.move)
    assert len(mended.session.record.moves) == failure.move
