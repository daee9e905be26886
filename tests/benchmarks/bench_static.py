"""A play page on the static site beside the live one: until it is ready to play, a move, and bytes on the wire.

A first visit is by a browser that has kept nothing. The static site's server compresses nothing.
"""

from statistics import median

from birdtable.core import bot, deal, dumps, play
from tests.benchmarks.bench_click import MOVES, OURS, WARM_UP, clicked
from tests.benchmarks.hosting import site_server_and_browser
from tests.benchmarks.measure import Figure
from tests.browser.driver import PROJECTOR, choose_file, settle
from tests.static_site import file_host

ROUNDS = 3
NOTE_WHEN_DRAWN = "addEventListener('birdtable-drawn', () => (window.drawnAt ??= performance.now()))"


def visit(context, url):
    """A new tab, and the seconds from its address to a board and charts that can be played."""
    page = context.new_page()
    page.add_init_script(NOTE_WHEN_DRAWN)
    page.goto(url)
    settle(page)
    seconds = page.evaluate("drawnAt") / 1000
    if url.partition("?")[0].endswith(".html"):
        page.locator("html[data-offline]").wait_for(state="attached")
    return page, seconds


def first_and_later(browser, url):
    with browser.new_context(viewport=PROJECTOR, locale="en") as context:
        page, first = visit(context, url)
        page.close()
        return first, visit(context, url)[1]


def move_times(browser, urls):
    """The median milliseconds of a flip at each address, in a game between two people."""
    record = deal("wire", ["Ada", "Bo"], seed=3)
    places = [move.split()[1] for move in play(record, [bot("wire", "memory-4")] * 2, seed=1).moves][:MOVES]
    with browser.new_context(viewport=PROJECTOR, locale="en") as context:
        pages = [visit(context, url)[0] for url in urls]
        for page in pages:
            choose_file(page, dumps(record).encode())
            page.wait_for_url("**seed=3*")
            settle(page)
        times = [[clicked(page, page.locator(f".place[data-value={at}]"), OURS) for page in pages] for at in places]
    return [median(each[WARM_UP:]) for each in zip(*times, strict=True)]


def beside(what, static, live, unit, under):
    yield Figure(f"{what}, static", static, unit)
    yield Figure(f"{what}, live", live, unit)
    yield Figure(f"{what}, static to live", static / live, "×", under=under)


def run():
    with site_server_and_browser() as (folder, server, browser), file_host(folder) as host:
        urls = f"{host.url}en/wire-play.html?seed=5", f"{server.url}/wire/play?seed=5"
        yield from beside("click to paint, in two tabs", *move_times(browser, urls), "ms", 1)  # warms the servers too
        host.sent.clear()
        static, live = zip(*([first_and_later(browser, url) for url in urls] for _ in range(ROUNDS)), strict=True)
        yield Figure("two visits on the wire", sum(size for _, size in host.sent) / ROUNDS / 1e6, "MB", under=8)
        for index, (which, under) in enumerate((("first", 2), ("later", 1))):
            medians = (median(pair[index] for pair in pairs) for pairs in (static, live))
            yield from beside(f"ready on a {which} visit", *medians, "s", under)
