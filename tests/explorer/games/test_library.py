"""My games as plain data."""

import json
from dataclasses import replace

import pytest

from birdtable.core import BadInput, deal
from birdtable.explorer.games.library import Library, SavedGame
from tests.support import random_game

BEGUN = deal("wire", ["Ada", "Bo"], seed=7).then("flip A1")


def written(stored, *libraries):
    for library in libraries:
        stored = stored | library.changes
    return {key: text for key, text in stored.items() if text is not None}


def test_a_game_comes_back_whole():
    library = Library({})
    saved = library.keep(SavedGame(BEGUN, "table", cursor=0, lines=(BEGUN.then("flip B1"),), notes={"coach": False}))
    again = Library(written({}, library))
    assert again.find("wire", saved.id) == saved and saved.changed > 0
    assert [(each.route, each.seed) for each in again.listed()] == [("/wire/table", 7)]
    assert again.listed("castle") == again.listed(page="play") == [] and again.find("wire", "nonsense") is None


def test_no_game_leaves_however_many_come_and_one_seed_can_be_played_twice():
    library = Library({})
    ids = [library.keep(SavedGame(BEGUN)).id for _ in range(70)]
    assert [each.id for each in Library(written({}, library)).listed()] == ids[::-1]


def test_two_tabs_keep_each_others_games_and_others_keys_are_left_alone():
    stored = {"practice/streak": "3", "wire/puzzles": "{}", "chess/game-1": "{}"}
    one, other = Library(stored), Library(stored)
    ids = {one.keep(SavedGame(BEGUN)).id, other.keep(SavedGame(BEGUN)).id}
    after = written(stored, one, other)
    assert {each.id for each in Library(after).listed()} == ids and stored.items() <= after.items()


def test_looking_at_a_game_does_not_renew_its_date():
    library = Library({})
    first, second = library.keep(SavedGame(BEGUN)), library.keep(SavedGame(BEGUN))
    library = Library(written({}, library))
    assert library.keep(replace(first, cursor=0)).changed == first.changed
    assert library.keep(replace(first, record=BEGUN.then("flip B1"))).changed > second.changed


def test_a_deletion_is_written_before_anything_that_needs_room():
    library = Library({})
    _, second = (library.keep(SavedGame(BEGUN)) for _ in range(2))
    library.delete(second.key)
    assert next(iter(library.changes.items())) == (second.key, None)


def test_the_summary_names_the_latest_game_that_is_begun_and_not_over():
    library = Library({})
    begun = library.keep(SavedGame(BEGUN))
    library.keep(SavedGame(random_game("castle", 1)))
    library.keep(SavedGame(BEGUN.upto(0)))
    assert json.loads(library.changes["resume"]) == {
        "format": "birdtable-resume/1", "game": "wire", "route": "/wire/play", "query": {"game": begun.id},
        "players": ["Ada", "Bo"], "title": "", "moves": 1, "changed": begun.changed,
    }  # fmt: skip
    text = library.texts[begun.key]
    library.delete(begun.key)
    assert library.changes["resume"] is None and library.changes[begun.key] is None
    library.restore(begun.key, text)
    assert library.load(begun.key) == begun and library.changes["resume"]


@pytest.mark.parametrize(
    "text",
    ["", "{", "[]", '{"format": "birdtable-play/3"}', '{"format": "birdtable-play/1", "page": [], "changed": []}'],
)
def test_text_that_cannot_be_read_is_listed_and_never_written_over(text):
    library = Library({"wire/game-3": text, "wire/unreadable-4": text, "wire/index": text})
    library.keep(SavedGame(BEGUN))
    assert len(library.listed()) == 3 and not {"wire/game-3", "wire/unreadable-4"} & library.changes.keys()
    with pytest.raises(BadInput):
        library.find("wire", "3")
