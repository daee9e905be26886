"""A first visit to a live page: when its board is seen, beside when it can be played.

Each visit is a new browser context with an empty cache, to a server that has served the page before.
"""

from statistics import median

from tests.benchmarks.measure import Figure
from tests.browser.driver import PROJECTOR, Server, chromium, settle

VISITS = 5
CLOCK = """addEventListener("birdtable-drawn", () => { window.playable ??= performance.now(); })"""
TIMES = """[performance.getEntriesByName("first-contentful-paint")[0].startTime, playable,
  performance.getEntries().reduce((bytes, entry) => bytes + (entry.transferSize ?? 0), 0)]"""


def visit(browser, url):
    with browser.new_context(viewport=PROJECTOR, locale="en") as context:
        page = context.new_page()
        page.add_init_script(CLOCK)
        page.goto(url)
        settle(page)
        return page.evaluate(TIMES)


def run():
    with Server() as server, chromium() as browser:
        for route in ("/wire/play", "/castle/play", "/probability/1"):
            _, *visits = (visit(browser, f"{server.url}{route}/") for _ in range(VISITS + 1))
            seen, playable, size = map(median, zip(*visits, strict=True))
            yield Figure(f"{route}: seen", seen, "ms")
            yield Figure(f"{route}: playable, after {size / 1e6:.1f} MB", playable, "ms")
            yield Figure(f"{route}: playable to seen", playable / seen, "×", at_least=5)
