"""No press on a play page destroys work."""

import json
from dataclasses import replace

import pytest

from birdtable.core import dumps
from birdtable.explorer.games.library import Library
from birdtable.explorer.games.samples import sample
from birdtable.explorer.play.pages import PLAY
from birdtable.explorer.ui.stored import Stored
from birdtable.explorer.ui.words import Words
from tests.playing import fill_in, given, kept, opened, reloaded, upload
from tests.support import ROOT, random_game


def records(stored):
    library = Library(Stored(stored))
    return [library.load(each.key).record for each in library.listed()]


def begun(seed="3", stored=None, place="A1"):
    screen = opened("wire", seed, stored)
    screen.act("place", place)
    return screen


def test_a_seed_resumes_its_own_game_and_no_seed_the_latest():
    stored = kept(begun("3"))
    stored = kept(begun("4", stored), stored)
    assert opened("wire", "3", stored).session.record.moves == ("flip A1",)
    assert opened("wire", "nonsense", stored).session.settings.seed == 4
    assert opened("castle", "3", stored).session.record.moves == ()


def test_looking_at_a_deal_stores_nothing_and_a_reload_gives_the_same():
    screen = opened("wire", "")
    assert kept(screen) == {} and reloaded(screen).session.record == screen.session.record


def test_the_same_seed_again_is_another_game_and_each_has_its_address():
    screen = opened("castle")
    upload(screen, dumps(replace(random_game("castle", 11), title="Mine", captions={1: "Oh"})).encode())
    finished, first_id, stored = screen.session.record, screen.session.id, kept(screen)
    fill_in(screen, seed="11")
    screen.act("deal", "")
    stored = kept(screen, stored)
    assert records(stored) == [screen.session.record, finished] and screen.session.record.moves == ()
    assert reloaded(screen, stored).session.id == screen.session.id
    assert reloaded(opened("castle", "", stored, game=first_id), stored).session.record == finished
    assert opened("castle", "12", stored, game=first_id).session.settings.seed == 12


def test_an_earlier_download_opens_beside_the_later_game_and_only_once():
    screen = begun()
    earlier = screen.act("download", "").data
    screen.act("tick", "")
    later, stored = screen.session.record, kept(screen)
    for _ in range(2):
        upload(screen, earlier)
        stored = kept(screen, stored)
        assert [record.moves for record in records(stored)] == [("flip A1",), later.moves]


def test_a_file_with_no_seed_is_kept_once_too():
    screen = opened("wire")
    for _ in range(2):
        upload(screen, dumps(replace(random_game("wire", 1), extra={})).encode())
        assert len(records(kept(screen))) == 1


def test_dealing_again_drops_only_a_shuffle_that_nobody_touched():
    screen = begun()
    for _ in range(4):
        screen.scene()
        screen.act("again", "")
    assert [len(record.moves) for record in records(kept(screen))] == [0, 1]


@pytest.mark.parametrize("game", PLAY)
def test_a_sample_can_be_reset_and_the_changed_copy_stays(game):
    screen = opened(game, "sample")
    assert 'data-act="reset"' not in screen.scene().html and screen.scene().address["seed"] == "sample"
    screen.act("title", "Mine")
    screen = opened(game, "sample", stored := kept(screen))
    assert screen.session.record.title == "Mine" and 'data-act="reset"' in screen.scene().html
    screen.act("reset", "")
    stored, title = kept(screen, stored), sample(game, Words()).title
    assert [record.title for record in records(stored)] == [title, "Mine"]
    assert opened(game, "sample", stored).session.record.title == title


def test_an_edge_case_is_kept_once_it_is_played_on():
    screen = opened("castle", "", case="two-wilds")
    screen.act("roll", "")
    assert kept(screen) == {}
    for _ in range(40):
        if screen.session.example:
            pending = screen.session.pending()
            screen.act("tick" if pending.automatic else "wait" if pending.cuts_in else pending.choices[0], "")
    assert reloaded(screen).session.record == screen.session.record and screen.scene().address["case"] is None


def test_two_tabs_on_two_games_keep_both_and_neither_is_disturbed():
    one, other = begun("3"), begun("4")
    stored = kept(other, kept(one))
    session = one.session
    given(one, stored)
    assert one.session is session and len(records(kept(one, stored))) == 2


def test_two_tabs_on_one_game_follow_each_other_and_a_clash_becomes_a_line():
    one, other = opened("wire"), begun()
    given(one, stored := kept(other))
    assert one.session.id == other.session.id
    for tab, place in ((one, "B1"), (other, "C1")):
        tab.act("undo", "")
        tab.act("place", place)
        stored = kept(tab, stored)
    one.keeper._kept = replace(one.keeper._kept, changed=0)  # both may have moved within one millisecond
    given(one, stored)
    assert [line.moves[0] for line in (one.session.record, *one.session.lines)] == ["flip C1", "flip A1", "flip B1"]


def test_moves_that_a_full_storage_refused_stay_and_are_stored_when_there_is_room():
    screen = begun()
    stale = kept(screen)
    screen.act("tick", "")
    screen.scene()
    given(screen, stale)
    assert len(screen.session.record.moves) == 2 and records(kept(screen, stale)) == [screen.session.record]


@pytest.mark.parametrize("text", ["", "{", "[]", '{"format": "birdtable-play/9"}', '{"format": "birdtable-play/1"}'])
def test_a_garbled_save_is_told_of_and_left_as_it_is(text):
    stored = {"wire/index": text, "wire/game-3": text}
    screen = opened("wire", "3", stored)
    assert "cannot be read" in screen.scene().say
    screen.act("place", "A1")
    assert stored.items() <= kept(screen, stored).items()
    assert reloaded(screen, stored).session.record.moves == ("flip A1",)


def test_a_link_to_a_game_of_another_browser_says_so():
    assert "not in this browser" in opened("wire", "", game="g1234").scene().say


@pytest.mark.parametrize("game", PLAY)
def test_the_released_format_opens_whole_and_goes_on_under_its_key(game):
    released = json.loads((ROOT / "tests/formats/birdtable-play-1.json").read_text(encoding="utf-8"))[game]
    stored = {f"{game}/{key}": text for key, text in released.items()}
    screen = opened(game, "", stored)
    assert len(screen.session.record.moves) == 3 and len(screen.session.lines) == 1
    assert screen.aids == json.loads(released["index"])["aids"] and kept(screen, stored) == stored
    screen.act("title", "Mine")
    assert [record.title for record in records(kept(screen, stored))] == ["Mine"]
