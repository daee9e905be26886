"""My games as plain data."""

from dataclasses import replace

import pytest

from birdtable.core import BadInput, deal
from birdtable.explorer.games.library import Library
from birdtable.explorer.games.saved_game import SavedGame
from birdtable.explorer.ui.stored import Stored

BEGUN = deal("wire", ["Ada", "Bo"], seed=7).then("flip A1")


def test_a_game_comes_back_whole():
    library = Library(Stored())
    saved = library.keep(SavedGame(BEGUN, "table", cursor=0, lines=(BEGUN.then("flip B1"),), notes={"coach": False}))
    again = Library(Stored(library.stored))
    assert again.find("wire", saved.id) == saved and saved.changed > 0
    assert [(each.route, each.seed) for each in again.listed()] == [("/wire/table", 7)]
    assert again.listed("castle") == again.listed(page="play") == [] and again.find("wire", "nonsense") is None


def test_no_game_leaves_however_many_come_and_one_seed_can_be_played_twice():
    library = Library(Stored())
    ids = [library.keep(SavedGame(BEGUN)).id for _ in range(70)]
    assert [each.id for each in Library(Stored(library.stored)).listed()] == ids[::-1]


def test_two_tabs_keep_each_others_games_and_others_keys_are_left_alone():
    stored = {"practice/streak": "3", "wire/puzzles": "{}", "chess/game-1": "{}"}
    one, other = Library(Stored(stored)), Library(Stored(stored))
    ids = {one.keep(SavedGame(BEGUN)).id, other.keep(SavedGame(BEGUN)).id}
    after = Stored(stored | one.stored.take_changes() | other.stored.take_changes())
    assert {each.id for each in Library(after).listed()} == ids and stored.items() <= after.items()


def test_looking_at_a_game_does_not_renew_its_date():
    library = Library(Stored())
    first, second = library.keep(SavedGame(BEGUN)), library.keep(SavedGame(BEGUN))
    library = Library(Stored(library.stored))
    assert library.keep(replace(first, cursor=0)).changed == first.changed
    assert library.keep(replace(first, record=BEGUN.then("flip B1"))).changed > second.changed


def test_what_practice_keeps_about_a_game_goes_and_comes_back_with_it():
    library = Library(stored := Stored())
    saved = library.keep(SavedGame(BEGUN))
    stored[f"practice/{saved.key}"] = "{}"
    before, texts = dict(stored), library.delete(saved.key)
    assert not stored and texts == before


@pytest.mark.parametrize(
    "text",
    ["", "{", "[]", '{"format": "birdtable-play/3"}', '{"format": "birdtable-play/1", "page": [], "changed": []}'],
)
def test_text_that_cannot_be_read_is_listed_and_never_written_over(text):
    library = Library(Stored({"wire/game-3": text, "wire/unreadable-4": text, "wire/index": text}))
    library.keep(SavedGame(BEGUN))
    assert len(library.listed()) == 3 and len(library.stored.take_changes()) == 1
    with pytest.raises(BadInput):
        library.find("wire", "3")
