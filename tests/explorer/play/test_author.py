import re

import pytest

from birdtable.core import loads
from birdtable.explorer import Words, puzzle, walkthrough
from birdtable.explorer.ui.host import Host
from tests.playing import kept, opened

EN = Words()


def reopened(play, seed):
    return opened(play.game, seed, kept(play))


@pytest.mark.parametrize("game", ["wire", "castle"])
def test_a_title_and_captions_survive_a_reload_and_a_download(game):
    play = opened(game, "sample")
    for act, value in (("title", "Mine"), ("caption-2", "<b>Two</b>"), ("caption-0", ""), ("caption-99", "No")):
        play.act(act, value)
    again = reopened(play, "sample")
    record = loads(again.act("download", "").data)
    assert (record.title, record.captions[2]) == ("Mine", "<b>Two</b>")
    assert not {0, 99} & record.captions.keys()
    assert "Two&lt;" not in again.scene().html
    again.act("go", "2")
    assert "“&lt;b&gt;Two&lt;/b&gt;”" in again.scene().html
    assert reopened(play, "new").session.record.moves == ()


@pytest.mark.usefixtures("no_charts")
def test_the_export_follows_the_choices():
    play = opened("castle", "sample")
    for name, value in {"first": "3", "last": "9", "show": "2", "ask": "chosen", "asked": "6 7", "odds": ""}.items():
        play.act(f"export-{name}", value)
    wanted = walkthrough(play.session.record, moves="3-9", show=[2], ask=[6, 7], odds=False)
    assert play.act("export", "").data == wanted.encode()


def test_the_menu_and_then_the_coach_name_a_bad_choice():
    play = opened("wire", "sample")
    assert "notice" not in play.author.menu(play.session)
    play.act("export-last", "99")
    assert "the last move is 35" in play.author.menu(play.session)
    assert play.act("export", "") is None
    assert "the last move is 35" in play.scene().say


def test_a_caption_too_long_to_open_again_is_refused():
    play = opened("wire", "sample")
    play.act("caption-1", "я" * 600_000)
    assert 1 not in play.session.record.captions
    assert "over 1 MB" in play.scene().say


def test_choices_do_not_carry_over_to_a_new_game():
    play = opened("wire", "sample")
    play.act("export-show", "all")
    play.act("export-last", "3")
    play.act("again", "")
    assert 'value="all" selected' not in play.scene().html
    assert play.act("export", "").data == walkthrough(play.session.record).encode()


def test_the_caption_box_shows_only_to_someone_who_exports():
    play = opened("wire", "3")
    assert "captioning" not in play.scene().html
    play.act("export-open", "")
    assert "captioning" in play.scene().html
    play.act("again", "")
    assert "captioning" not in play.scene().html
    assert "captioning" in opened("wire", "sample").scene().html


def test_the_menu_names_captions_outside_the_range():
    play = opened("castle", "sample")
    play.act("export-last", "30")
    assert "They are at: 33, 38." in play.scene().html


def test_the_position_on_show_exports_as_a_puzzle():
    play = opened("castle", "sample")
    play.act("go", "12")
    play.act("export-show", "1")
    assert play.act("export-puzzle", "").data == puzzle(play.session.record.upto(12)).encode()


def test_a_long_export_shows_its_progress_and_keeps_the_choices_that_it_began_with(monkeypatch):
    monkeypatch.setattr("birdtable.explorer.play.author.STEPS_AT_ONCE", 6)
    monkeypatch.setattr("birdtable.explorer.games.story.CHAPTER", 8)  # so that a chart is drawn in a later part
    play = opened("castle", "sample")
    play.act("export-odds", "")
    file, bars = play.act("export", ""), []
    play.act("export-last", "4")
    while file is None and len(bars) < 20:
        bars += re.findall(r'<progress[^>]* value="(\d+)"', play.scene().html) or [None]
        file = play.act("export-more", "")
    assert bars[:3] == ["0", "6", "12"] and play.act("export-more", "") is None
    assert file.data == walkthrough(play.session.record, odds=False).encode()
    assert play.act("export", "").data == walkthrough(play.session.record, moves="-4", odds=False).encode()


def test_half_a_character_from_a_browser_is_replaced():
    play = opened("wire", "sample")
    Host(play).receive({"act": "title", "value": "Mine \ud83d", "revision": 0, "isMove": False})
    assert loads(play.act("download", "").data).title == "Mine ?"
