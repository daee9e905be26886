"""The page "What if?", live and on the static site: from a ready question to its first picture, and to ±1 point.

Each question gets a seed of its own, so no games are at hand, and the prediction takes no time. Then thirty students
use one server, first with one question and then with thirty, while someone else presses on another page.
"""

import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from math import inf
from pathlib import Path
from random import random
from statistics import quantiles

from websockets.sync.client import connect

from birdtable.apps.site.engine import build_engine
from birdtable.apps.site.folder import write_site
from birdtable.apps.site.runtime import NUMPY
from birdtable.apps.site.screen_page import screen_page
from birdtable.explorer.ui.pages import PAGES
from birdtable.explorer.ui.words import Words
from birdtable.explorer.what_if.plan import READY
from tests.benchmarks.measure import Figure
from tests.browser.driver import PATIENCE_MS, PROJECTOR, Server, chromium, settle
from tests.static_site import file_host, runtime

STUDENTS, SECONDS, READING_MS = 30, 5, 1000
OTHER_PAGE = "/referee/board"
ASK = """async (stage, name) => {
  const until = async (selector) => {
    while (!stage.querySelector(selector)) await new Promise((go) => setTimeout(go, 10));
    return performance.now();
  };
  const press = (selector) => (stage.querySelector(selector).click(), performance.now());
  const asked = press(`[data-value=${name}]`);
  const first = await until(".usual .plot .mark-text");
  const guessed = press("[data-act=guess]");
  const answered = await until(".results");
  const whole = await until("[data-whole]");
  await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  const shares = [...stage.querySelectorAll(".result")].slice(1).map((each) => each.textContent).join(" ");
  const margins = [...shares.matchAll(/±.([\\d.]+)/g)].map((found) => Number(found[1]));
  return [first - asked, answered - guessed, performance.now() - asked, Math.max(...margins)];
}"""


def questions(browser, where, url, under):
    with browser.new_context(viewport=PROJECTOR, locale="en") as context:
        context.set_default_timeout(PATIENCE_MS)
        for seed, name in enumerate(READY, 100):
            page = context.new_page()
            page.goto(f"{url}?seed={seed}")
            settle(page)
            page.wait_for_timeout(READING_MS)
            first, press, whole, margin = page.locator("#board .stage").evaluate(ASK, name)
            page.close()
            assert 0 < margin <= 1, f"{name} ends at ±{margin}"
            yield Figure(f"{where}, {name}: first picture", first / 1000, "s", under=0.5)
            yield Figure("  a press meanwhile", press / 1000, "s", under=0.5)
            yield Figure("  every share and difference within a point", whole / 1000, "s", under=under)


def visitor(server, address, seconds=SECONDS):
    """Ticks as board.js does, and presses once a second. Returns each press's wait, and when the games were all in."""
    with connect(f"{server.url.replace('http', 'ws')}{address}", origin=server.url, proxy=None) as socket:

        def send(act):
            socket.send(json.dumps({"act": act, "value": "", "isMove": False, "revision": 0}))
            return json.loads(socket.recv())

        send("open")
        start, waits, whole = time.perf_counter(), [], None
        next_press, next_tick = random() / 2, 0
        while next_press < seconds:
            time.sleep(max(0, start + min(next_press, next_tick) - time.perf_counter()))
            is_press = next_press < next_tick
            reply, now = send("edit" if is_press else "tick"), time.perf_counter() - start
            if is_press:
                waits.append(now - next_press)
                next_press = now + 1
            next_tick = inf if reply["wait"] is None else now + reply["wait"] / 1000
            if whole is None and "data-whole" in reply["html"]:
                whole = now
        return waits, whole


def classroom(server, what, addresses):
    with ThreadPoolExecutor(STUDENTS + 1) as pool:
        other = pool.submit(visitor, server, OTHER_PAGE)
        waits, wholes = zip(*pool.map(lambda address: visitor(server, address), addresses), strict=True)
    yield Figure(f"{STUDENTS} students, {what}: 95% of presses", quantiles(chain(*waits), n=20)[-1], "s", under=0.25)
    yield Figure("  the slowest press on another page", max(other.result()[0]), "s", under=0.25)
    if len(set(addresses)) == 1:
        yield Figure("  the last has all the games", max(whole or SECONDS for whole in wholes), "s", under=SECONDS)


def run():
    engine = build_engine(runtime(), NUMPY.get())
    page = screen_page(PAGES["/what-if"], Words(), engine, {})
    with tempfile.TemporaryDirectory() as scratch, Server(folder=scratch) as server:
        folder = Path(scratch, "host", "class", "birds")
        files = [*engine.parcels.values(), *engine.plain_scripts.values(), engine.numpy]
        write_site(folder, {"en/what-if.html": page, **dict(files)})
        with chromium() as browser, file_host(folder) as host:
            yield from questions(browser, "live", f"{server.url}/what-if", under=2)
            yield from questions(browser, "static", f"{host.url}en/what-if.html", under=10)
        visitor(server, OTHER_PAGE, seconds=0)  # its first visitor loads its code
        asked = "/what-if/board?game=castle&rules=size.5&guess=up"
        yield from classroom(server, "one question", [asked] * STUDENTS)
        own = [f"{asked}&bots=careful,random,random&seed={seed}" for seed in range(STUDENTS)]
        yield from classroom(server, "a slow question each", own)
