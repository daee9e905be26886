"""What a page shows before marimo has loaded, under a proxy's path, and in marimo's own export."""

import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from birdtable.apps.marimo_internals.page import FRONT_END
from birdtable.apps.pages import NOTEBOOKS
from tests.browser.access import check
from tests.browser.driver import PHONE, settle

OPEN_SHADOWS = """{ const attach = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function () { return attach.call(this, { mode: "open" }); }; }"""
HOLD_MARIMO = """{ const append = Element.prototype.append;
  Element.prototype.append = function (...nodes) {
    if (nodes[0]?.src?.includes("/assets/index-")) window.startMarimoAtLast = () => append.apply(this, nodes);
    else append.apply(this, nodes);
  }; }"""
NAMES = "cards => cards.map((card) => card.ariaLabel)"
CARDS = {"x": 16, "y": 48, "width": 860, "height": 560}


@pytest.fixture
def opening(visit):
    """`with opening(address) as page` holds marimo back, and afterwards waits until it has taken over."""
    page = visit(script=OPEN_SHADOWS + HOLD_MARIMO, color_scheme="dark")

    @contextmanager
    def held_back(address, takes_over=True):
        page.goto(address, wait_until="commit")
        page.wait_for_function("'startMarimoAtLast' in window")
        yield page
        if takes_over:
            page.evaluate("startMarimoAtLast()")
            expect(page.locator("#birdtable-opening")).to_have_count(0)
            settle(page)

    return held_back


def test_a_game_shows_with_its_charts_before_marimo_takes_a_press_and_shows_again_on_return(opening):
    with opening("/wire/play/") as page:
        expect(page.locator(".figure-graph .plot svg")).to_be_visible()
        cards = page.locator("button.place").evaluate_all(NAMES)
        picture = page.screenshot(clip=CARDS)
    assert page.screenshot(clip=CARDS) == picture and page.locator("button.place").evaluate_all(NAMES) == cards
    check(page)

    with opening("/castle/play/?seed=3"):
        page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.locator("input[type=range][data-act=go]")).not_to_have_attribute("max", "0")

    with opening("/castle/play/", takes_over=False):
        expect(page.locator("input[type=range][data-act=go]")).not_to_have_attribute("max", "0")


def test_on_a_phone_nothing_lies_over_the_class_while_it_loads(opening):
    with opening("/class/") as page:
        page.set_viewport_size(PHONE)
        expect(page.get_by_role("button", name="Reveal")).to_be_visible()
        assert page.locator("#opening-wait").bounding_box()["height"] < 5
    check(page)


def test_an_exploration_can_be_read_while_it_loads_and_keeps_the_readers_place(opening):
    with opening("/explore/castle/") as page:
        frame = page.frame_locator("#birdtable-opening iframe")
        expect(frame.locator("svg.marks:visible").first).to_be_visible()
        heading = frame.locator("h2").nth(2)
        heading.evaluate("heading => heading.scrollIntoView({ block: 'center' })")
        text, top = heading.text_content(), heading.bounding_box()["y"]
    live = page.get_by_role("heading", name=text).element_handle()
    page.wait_for_function("([live, top]) => Math.abs(live.getBoundingClientRect().top - top) < 200", arg=[live, top])
    check(page)


def test_a_browser_too_old_for_marimo_is_told_so(visit):
    page = visit("/wire/play/", script=f"delete CSS.registerProperty; {HOLD_MARIMO}")
    expect(page.locator("#opening-too-old:visible")).to_contain_text("Safari 16.4")


def test_marimos_own_export_shows_the_first_scene_and_says_what_it_needs(visit, problems, tmp_path):
    exported = tmp_path / "play.html"
    command = [sys.executable, "-m", "marimo", "export", "html", NOTEBOOKS["/wire/play"], "-o", exported]
    subprocess.run(command, check=True, cwd=tmp_path, capture_output=True)
    page = visit()
    # The export asks another host for marimo's front end. Here it gets the installed copy, and nothing else goes out.
    page.route("https://**", lambda route: route.abort())
    page.route("https://**/dist/**", lambda route: route.fulfill(path=FRONT_END / route.request.url.split("/dist/")[1]))
    page.goto(exported.as_uri())
    expect(page.locator(".stage.still .place:disabled")).to_have_count(30)
    expect(page.locator(".figure-graph .plot svg")).to_be_visible()
    expect(page.locator("[data-trouble]:visible")).to_contain_text(["need the live app"])
    problems.clear()


def test_marimo_does_not_hide_the_board_that_replaces_the_still_one(visit):
    page = visit("about:blank", color_scheme="dark")
    page.add_init_script("""window.marked = new Set();
      new MutationObserver(() => document.querySelectorAll("#App .invisible").forEach((each) => marked.add(each)))
        .observe(document, { subtree: true, childList: true, attributes: true });""")
    page.goto("/memory/?lang=ru")
    settle(page)
    check(page)
    # marimo's mark lasts only a moment, so it is put back.
    page.evaluate("[...marked].find((each) => each.querySelector('marimo-anywidget')).classList.add('invisible')")
    assert page.locator("#root .stage").first.is_visible()
