"""300 phones that all send at the same instant, wave after wave, while the teacher's chart is open in a browser.

The server starts with macOS's limit of open files. It is measured again with as many play pages open as it allows.
The baseline is the same waves against a server that reads each request, stores nothing and answers.
"""

import asyncio
import json
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import quantiles
from urllib.request import ProxyHandler, build_opener

import psutil

from birdtable.apps.server.capacity import MOST_SESSIONS, WANTED_FILES
from tests.benchmarks.measure import Figure
from tests.browser.driver import PROJECTOR, Server, chromium
from tests.classroom import ClassServer, entry, new_id
from tests.crowd import Visitor

PHONES, WAVES, PAUSE = 300, 20, 1.0
IDLE = """
import socket, uvicorn
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route
async def sync(request):
    return JSONResponse({"saved": [entry["id"] for entry in (await request.json())["entries"]]})
listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
app = Starlette(routes=[Route("/join/{code}/sync", sync, methods=["POST"])])
uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
"""
WATCH = """stage => {
  window.drawn = [];
  const bars = () => [...stage.querySelectorAll(".plot text")].map((text) => text.__data__?.datum);
  const note = () => drawn.push([Date.now() / 1000, bars().find((bar) => bar?.kind === "class")?.whole ?? 0]);
  new MutationObserver(note).observe(stage, { subtree: true, attributes: true, childList: true });
}"""


async def waves(port, code):
    """For each roll: the seconds from the start of its wave to its answer, and the time of that answer."""
    lines = [(new_id(), *await asyncio.open_connection("127.0.0.1", port)) for _ in range(PHONES)]
    seen, answers = {}, []

    async def send(phone, reader, writer, roll, started):
        body = json.dumps({"phone": phone, "entries": [roll], "seen": seen.get(phone)})
        head = f"POST /join/{code}/sync?lang=en HTTP/1.1\r\nhost: 127.0.0.1\r\ncontent-length: {len(body)}\r\n\r\n"
        writer.write((head + body).encode())
        length = (await reader.readuntil(b"\r\n\r\n")).partition(b"content-length: ")[2].split()[0]
        reply = json.loads(await reader.readexactly(int(length)))
        answers.append((time.time() - started, time.time()))
        assert reply["saved"] == [roll["id"]], reply
        seen[phone] = reply.get("seen", seen.get(phone))

    for wave in range(WAVES):
        rolls = [entry(f"{1 + (wave + index) % 6}{1 + wave * index % 6}", round="1") for index in range(PHONES)]
        started = time.time()
        await asyncio.gather(*(send(*line, roll, started) for line, roll in zip(lines, rolls, strict=True)))
        await asyncio.sleep(PAUSE)
    for *_, writer in lines:
        writer.close()
    return answers


def load(port, code):
    with ThreadPoolExecutor(1) as thread:  # Playwright has this thread's event loop
        return thread.submit(asyncio.run, waves(port, code)).result()


def p95(answers):
    return 1000 * quantiles([seconds for seconds, _ in answers], n=20)[-1]


def cpu(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def with_few_files(server):
    """The server, set to start with a limit of 256 open files, which it may raise as far as the manual says."""
    birdtable = Path(sys.executable).with_name("birdtable")
    limited = f'ulimit -Sn 256; ulimit -Hn {WANTED_FILES}; exec "$@"'
    server.command = ["sh", "-c", limited, "sh", birdtable, "--no-browser", "--port", "0"]
    return server


def idle_answers():
    with Server(command=[sys.executable, "-c", IDLE]) as idle:
        build_opener(ProxyHandler({})).open(f"{idle.url}/join/IDLE/sync", b'{"entries": []}').close()  # it has started
        return load(idle.port, "IDLE")


def class_answers(open_pages):
    """The answers, the server's CPU seconds for them all, and the most seconds that the chart was behind."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        server, browser = map(stack.enter_context, (with_few_files(ClassServer(folder)), chromium()))
        for seed in range(open_pages):
            Visitor(f"{server.url}/wire/play/", seed, stack)
        page = browser.new_page(viewport=PROJECTOR)
        page.goto(server.link)
        page.fill("[name=totals]", "1/1")
        page.keyboard.press("Enter")
        page.click(".reveal")
        page.wait_for_selector(".plot svg")
        page.locator(".stage").evaluate(WATCH)
        before = cpu(server)
        answers = load(server.port, server.store.current().code)
        spent = cpu(server) - before
        page.wait_for_function(f"drawn.at(-1)?.[1] === {1 + PHONES * WAVES}")
        drawn = page.evaluate("drawn")
    lags = [next(at for at, rolls in drawn if rolls > n) - then for n, (_, then) in enumerate(answers, 1)]
    return answers, spent, max(lags)


def run():
    baseline = p95(idle_answers())
    yield Figure(f"{PHONES} phones at once, {WAVES} times, to a server that does nothing", baseline, "ms")
    for open_pages, target in ((0, 200), (MOST_SESSIONS, None)):
        answers, spent, lag = class_answers(open_pages)
        yield Figure(f"to ours, with {open_pages} other pages open: 95th percentile", p95(answers), "ms", under=target)
        yield Figure("  ours to the one that does nothing", p95(answers) / baseline, "×")
        yield Figure("  its CPU time for a wave, the teacher's page included", 1000 * spent / WAVES, "ms")
        yield Figure("  the teacher's chart behind an answer, at most", lag, "s", under=2)
