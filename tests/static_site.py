"""The static site, built once for a whole test session, and a plain file server for it."""

import fcntl
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

from birdtable.apps.site.folder import LIST
from birdtable.apps.site.runtime import find_runtime
from birdtable.core import BadInput
from birdtable.explorer.ui.errors import cause
from birdtable.explorer.ui.pages import ENGINE, pages_on_site
from birdtable.explorer.ui.words import Words

SCREENS = {page.route: page for page in pages_on_site(ENGINE)}


def runtime():
    try:
        return find_runtime()
    except BadInput as error:
        raise AssertionError(f"Install npm: these tests cannot run without it. {cause(error, Words())}") from None


def built_site(tmp_path_factory):
    """The site's folder. Of several test processes, the first to ask builds it.

    While you work on a test, BIRDTABLE_SITE can name a site that you have built, to save that time.
    """
    if given := os.environ.get("BIRDTABLE_SITE"):
        return Path(given).resolve()
    runtime()
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared
    folder = shared / "host" / "my class" / "birds"
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / LIST).exists():
            command = [Path(sys.executable).with_name("birdtable"), "site", folder]
            subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    return folder


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        path = urlsplit(self.path).path
        time.sleep(self.server.delay)
        if self.server.is_down:
            return
        if self.server.cleans_urls and path.endswith((".html", "/index")):
            self.send_response(301)
            self.send_header("Location", re.sub(r"(\.html|/index)$", "", path))
            self.end_headers()
            return
        if self.server.cleans_urls:
            files = (
                each for each in (f"{path}.html", f"{path}/index.html") if Path(self.translate_path(each)).exists()
            )
            self.path = next(files, path)
        super().do_GET()

    def end_headers(self):
        for header in self.server.headers.items():
            self.send_header(*header)
        super().end_headers()

    def copyfile(self, source, output):
        self.server.sent.append((self.path, os.fstat(source.fileno()).st_size))
        super().copyfile(source, output)

    def log_message(self, *_):
        pass


class FileHost(ThreadingHTTPServer):
    """Serves a site two folders down, with no compression, and no special `headers` until it is given some.

    `sent` lists each (path, size) that it has sent. While it `is_down`, it hangs up on every request. If it
    `cleans_urls`, as `npx serve` does, it redirects to addresses with no ".html", and loses their queries.
    """

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder.parents[1]))
        self.url = f"http://127.0.0.1:{self.server_port}/{folder.parent.name}/{folder.name}/".replace(" ", "%20")
        self.sent, self.headers, self.is_down, self.cleans_urls = [], {}, False, False
        self.delay = 0  # seconds before each answer

    def stop(self):
        self.shutdown()
        self.server_close()


@contextmanager
def file_host(folder):
    host = FileHost(folder)
    Thread(target=host.serve_forever, args=[0.05]).start()
    try:
        yield host
    finally:
        host.stop()
