import sys
from pathlib import Path

import pytest

from tests.browser.driver import PROJECTOR, Server, chromium, watch
from tests.static_site import built_site


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    command = [sys.executable, "-P", Path(__file__).with_name("server.py"), "--no-browser", "--port", "0"]
    with Server(command=command, folder=tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return built_site(tmp_path_factory)


@pytest.fixture
def problems():
    """What went wrong in the browser. A test that expects something there clears it."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def visit(browser, server, problems):
    """`visit(address, viewport=…, other options of a browser context)` opens a page for a new visitor."""
    contexts = []

    def open_page(address, viewport=PROJECTOR, **options):
        contexts.append(browser.new_context(**{"base_url": server.url, "viewport": viewport, "locale": "en"} | options))
        page = watch(contexts[-1].new_page(), problems)
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert "Traceback" not in server.log.read_text(), server.log.read_text()
