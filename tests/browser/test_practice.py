"""The practice page, and what the home page shows of it and of the other pages."""

import json
import re

import pytest
from playwright.sync_api import expect

from birdtable.apps.pages import NOTEBOOKS
from birdtable.explorer.games.saved_game import SavedGame
from birdtable.explorer.learn import progress
from birdtable.explorer.learn.steps import steps
from tests.browser.access import findings
from tests.browser.driver import PHONE, PROJECTOR, press, settle, store_texts
from tests.browser.scripts import BLOCK_STORAGE
from tests.practice import BLUNDER, FORGETFUL, Visitor

CHOICE = "[data-act=answer]:not([aria-disabled])"


def test_each_kind_is_answered_by_keyboard_and_fits_a_projector(visit):
    page = visit("/practice?lang=ru")
    settle(page)
    page.locator(CHOICE).first.focus()
    for kind in ("flip", "power", "ruling", "sure", "order", "best"):
        expect(page).to_have_url(re.compile(f"puzzle={kind}-1"))
        page.keyboard.press("Enter")
        expect(page.locator("[data-next]")).to_be_focused()
        settle(page)
        box = page.locator(".practice").bounding_box()
        assert box["y"] + box["height"] <= PROJECTOR["height"] and findings(page) == []
        page.keyboard.press("Enter")
        expect(page.locator(".verdict")).to_have_count(0)
        settle(page)
    question = page.locator(".asked").inner_text()
    page.reload()
    expect(page.locator(".stage[data-revision] .asked")).to_have_text(question)


def test_on_a_phone_the_verdict_comes_into_view_and_a_double_tap_skips_nothing(visit):
    page = visit("/practice?puzzle=sure-1-4", viewport=PHONE)
    settle(page)
    page.locator(CHOICE).first.dblclick()
    expect(page.locator(".verdict")).to_be_in_viewport(ratio=1)
    page.locator("[data-next]").dblclick()
    expect(page).to_have_url(re.compile("puzzle=order-1-5"))
    settle(page)
    expect(page.locator(".asked")).to_be_in_viewport(ratio=1)
    expect(page.locator(".results i")).to_have_count(1)


def test_the_home_page_shows_courses_a_game_to_resume_and_puzzles_due(visit):
    page, visitor = visit("/"), Visitor(BLUNDER, BLUNDER)
    expect(page.locator(".yours")).to_be_hidden()
    unfinished = visitor.keep(SavedGame(FORGETFUL.upto(4)))
    store_texts(page, "birdtable/play/", visitor.stored)
    done = frozenset(f"done/{id}" for id in list(steps("wire"))[:3])
    store_texts(page, "birdtable/learn/wire/", {"progress": progress.FORMAT.write({"marks": sorted(done)})})
    page.reload()
    expect(page.locator(".progress:visible")).to_have_text(f"Course: 3 of {len(steps('wire')) + 1}")
    resume = page.get_by_role("link", name="Go on with your game")
    expect(resume).to_have_attribute("href", re.compile(rf"/wire/play\?lang=en&game={unfinished.id}$"))
    assert findings(page) == []
    page.get_by_role("link", name="Finished games to go over: 2").click()
    press(page, CHOICE)
    page.get_by_role("link", name="Birdtable").click()
    expect(page.locator(".yours a:visible")).to_contain_text(["Move 4", "Puzzles due: 1", "this browser: 3"])


@pytest.mark.parametrize("text", ["{", "null", json.dumps({"marks": 3, "route": "/wire/play", "query": None})])
def test_the_home_page_ignores_what_it_cannot_read(visit, text):
    page = visit("/")
    store_texts(page, "birdtable/play/", {"wire/index": text})
    store_texts(page, "birdtable/learn/wire/", {"progress": text})
    page.reload()
    expect(page.locator(".yours:visible, .progress:visible")).to_have_count(0)


def test_the_home_page_needs_no_storage(visit):
    page = visit("/", script=BLOCK_STORAGE)
    expect(page.locator(".yours")).to_be_hidden()
    expect(page.get_by_role("link", name="Learn it in ten minutes")).to_have_count(2)


@pytest.mark.parametrize("lang", ["en", "cs", "ru"])
def test_the_header_fits_and_its_menu_leads_to_every_page(visit, lang):
    page = visit(f"/?lang={lang}", viewport={"width": 1251, "height": 720})
    expect(page.locator(".top .wide")).to_be_visible()
    assert page.locator(".top").evaluate("bar => bar.scrollWidth - bar.clientWidth") == 0
    links = page.locator(".all-pages a").evaluate_all("links => links.map((link) => link.pathname)")
    assert {route for route in NOTEBOOKS if not route[-1].isdigit()} <= set(links)
    page.locator(".all-pages summary").click()
    page.mouse.click(100, 600)
    expect(page.locator(".all-pages nav")).to_be_hidden()
