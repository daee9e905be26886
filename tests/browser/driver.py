"""A real server and a real browser, for the browser tests and the benchmarks."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect, sync_playwright

from birdtable.explorer.ui.html import scripts

PROJECTOR = {"width": 1280, "height": 720}
PHONE = {"width": 390, "height": 844}
PATIENCE_MS = 1000 * int(os.environ.get("BIRDTABLE_PATIENCE", 45))  # seconds; a busy machine may need more
WITH_PLAIN_BOARDS = [sys.executable, "-P", Path(__file__).with_name("server.py"), "--no-browser", "--port", "0"]
expect.set_options(timeout=PATIENCE_MS)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


class Server:
    """`birdtable`, or another command that prints its address, in a process and a folder of its own."""

    def __init__(self, *arguments, command=None, folder=None, env=None):
        self.folder = Path(folder or tempfile.mkdtemp(prefix="birdtable-"))
        self.command, self.arguments, self.port = command, arguments, 0
        self.env = os.environ | {"XDG_DATA_HOME": str(self.folder / "data")} | (env or {})
        self.log = self.folder / "server.log"

    def start(self):
        """A second start takes the port of the first."""
        ours = [Path(sys.executable).with_name("birdtable"), "--no-browser", "--port", str(self.port)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*(self.command or ours), *self.arguments],
                stdout=subprocess.PIPE, stderr=log, text=True, cwd=self.folder, env=self.env,
            )  # fmt: skip
        for line in self.process.stdout:
            if found := re.search(r"http://[\w.]+:(\d+)", line):
                self.url, self.port = found[0], int(found[1])
                self.address = line[found.start() :].split()[0]  # as printed, with any path and query
                return self._once_listening()
        raise AssertionError(f"The server did not start:\n{self.log.read_text()}")

    def _once_listening(self):
        """marimo's own server prints its address before it listens."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while time.monotonic() < deadline:
            with suppress(ConnectionRefusedError), socket.create_connection((urlsplit(self.url).hostname, self.port)):
                return self
            time.sleep(0.1)
        raise AssertionError(f"Nothing listens at {self.url}:\n{self.log.read_text()}")

    def stop(self):
        self.process.kill()
        self.process.wait()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()


@contextmanager
def chromium(*more_flags):
    path = os.environ.get("BIRDTABLE_BROWSER") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic", "--process-per-site", *more_flags]
        try:
            browser = playwright.chromium.launch(executable_path=path, args=flags)
        except PlaywrightError:  # Chromium can crash as it starts; a lasting fault fails the second try too
            browser = playwright.chromium.launch(executable_path=path, args=flags)
        yield browser
        browser.close()


def watch(page, problems):
    """Notes every console error, uncaught exception and request to another host."""
    ours = re.compile(r"(https?|wss?)://(127\.0\.0\.1|localhost)[:/]|(data|blob|file|about):")
    page.set_default_timeout(PATIENCE_MS)
    page.on("console", lambda line: line.type == "error" and problems.append(f"{line.text} {line.location['url']}"))
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on("request", lambda request: ours.match(request.url) or problems.append(f"another host: {request.url}"))
    return page


def settle(page):
    """Waits until every board has drawn the answer to all that it sent; or an exploration, its last cell."""
    page.locator(".stage[data-revision], .explore-end").first.wait_for(state="attached")
    page.locator(".stage[data-busy]").first.wait_for(state="detached")


def press(page, selector):
    """Clicks as a person who has seen the last answer: not so soon that it could be a double click."""
    settle(page)
    page.locator(selector).first.dispatch_event("click")
    settle(page)


def cut_off(page):
    """Until it is loaded again, nothing that the page's board sends reaches the server."""
    settle(page)
    page.evaluate("() => { WebSocket.prototype.send = () => {}; }")


def choose_file(page, data):
    settle(page)
    page.locator("input[type=file]").set_input_files({"name": "game.json", "mimeType": "text/plain", "buffer": data})


def stored_texts(page):
    """All that the browser keeps, by key."""
    return page.evaluate(f"async () => {{ {scripts('ui/storage')}; return (await new Shelf('').read([''])).texts; }}")


def saved_record(page, game):
    """The record that a play page stored last."""
    entries = stored_texts(page).items()
    games = [json.loads(text) for key, text in entries if key.startswith(f"birdtable/play/{game}/game-")]
    return max(games, key=lambda entry: entry["changed"])["record"]


def store_texts(page, prefix, texts):
    script = f"([prefix, texts]) => {{ {scripts('ui/storage')}; return new Shelf(prefix).write(texts); }}"
    page.evaluate(script, [prefix, dict(texts)])


def page_count(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))
