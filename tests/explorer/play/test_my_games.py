"""The page My games."""

import json
import re
from dataclasses import replace
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest

from birdtable.core import deal, loads
from birdtable.explorer.games.library import Library
from birdtable.explorer.games.saved_game import SavedGame
from birdtable.explorer.play.my_games import PAGE_SIZE, MyGames
from birdtable.explorer.ui.host import Host
from birdtable.explorer.ui.stored import Stored
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.playing import given, kept, opened
from tests.support import ROOT, random_game

BEGUN = deal("wire", ["Ada", "<Eve>"], seed=7).then("flip A1")


def page(stored, lang="en"):
    return given(MyGames(Words(lang), {}.get), stored)


def holding(*games):
    library = Library(Stored())
    keys = [library.keep(game).key for game in games]
    return keys, dict(library.stored)


def links(screen):
    """The address of each game's first button."""
    return [urlsplit(unescape(href)) for href in re.findall(r'href="([^"]*game=[^"]*)"', screen.scene().html)]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_game_is_listed_and_its_link_opens_it(lang):
    released = json.loads((ROOT / "tests/formats/birdtable-play-1.json").read_text(encoding="utf-8"))
    stored = {f"{game}/{key}": text for game, texts in released.items() for key, text in texts.items()}
    stored |= holding(*(SavedGame(record) for record in (BEGUN, random_game("castle", 2), random_game("wire", 2))))[1]
    screen, library = page(stored, lang), Library(Stored(stored))
    assert "<Eve>" not in screen.scene().html and kept(screen) == {} and len(links(screen)) == 5
    for link, listing in zip(links(screen), library.listed(), strict=True):
        resumed = opened(link.path.split("/")[1], "", stored, game=dict(parse_qsl(link.query))["game"])
        assert resumed.session.record.moves == library.load(listing.key).record.moves


def test_a_game_of_a_real_table_resumes_there():
    assert links(page(holding(SavedGame(BEGUN, "table"))[1]))[0].path == "/wire/table"


def through_the_host(texts):
    """The page's markup and the storage after it, in a browser that sends only the kinds of value that are wanted."""
    host, message = Host(MyGames(Words(), {}.get)), {"act": "open"}
    while True:
        reply = host.receive(message)
        texts = {key: text for key, text in (texts | reply["store"]).items() if text is not None}
        if "html" in reply:
            return reply["html"], texts
        kinds = tuple(want if isinstance(want, str) else want["kind"] for want in reply["wants"])
        sent = {key: text for key, text in texts.items() if key.startswith(kinds)}
        message = {"act": "stored", "texts": sent, "unsent": [0] * len(kinds)}


@pytest.mark.parametrize(
    ("faces", "standing", "is_over"),
    [(["R1", "G2", "R2"], "Bo to play", False), (["R1", *["G3"] * 9], "Čeněk won", True)],
)
def test_a_score_that_the_release_stored_is_listed_with_no_visit_to_the_table(faces, standing, is_over):
    score = json.loads((ROOT / "tests/formats/table-1.json").read_bytes())["wire/score-gbfa1a726"] | {"faces": faces}
    html, texts = through_the_host({"wire/score-gbfa1a726": json.dumps(score), "wire/score-bad": "{"})
    assert standing in html and 'href="/wire/table?lang=en&amp;game=gbfa1a726"' in html
    assert texts.keys() == {"wire/game-gbfa1a726", "wire/score-bad"}
    game = json.loads(texts["wire/game-gbfa1a726"])
    assert (game["changed"], game["over"], game["notes"]["waiting"]) == (score["changed"], is_over, faces)


@pytest.mark.parametrize(("later_by", "games"), [(0, 1), (2000, 2)])
def test_a_score_that_comes_back_never_replaces_the_game_that_was_played_on(later_by, games):
    key = "wire/game-gbfa1a726"
    score = json.loads((ROOT / "tests/formats/table-1.json").read_bytes())["wire/score-gbfa1a726"]
    game = json.loads(through_the_host({"wire/score-gbfa1a726": json.dumps(score)})[1][key])
    game["notes"]["waiting"].append("G1")
    played_on = json.dumps(game | {"changed": score["changed"] + 1000})
    come_back = json.dumps(score | {"changed": score["changed"] + later_by})
    _, texts = through_the_host({key: played_on, "wire/score-gbfa1a726": come_back})
    assert texts[key] == played_on and [key.partition("-")[0] for key in texts] == ["wire/game"] * games


def test_a_deleted_game_can_be_put_back():
    (key,), stored = holding(SavedGame(BEGUN))
    screen = page(stored)
    screen.act("delete", key)
    assert kept(screen, stored) == {} and "Put it back" in screen.scene().html
    given(screen)
    screen.act("restore", key)
    assert kept(screen) == stored


def test_renaming_refuses_two_of_one_name_and_then_reaches_every_line():
    (key,), stored = holding(SavedGame(BEGUN, lines=(BEGUN.then("flip B1"),)))
    screen = page(stored)
    for act, value in (("rename", key), ("title", "Final"), ("name-2", "ada"), ("save", "")):
        screen.act(act, value)
    assert "Two players are called ada" in screen.scene().html and kept(screen, stored) == stored
    screen.act("name-2", "Bo")
    screen.act("save", "")
    saved = Library(screen.browser).load(key)
    assert saved.record == replace(BEGUN, title="Final", players=("Ada", "Bo")) == saved.lines[0].upto(1)
    assert loads(screen.act("download", key).data) == saved.record


def test_text_that_cannot_be_read_can_be_downloaded():
    screen = page({"wire/unreadable-3": "{oh"})
    assert "cannot be read" in screen.scene().html
    assert screen.act("download", "wire/unreadable-3").data == b"{oh"
    assert [screen.act(act, "nonsense") for act in ("download", "delete", "restore", "rename", "save")] == [None] * 5


def test_a_long_list_comes_in_pages_that_a_deletion_does_not_shift():
    keys, stored = holding(*(SavedGame(BEGUN) for _ in range(PAGE_SIZE + 2)))
    screen = page(stored)
    first_page = links(screen)
    screen.act("delete", keys[-1])
    screen.act("more", "")
    screen.act("more", "")
    assert re.findall('data-key="(.*?)"', screen.scene().html) == [keys[1], keys[0]]
    screen.act("newer", "")
    screen.act("restore", keys[-1])
    assert links(screen) == first_page and len(first_page) == PAGE_SIZE


def test_a_game_that_went_on_from_the_cards_as_they_lay_is_reviewed_and_not_resumed():
    screen = page(holding(SavedGame(BEGUN, "table", notes={"continued": True}))[1])
    assert links(screen)[0].path == "/wire/play"
    assert "Went on as another game" in screen.scene().html and "Resume" not in screen.scene().html
