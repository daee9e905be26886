"""A short run of each kind of page in Firefox and WebKit, through Selenium.

A browser that is not installed is skipped, and named in the summary. In CI, BIRDTABLE_ALL_BROWSERS makes it fail.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from birdtable.explorer import Words, walkthrough
from birdtable.explorer.classroom.activities.memory import Recall
from birdtable.explorer.games.samples import sample
from tests.browser.driver import PATIENCE_MS, PROJECTOR
from tests.static_site import file_host

NEEDS = {"firefox": ("firefox-esr", "geckodriver"), "webkit": ("WebKitWebDriver", "Xvfb")}
THRIFTY_FIREFOX = {
    "javascript.options.wasm_optimizingjit": False,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "dom.ipc.keepProcessesAlive.web": 1,
}
THRIFTY_WEBKIT = {"JSC_useOMGJIT": "0", "JSC_useFTLJIT": "0", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
FIND = """const within = (root) => [...root.querySelectorAll(arguments[0]),
  ...[...root.querySelectorAll("*")].flatMap((each) => each.shadowRoot ? within(each.shadowRoot) : [])];
return within(document).filter((each) => each.getClientRects().length);"""


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    for preference in THRIFTY_FIREFOX.items():
        options.set_preference(*preference)
    with webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24"], stdout=subprocess.PIPE
    ) as screen:
        try:
            env = os.environ | THRIFTY_WEBKIT | {"DISPLAY": f":{int(screen.stdout.readline())}"}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class Tab:
    """Finds what is shown, inside shadow roots too, and waits for it."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        """An element may leave the page just as it is found. Then the condition is tried again."""
        wait = WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: condition())

    def open(self, url):
        self.driver.get(url)

    def all(self, selector):
        return self.driver.execute_script(FIND, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def text(self, selector):
        return self.driver.execute_script("return arguments[0].textContent", self.find(selector))

    def press(self, selector):
        self.until(lambda: not self.all(".stage[data-busy], #birdtable-opening"))
        self.driver.execute_script("arguments[0].click()", self.find(selector))


@pytest.fixture(scope="module", params=[firefox, webkit])
def tab(request):
    name = request.param.__name__
    if missing := [program for program in NEEDS[name] if not shutil.which(program)]:
        leave_out = pytest.fail if os.environ.get("BIRDTABLE_ALL_BROWSERS") else pytest.skip
        leave_out(f"The run in {name} is left out: it needs {' and '.join(missing)}.")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        with request.param() as driver:
            driver.set_window_size(PROJECTOR["width"], PROJECTOR["height"] + 150)
            yield Tab(driver)


def test_a_game_goes_on_after_a_reload(tab, live):
    tab.open(f"{live.url}/wire/play/?seed=3&lang=en")
    tab.find(".figure-graph .plot svg")
    tab.press(".place[data-value=A1]")
    tab.find(".place.moved")
    tab.open(f"{live.url}/wire/play?seed=3&lang=en")  # the same game, with no second wait for marimo
    assert int(tab.find("input[type=range][data-act=go]").get_attribute("max")) >= 1


def test_a_lessons_slider_can_be_dragged(tab, live):
    tab.open(f"{live.url}/probability/1?seed=1&stage=predict&lang=en")
    tab.find(".stage[data-revision]")
    slider = tab.find("input[type=range]")
    box = slider.rect
    drag = ActionChains(tab.driver, duration=10)
    drag.w3c_actions.pointer_action.move_to_location(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    drag.click_and_hold()
    for _ in range(12):
        drag.move_by_offset(8, 0)
    drag.release().perform()
    tab.until(lambda: f"guess={slider.get_property('value')}" in tab.driver.current_url)
    assert int(slider.get_property("value")) > 55


def test_the_referee_answers_a_question(tab, live):
    tab.open(f"{live.url}/referee?lang=en&q=can+I+roll+again+if+I+miss")
    tab.until(lambda: tab.find("[data-rule]").get_attribute("data-rule") == "C5")


def test_a_board_does_not_call_off_a_link_to_a_slow_page(tab, live, host):
    tab.open(f"{live.url}/games")
    tab.find(".stage[data-revision]")
    host.delay = 1.5
    tab.driver.execute_script("location.assign(arguments[0])", f"{host.url}en/licences.html")
    tab.until(lambda: tab.driver.current_url.startswith(host.url))


def test_a_students_phone_sends_its_rolls(tab, live):
    current = live.store.begin()
    tab.open(f"{live.url}/join/{current.code}?lang=en")
    tab.press("[value=virtual]")
    tab.press("[data-do=roll][value='20']")
    dice = live.store.shown(current)
    tab.until(lambda: [len(group.items("virtual")) for group in live.store.groups(dice)] == [20])

    memory = live.store.put(current.id, Recall.read({"cards": 2, "study": 1, "delay": 0}))
    tab.press(".primary[data-do=trial][aria-disabled=false]")
    for number in (1, 2):
        tab.press(f".ask[aria-label$='{number} of 2'] button")
    tab.until(lambda: [len(group.items("trial")) for group in live.store.groups(memory)] == [1])


def test_a_walkthrough_steps(tab, tmp_path):
    (tmp_path / "game.html").write_text(walkthrough(sample("wire", Words()), moves="0-3"), encoding="utf-8")
    tab.open((tmp_path / "game.html").as_uri())
    first = tab.text(".now h2")
    ActionChains(tab.driver).send_keys(webdriver.Keys.ARROW_RIGHT).perform()
    tab.until(lambda: tab.text(".now h2") != first)
    assert tab.find(".now .plot svg").rect["width"] > 200


def test_a_game_on_the_static_site_goes_on_with_no_server(tab, site):
    with file_host(site) as host:
        tab.open(f"{host.url}en/wire-play.html?seed=3")
        tab.find("html[data-offline]")
        tab.press(".place[data-value=A1]")
        tab.find(".place.moved")
    tab.open(tab.driver.current_url)  # Firefox's `refresh` is a forced reload, which skips a service worker
    tab.find(".stage[data-revision] .figure-graph .plot svg")
    assert int(tab.find("input[type=range][data-act=go]").get_attribute("max")) >= 1
