"""What the benchmarks of the static site start from."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from birdtable.apps.cli import main
from tests.browser.driver import Server, chromium
from tests.static_site import runtime


@contextmanager
def site_server_and_browser():
    """A newly built site's folder, the live app to compare it with, and a browser."""
    runtime()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "host", "class", "birds")
        assert main(["site", str(folder)]) == 0
        with Server(folder=scratch) as server, chromium() as browser:
            yield folder, server, browser
