"""Every page, live and static, for a screen reader, at 200% zoom, on a phone and on a system set to dark."""

import pytest

from birdtable.core import dumps
from birdtable.explorer import Words
from birdtable.explorer.games.samples import sample
from birdtable.explorer.ui.pages import PAGES
from tests.browser.access import check, check_what_is_new, findings
from tests.browser.driver import choose_file, settle

STATIC = (
    *("index", "live", "licences", "wire-learn", "referee", "games", "explore-bots"),
    *("walkthroughs-wire", "walkthroughs-castle-rules", "probability-1", "worksheet-1", "key-1", "deck"),
)
"""One of each kind. Their content is checked where it is live or exported."""
CHECKED_ELSEWHERE = ("/wire/play", "/memory", "/class", "/explore/wire", "/explore/castle", "/explore/bots")
"""The tests that load these notebooks anyway check them, and the lessons as they are taught. The last is in STATIC."""
LIVE = [route for route, page in PAGES.items() if page.title and route not in CHECKED_ELSEWHERE]


@pytest.fixture
def dark(visit):
    return lambda address: visit(address, color_scheme="dark")


def test_the_check_finds_a_fault_inside_a_board(dark):
    page = dark("/wire/learn")
    settle(page)
    page.locator(".stage").evaluate("stage => stage.append(document.createElement('button'))")
    assert [rule for rule, *_ in findings(page)] == ["button-name"]


def test_the_check_finds_one_pale_text_among_many_like_it(dark):
    page = dark("/probability")
    assert findings(page) == []
    page.locator(".tile b").last.evaluate("title => { title.style.color = '#ddd'; }")
    assert [rule for rule, *_ in findings(page)] == ["color-contrast"]


@pytest.mark.parametrize("route", LIVE)
def test_every_live_page(dark, route):
    check(dark(f"{route}?lang=ru"))


@pytest.mark.parametrize("game", ["wire", "castle"])
def test_a_finished_game_with_its_review_menus_and_settings(dark, game):
    page = dark(f"/{game}/play")
    choose_file(page, dumps(sample(game, Words())).encode())
    page.locator(".review").wait_for()
    page.get_by_text("Players, options and seed").click()
    page.get_by_role("button", name="Deal", exact=True).wait_for()
    page.locator(".exporting summary").click()
    check(page)


@pytest.mark.parametrize("name", STATIC)
def test_each_kind_of_static_page(dark, site, name):
    check(dark((site / "en" / f"{name}.html").as_uri()))


def test_a_like_screen_is_checked_again_once_it_has_a_new_kind_of_element(dark):
    page = dark("/probability/1?stage=predict")
    settle(page)
    check_what_is_new(page.locator(".lesson"))
    page.locator(".talk").evaluate("talk => talk.append(new Image(9, 9))")
    with pytest.raises(AssertionError):
        check_what_is_new(page.locator(".lesson"))
