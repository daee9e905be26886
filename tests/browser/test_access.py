"""Every page, live and static, for a screen reader, at 200% zoom, on a phone and on a system set to dark."""

from contextlib import suppress

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Error as PlaywrightError

from birdtable.apps.kit.shipped import shipped_script
from birdtable.apps.pages import NOTEBOOKS
from birdtable.core import dumps
from birdtable.explorer import Words
from birdtable.explorer.games.samples import sample
from birdtable.explorer.lessons import NUMBERS
from birdtable.explorer.lessons import route as lesson_route
from tests.browser.driver import PHONE, PROJECTOR, choose_file, press, settle
from tests.classroom import ClassServer

ZOOMED = {side: pixels // 2 for side, pixels in PROJECTOR.items()}
STATIC = ("index", "live", "wire-learn", "castle-learn", "referee", "walkthroughs", "probability")
FINDINGS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html.slice(0, 200), node.failureSummary]))"""
SIDEWAYS = """() => Math.max(...[document.documentElement, ...document.querySelectorAll("#App, #App .output-area")]
  .map((part) => part.scrollWidth - part.clientWidth))"""
PAPER = """() => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.fillStyle = "#fff";
  for (const part of document.querySelectorAll("html, body, #App")) {
    pen.fillRect(0, 0, 1, 1);
    pen.fillStyle = getComputedStyle(part).backgroundColor;
  }
  pen.fillRect(0, 0, 1, 1);
  return Math.min(...pen.getImageData(0, 0, 1, 1).data);
}"""


@pytest.fixture
def dark(visit):
    return lambda address: visit(address, color_scheme="dark", reduced_motion="reduce")


def findings(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(FINDINGS)


def check(page):
    if page.locator("#root").count():
        settle(page)
    assert findings(page) == [], page.url
    assert page.locator(".figure:not(:has([role=img][aria-label*='.']))").count() == 0  # a chart with no sentence
    assert page.locator(".figure:not(:has(th), .step .figure)").count() == 0  # or no table
    assert page.evaluate(PAPER) > 190
    for size in (ZOOMED, PHONE):
        page.set_viewport_size(size)
        with suppress(PlaywrightError):  # a chart takes a moment to fit the new width
            page.wait_for_function(f"({SIDEWAYS})() < 2")
        assert page.evaluate(SIDEWAYS) < 2, (page.url, size)
    page.set_viewport_size(PROJECTOR)


def test_the_check_finds_a_fault_inside_a_board(dark):
    page = dark("/wire/learn")
    settle(page)
    page.locator(".stage").evaluate("stage => stage.append(document.createElement('button'))")
    assert [rule for rule, *_ in findings(page)] == ["button-name"]


def test_every_live_page(dark):
    page = dark("about:blank")
    for route in ["/", "/probability", "/walkthroughs", *sorted({*NOTEBOOKS} - {*map(lesson_route, NUMBERS)})]:
        page.goto(f"{route}?lang=ru")
        check(page)


def test_each_screen_of_each_lesson(dark):
    page = dark("about:blank")
    for script in (shipped_script(number, Words()) for number in NUMBERS):
        guess = list(script.prediction.guesses)[1]
        page.goto(f"{script.route}?lang=cs&seed=1&guess={guess}&trials={script.batches[1]}&stage=question")
        check(page)
        for _ in script.screens[1:]:
            press(page, "[data-act=next]")
            check(page)
        assert page.locator(".at-exit").count() == 1


@pytest.mark.parametrize("game", ["wire", "castle"])
def test_a_finished_game_with_its_review_menus_and_settings(dark, game):
    page = dark(f"/{game}/play")
    choose_file(page, dumps(sample(game, Words())).encode())
    page.locator(".review").wait_for()
    page.get_by_text("Players, options and seed").click()
    page.get_by_role("button", name="Deal", exact=True).wait_for()
    page.locator(".exporting summary").click()
    check(page)


def test_the_pages_of_a_live_class(dark, tmp_path):
    with ClassServer(tmp_path) as live:
        code = live.store.begin().code
        teacher, phone = dark(live.link), dark(f"{live.url}/join")
        check(phone)
        phone.goto(f"{live.url}/join/{code}")
        phone.click("[value=virtual]")
        phone.click("[data-do=roll][value='20']")
        check(teacher)
        teacher.click(".reveal")
        phone.locator(".everyone").wait_for()
        for page in (teacher, phone):
            check(page)
            page.close()


def test_every_static_page(dark, site):
    files = sorted(site.glob("en/*.html"))
    assert set(STATIC) < {file.stem for file in files}
    page = dark("about:blank")
    for file in files:
        page.goto(file.as_uri())
        check(page)
