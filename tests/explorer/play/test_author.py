import pytest

from birdtable.core import loads
from birdtable.explorer import Words, walkthrough
from birdtable.explorer.play.castle import CastlePlay
from birdtable.explorer.play.wire import WirePlay

EN = Words()


def reopened(play, seed):
    again = type(play)(EN, seed)
    again.open({key: value for key, value in play.scene().store.items() if value})
    return again


@pytest.mark.parametrize("screen", [WirePlay, CastlePlay])
def test_a_title_and_captions_survive_a_reload_and_a_download(screen):
    play = screen(EN, "sample")
    for act, value in (("title", "Mine"), ("caption-2", "<b>Two</b> \ud83d"), ("caption-0", ""), ("caption-99", "No")):
        play.act(act, value)
    again = reopened(play, "sample")
    record = loads(again.act("download", "").data)
    assert (record.title, record.captions[2]) == ("Mine", "<b>Two</b> ?")
    assert not {0, 99} & record.captions.keys()
    assert "Two&lt;" not in again.scene().html
    again.act("go", "2")
    assert "“&lt;b&gt;Two&lt;/b&gt; ?”" in again.scene().html
    assert reopened(play, "new").session.record.moves == ()


def test_the_export_follows_the_choices():
    play = CastlePlay(EN, "sample")
    for name, value in {"first": "3", "last": "9", "show": "2", "ask": "chosen", "asked": "6 7", "odds": ""}.items():
        play.act(f"export-{name}", value)
    wanted = walkthrough(play.session.record, moves="3-9", show=[2], ask=[6, 7], odds=False)
    assert play.act("export", "").data == wanted.encode()


def test_the_menu_and_then_the_coach_name_a_bad_choice():
    play = WirePlay(EN, "sample")
    assert "notice" not in play.author.menu(play.session)
    play.act("export-last", "99")
    assert "the last move is 35" in play.author.menu(play.session)
    assert play.act("export", "") is None
    assert "the last move is 35" in play.scene().say


def test_a_caption_too_long_to_open_again_is_refused():
    play = WirePlay(EN, "sample")
    play.act("caption-1", "я" * 600_000)
    assert 1 not in play.session.record.captions
    assert "over 1 MB" in play.scene().say
