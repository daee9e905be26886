"""The page "What if?", live and on the static site: from a ready question to its first picture, and to ±1 point.

Each question gets a seed of its own, so no games are at hand, and the prediction takes no time. Then thirty students
ask thirty questions of one server, and each press is timed.
"""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from websockets.sync.client import connect

from birdtable.explorer.what_if.plan import READY
from tests.benchmarks.hosting import site_server_and_browser
from tests.benchmarks.measure import Figure
from tests.browser.driver import PROJECTOR, settle
from tests.static_site import file_host

STUDENTS, PRESSES = 30, 5
ASK = """async (stage, name) => {
  const until = async (isSo) => {
    while (!isSo()) await new Promise((go) => setTimeout(go, 20));
    return performance.now();
  };
  const margins = () => [...stage.querySelectorAll(".result .plot text")].flatMap(
    (label) => label.textContent.match(/±.([\\d.]+)%/)?.[1] ?? []);
  const start = performance.now();
  stage.querySelector(`[data-value=${name}]`).click();
  const first = await until(() => stage.querySelector(".usual .plot .mark-text"));
  stage.querySelector("[data-act=guess]").click();
  const sure = await until(() => margins().length && margins().every((margin) => margin <= 1));
  return [first - start, sure - start];
}"""


def questions(browser, url):
    """By ready question, the seconds to a picture, and until every chart of wins is within a point."""
    with browser.new_context(viewport=PROJECTOR, locale="en") as context:
        for seed, name in enumerate([next(iter(READY)), *READY], 100):  # the first visit fills the caches
            page = context.new_page()
            page.goto(f"{url}?seed={seed}")
            settle(page)
            times = page.locator("#board .stage").evaluate(ASK, name)
            page.close()
            if seed > 100:
                yield name, [each / 1000 for each in times]


def student(server, number):
    """The seconds that each press waited, for the tick under way and then for its own answer."""
    address = f"{server.url.replace('http', 'ws')}/what-if/board?game=castle&bots=careful,random,random"
    with connect(f"{address}&rules=size.5&guess=up&seed={number}", origin=server.url, proxy=None) as socket:

        def answered(*acts):
            started = time.perf_counter()
            for act in acts:
                socket.send(json.dumps({"act": act, "value": "on", "isMove": False, "revision": 0}))
                socket.recv()
            return time.perf_counter() - started

        answered("open")
        return [answered("tick", "edit") for _ in range(PRESSES)]


def measure(folder, server, browser):
    with file_host(folder) as host:
        for where, url, under in (("live", f"{server.url}/what-if", 2), ("static", f"{host.url}en/what-if.html", 10)):
            for name, (first, sure) in questions(browser, url):
                yield Figure(f"{where}, {name}: first picture", first, "s", under=0.5)
                yield Figure(f"{where}, {name}: ±1 point", sure, "s", under=under)
    with ThreadPoolExecutor(STUDENTS) as pool:
        waits = [wait for each in pool.map(student, [server] * STUDENTS, range(STUDENTS)) for wait in each]
    yield Figure(f"{STUDENTS} students on the core engine: median press", median(waits), "s", under=1)
    yield Figure(f"{STUDENTS} students on the core engine: slowest press", max(waits), "s")


def run():
    with site_server_and_browser() as (folder, server, browser):
        yield from measure(folder, server, browser)
