"""Every page, live and static, for a screen reader, at 200% zoom, on a phone and on a system set to dark."""

import pytest

from birdtable.core import dumps
from birdtable.explorer import Words
from birdtable.explorer.games.samples import sample
from birdtable.explorer.ui.pages import PAGES
from tests.browser.access import check, check_what_is_new, findings
from tests.browser.driver import choose_file, press, settle

STATIC = (
    *("index", "live", "licences", "wire-learn", "referee", "games", "explore-bots"),
    *("walkthroughs-wire", "walkthroughs-castle-rules", "probability-1", "worksheet-1", "key-1", "deck"),
)
"""One of each kind. Their content is checked where it is live or exported."""
WITH_MARIMO = ("/wire/play", "/memory", "/class", "/explore/wire", "/explore/castle")
"""These are checked by the tests that load their notebooks anyway, and the lessons as they are taught."""


@pytest.fixture
def dark(visit):
    return lambda address: visit(address, color_scheme="dark")


def test_the_check_finds_a_fault_inside_a_board(dark):
    page = dark("/wire/learn")
    settle(page)
    page.locator(".stage").evaluate("stage => stage.append(document.createElement('button'))")
    assert [rule for rule, *_ in findings(page)] == ["button-name"]


@pytest.mark.parametrize("route", [route for route, page in PAGES.items() if page.title and route not in WITH_MARIMO])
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


def test_the_pages_of_a_live_class(dark, live):
    code = live.store.begin().code
    teacher, phone = dark(live.link), dark(f"{live.url}/join")
    check(phone)
    phone.goto(f"{live.url}/join/{code}")
    phone.click("[value=virtual]")
    phone.click("[data-do=roll][value='20']")
    choose_file(teacher, b"Name,Die 1,Die 2,Count\nAda,1,2,3\nTotal,,,3")
    teacher.locator(".draft").wait_for()
    check(teacher)
    press(teacher, "[data-act=draft-add]")
    teacher.click(".reveal")
    phone.locator(".everyone").wait_for()
    for page in (teacher, phone):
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
