from dataclasses import replace

import pytest

from birdtable.core import Record
from birdtable.explorer.games.saved_game import SavedGame
from birdtable.explorer.games.session import Session
from birdtable.explorer.games.settings import Settings
from birdtable.explorer.ui.words import Words


def castle(*moves, hands, seats=("person", "person")):
    setup = {"castles": [["red"] * 6, ["blue"] * 6], "hands": hands}
    return Session(Record("castle", ("Ada", "Bo"), setup, moves=moves, extra={"seed": 1, "seats": list(seats)}))


def wire_game(moves):
    session = Session(Settings.first("wire", Words(), 5).deal())
    while session.cursor < moves:
        pending = session.pending()
        session.tick() if pending.automatic else session.choose(pending.choices[session.cursor])
    return session


@pytest.mark.parametrize("game", ["wire", "castle"])
def test_a_new_game_waits_for_seat_one(game):
    for seed in range(60):
        pending = Session(Settings.first(game, Words(), seed).deal()).pending()
        assert (pending.seat, pending.automatic, pending.cuts_in) == (1, False, False)


@pytest.mark.parametrize(
    ("moves", "held", "pauses"),
    [
        (["roll red blue"], ["reroll", "boom"], True),
        (["roll blue blue"], ["reroll", "boom"], False),  # cancelling another's miss would only help them
        (["roll red blue"], ["skip", "boom"], False),
        ([], ["skip", "boom"], True),
        ([], ["reroll", "boom"], False),
    ],
)
def test_it_pauses_only_for_a_card_that_would_do_something(moves, held, pauses):
    session = castle(*moves, hands=[["pig", "pig"], held], seats=("random", "person"))
    assert session.pending().cuts_in == pauses
    session.waive(2)
    assert session.pending().seat == 1


@pytest.mark.parametrize(
    ("roll", "hand", "automatic"),
    [
        ("red blue", "reroll", True),
        ("blue blue", "reroll", False),
        ("red blue", "boom", False),
        ("blue blue", "pig", True),
    ],
)
def test_a_turn_ends_by_itself_when_nothing_is_left_to_decide(roll, hand, automatic):
    session = castle(f"roll {roll}", hands=[[hand, "pig"], ["pig", "pig"]], seats=("person", "best"))
    assert session.pending().automatic == automatic


def test_undo_takes_back_my_move_and_the_answer_to_it():
    session = wire_game(4)
    assert session.undo() and session.record.moves == wire_game(2).record.moves
    assert session.undo() and not session.undo()


def test_undo_does_not_change_the_dice():
    session = castle(hands=[["pig", "pig"], ["pig", "pig"]])
    session.choose("roll")
    first = session.record.moves
    session.undo()
    session.choose("roll")
    assert session.record.moves == first


def test_trying_again_keeps_every_line_once():
    session = wire_game(6)
    first = session.record
    for index in [*range(10, 20), 10]:
        session.go_to(2)
        assert session.pending() is None
        session.cut(2)
        session.choose(session.pending().choices[index])
    assert len({line.moves for line in session.lines}) == len(session.lines) == 10
    session.switch_line(0)
    assert session.record == first and len(session.lines) == 10


def redo(session):
    assert session.can_redo
    session.revert()
    return True


def captioned(moves):
    session = wire_game(moves)
    session.record = replace(session.record, captions={number: f"Move {number}" for number in range(moves + 1)})
    return session


def test_undo_acts_on_the_move_on_screen_and_redo_puts_everything_back():
    session = captioned(12)
    whole = session.record
    session.go_to(6)
    assert session.undo() and session.record == whole.upto(4) and session.lines == [whole]
    assert session.undo() and session.record == whole.upto(2) and session.lines == [whole]
    session = Session.of_saved(session.as_saved())
    assert redo(session) and (session.record, session.cursor) == (whole.upto(4), 4)
    assert redo(session) and (session.record, session.cursor, session.lines) == (whole, 6, [])
    assert not session.can_redo


def test_another_move_after_undo_ends_redo_and_keeps_the_line():
    session = captioned(4)
    whole = session.record
    session.undo()
    session.choose(session.pending().choices[-1])
    assert not session.can_redo and session.lines == [whole]


def test_the_same_moves_after_undo_get_their_captions_back():
    session = captioned(4)
    whole = session.record
    session.undo()
    session.choose(whole.moves[2])
    session.tick()
    assert (session.record, session.lines) == (whole, [])


def test_redo_brings_back_a_caption_that_lies_past_the_last_move():
    session = wire_game(2)
    whole = session.record = replace(session.record, captions={9: "Later"})
    assert session.undo() and redo(session) and session.record == whole


def test_what_is_written_between_undo_and_redo_stays():
    session = captioned(4)
    session.undo()
    session.record = replace(session.record, title="Mine", captions={1: "New"})
    session.revert()
    assert (session.record.title, session.record.captions) == ("Mine", {1: "New", 3: "Move 3", 4: "Move 4"})


def test_an_undo_that_an_earlier_release_stored_can_be_redone():
    whole = wire_game(6).record
    session = Session.of_saved(SavedGame(whole.upto(2), lines=(whole,), notes={"undone": [[6, 5], [4, 4]]}))
    assert redo(session) and session.record == whole.upto(4)
    assert redo(session) and (session.record, session.cursor, session.lines) == (whole, 5, [])


@pytest.mark.parametrize("history", [7, [[]], [[1, 1, 0, [2], {}]], [[1, 1, 0, [], {"players": 3}]]])
def test_a_history_that_makes_no_sense_costs_only_the_redo(history):
    record = wire_game(2).record
    session = Session.of_saved(SavedGame(record, notes={"history": history}))
    assert session.record == record and not session.can_redo


def test_further_keys_that_make_no_sense_leave_people_to_play():
    record = replace(
        wire_game(0).record, extra={"seed": [], "seats": ["best", {"a": 1}], "flick_chance": "x", "mine": 1}
    )
    session = Session(record)
    assert session.settings.seats == ("best", "person") and session.record.extra["mine"] == 1
