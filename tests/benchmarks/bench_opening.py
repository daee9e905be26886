"""A first visit to a live page: when its board is seen, beside when marimo lets it be played.

Each visit is a new browser context with an empty cache, to a server that has served the page before.
"""

from statistics import median

from tests.benchmarks.measure import Figure
from tests.browser.driver import PROJECTOR, Server, chromium, settle

VISITS = 3
CLOCK = """addEventListener("birdtable-drawn", () => { window.playable ??= performance.now(); });
const attach = Element.prototype.attachShadow;
Element.prototype.attachShadow = function (options) {
  const root = attach.call(this, options);
  const painted = () => { window.seen ??= performance.now(); };
  const note = () => root.querySelector(".stage *") && requestAnimationFrame(painted);
  new MutationObserver(note).observe(root, { childList: true, subtree: true });
  return root;
};"""
TIMES = "[seen, playable, performance.getEntries().reduce((bytes, entry) => bytes + (entry.transferSize ?? 0), 0)]"


def visit(browser, url):
    with browser.new_context(viewport=PROJECTOR, locale="en") as context:
        page = context.new_page()
        page.add_init_script(CLOCK)
        page.goto(url)
        settle(page)
        return page.evaluate(TIMES)


def run():
    with Server() as server, chromium() as browser:
        playable = {}
        for route in ("/wire/play", "/castle/play", "/wire/learn"):
            _, *visits = (visit(browser, f"{server.url}{route}/") for _ in range(VISITS + 1))
            seen, playable[route], size = map(median, zip(*visits, strict=True))
            yield Figure(f"{route}: seen", seen, "ms")
            yield Figure(f"{route}: playable, after {size / 1e6:.1f} MB", playable[route], "ms")
            if "play" in route:
                yield Figure(f"{route}: playable to seen", playable[route] / seen, "×", at_least=3)
        yield Figure("A page with marimo to one without", playable["/wire/play"] / playable[route], "×", at_least=3)
