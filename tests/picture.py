"""`python3 run.py picture` draws docs/play.png anew: the play page, some way into the sample game of wire."""

from birdtable.core import dumps, replay
from birdtable.explorer.games.samples import sample
from birdtable.explorer.ui.words import Words
from tests.browser.driver import PATIENCE_MS, PROJECTOR, Server, choose_file, chromium, settle
from tests.support import ROOT

PICTURE = ROOT / "docs/play.png"


def main():
    record = sample("wire", Words())
    moments = list(replay(record))
    cut = next(number for number in range(len(record.moves) // 2, len(moments)) if moments[number].state.next == 1)
    with Server() as server, chromium() as browser:
        page = browser.new_page(viewport=PROJECTOR, locale="en", reduced_motion="reduce")
        page.set_default_timeout(PATIENCE_MS)
        page.goto(f"{server.url}/wire/play")
        choose_file(page, dumps(record.upto(cut)).encode())
        page.locator(f"input[type=range][max='{cut}']").wait_for()
        settle(page)
        page.screenshot(path=PICTURE)
    print(PICTURE)


if __name__ == "__main__":
    main()
