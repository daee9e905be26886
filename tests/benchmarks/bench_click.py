"""From a click to the painted board and charts: the play pages beside marimo buttons with the chart rebuilt.

The clock runs in the page, from the click to the first task after the frame that shows the answer.
"""

import sys
import tempfile
from pathlib import Path
from statistics import median

from birdtable.core import bot, deal, dumps, play
from tests.benchmarks.measure import Figure
from tests.browser.driver import PROJECTOR, Server, choose_file, chromium, free_port, settle

MOVES, WARM_UP, REST_MS = 15, 3, 700
TIMED = """async (button, isDrawn) => {
  const drawn = eval(isDrawn)(button), started = performance.now();
  button.click();
  do {
    await new Promise(requestAnimationFrame);
    if (performance.now() - started > 30000) throw new Error("The click was never answered.");
  } while (!drawn());
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - started;
}"""
OURS = """(button) => {
  const stage = button.closest(".stage"), before = stage.dataset.revision;
  return () => stage.dataset.revision !== before;
}"""
THEIRS = """() => () =>
  document.body.textContent.includes("board TURN.") &&
  document.querySelector("svg.marks")?.textContent.includes("chart TURN.")"""


def clicked(page, button, is_drawn):
    page.bring_to_front()  # where a user clicks. Chromium paints a tab that is behind another only once a second.
    page.wait_for_timeout(REST_MS)
    return button.evaluate(TIMED, is_drawn)


def opened(browser, url, record):
    """A play page on a game between two people, so that no bot moves in between."""
    page = browser.new_page(viewport=PROJECTOR, locale="en")
    page.goto(f"{url}/{record.game}/play")
    choose_file(page, dumps(record).encode())
    page.wait_for_url(f"**seed={record.extra['seed']}**")
    settle(page)
    return page


def run():
    wire = deal("wire", ["Ada", "Bo"], seed=3)
    places = [move.split()[1] for move in play(wire, [bot("wire", "memory-4")] * 2, seed=1).moves][:MOVES]
    notebook = Path(__file__).with_name("plain_buttons.py")
    plain = [Path(sys.executable).with_name("marimo"), "run", notebook, "--headless", "--port", str(free_port())]
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder=folder) as server,
        Server(command=plain, folder=folder, env={"PYTHONUNBUFFERED": "1"}) as baseline,
        chromium() as browser,
    ):
        ours, theirs = opened(browser, server.url, wire), browser.new_page(viewport=PROJECTOR)
        theirs.goto(baseline.url)
        times = [
            (
                clicked(ours, ours.locator(f".place[data-value={place}]"), OURS),
                clicked(theirs, theirs.get_by_role("button", name=place), THEIRS.replace("TURN", str(turn))),
            )
            for turn, place in enumerate(places, 1)
        ]
        mine, other = (median(each[WARM_UP:]) for each in zip(*times, strict=True))
        yield Figure("wire: click to paint, median", mine, "ms", under=60)
        yield Figure("marimo buttons, the chart rebuilt", other, "ms")
        yield Figure("marimo buttons to wire", other / mine, "×", at_least=3)

        page, rolls = opened(browser, server.url, deal("castle", ["Ada", "Bo"], {"powers": "off"}, seed=3)), []
        due = page.locator(".actions .primary")
        while len(rolls) < MOVES and due.get_attribute("data-act") == "roll":
            rolls.append(clicked(page, due, OURS))
        yield Figure("castle: click to paint, median", median(rolls[WARM_UP:]), "ms", under=60)
