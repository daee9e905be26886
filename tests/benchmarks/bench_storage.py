"""Pages in a browser that keeps thousands of games, beside one that keeps a hundred. The server runs with `--class`."""

import tempfile
from statistics import median

from birdtable.core import bot, deal, dumps, play
from tests.benchmarks.bench_click import OURS, clicked
from tests.benchmarks.measure import Figure
from tests.browser.driver import PATIENCE_MS, PROJECTOR, Server, choose_file, chromium, settle, store_texts
from tests.many_games import many_games

FEW, MANY, ROUNDS, MOVES = 100, 3100, 3, 12
NOTE_WHEN_DRAWN = "addEventListener('birdtable-drawn', () => (window.drawnAt ??= performance.now()))"


def tab_with(browser, server, games):
    context = browser.new_context(base_url=server.url, viewport=PROJECTOR, locale="en")
    context.set_default_timeout(3 * PATIENCE_MS)
    page = context.new_page()
    page.add_init_script(NOTE_WHEN_DRAWN)
    page.goto("/")
    store_texts(page, "birdtable/play/", many_games(games))
    return page


def opening_ms(page, route):
    page.goto(route)
    settle(page)
    return page.evaluate("drawnAt")


def move_ms(pages):
    """Each page's median flip. Beside each, a second tab follows the same game."""
    record = deal("wire", ["Ada", "Bo"], seed=9999)
    for page in pages:
        page.goto("/wire/play?seed=9999")
        choose_file(page, dumps(record).encode())
        settle(page)
        second = page.context.new_page()
        second.goto(page.url)
        settle(second)
    places = [move.split()[1] for move in play(record, [bot("wire", "memory-4")] * 2, seed=1).moves][:MOVES]
    times = [[clicked(page, page.locator(f".place[data-value={at}]"), OURS) for page in pages] for at in places]
    return map(median, zip(*times, strict=True))


def beside(what, few, many):
    yield Figure(f"{what}, {MANY} games", many, "ms")
    yield Figure(f"{what}, {MANY} games to {FEW}", many / few, "×", under=1.5)


def run():
    with tempfile.TemporaryDirectory() as folder, Server("--class", folder=folder) as server, chromium() as browser:
        pages = [tab_with(browser, server, games) for games in (FEW, MANY)]
        for route in ("/games", "/practice"):
            times = [[opening_ms(page, route) for page in pages] for _ in range(ROUNDS)]
            yield from beside(f"opening {route}", *map(median, zip(*times, strict=True)))
        yield from beside("a flip beside a second tab", *move_ms(pages))
