"""What the benchmarks of the static site start from."""

import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from birdtable.apps.cli import main
from birdtable.apps.site import pages
from tests.browser.driver import Server, chromium
from tests.static_site import runtime


def _home_page(words, plays):
    return [("index.html", pages.home_page(words, on_site=True))]


@contextmanager
def site_server_and_browser():
    """The folder of a site that has just its English home page and screens; the live app; and a browser."""
    runtime()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "host", "class", "birds")
        with (
            patch.multiple(pages, LANGUAGES=["en"], _pages=_home_page),
            patch.object(pages.lessons, "site_files", return_value={}),
        ):
            assert main(["site", str(folder)]) == 0
        with Server(folder=scratch) as server, chromium() as browser:
            yield folder, server, browser
