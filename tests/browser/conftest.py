from functools import cache

import pytest

from tests.browser.driver import WITH_PLAIN_BOARDS, Server, chromium, watch
from tests.browser.visitors import CAN_BE_SET_LATER, USUAL, StandingContext
from tests.classroom import ClassServer
from tests.lessons import DIE_AND_GUESS
from tests.static_site import file_host

THRIFTY = (
    "--js-flags=--liftoff-only --no-maglev --no-turbofan --no-flush-bytecode --single-threaded-gc"
    " --min-semi-space-size=8 --initial-old-space-size=512",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--num-raster-threads=1",
)
"""A test's page is closed before optimised code or freed memory would pay, and has no idle core to use."""


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(command=WITH_PLAIN_BOARDS, folder=tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def live(tmp_path_factory):
    """A server that phones can join. A test begins its own class, with `live.store.begin()`."""
    folder = tmp_path_factory.mktemp("class")
    (folder / "die.py").write_text(DIE_AND_GUESS, encoding="utf-8")
    with ClassServer(folder, "--lesson", "die.py", command=WITH_PLAIN_BOARDS) as running:
        yield running


@pytest.fixture
def host(site):
    """A file host with the static site, at an origin of its own."""
    with file_host(site) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with chromium(*THRIFTY) as running:
        yield running


@pytest.fixture
def problems():
    """What went wrong in the browser. A test that expects something there clears it."""
    found = []
    yield found
    assert found == []


@pytest.fixture(scope="session")
def standing(browser, server):
    """`standing(n)` is the context of a test's visitor number n."""
    return cache(lambda number: StandingContext(browser, server.url))


@pytest.fixture
def visit(browser, standing, server, problems):
    """`visit(address, viewport=…, other options of a browser context)` opens a page for a new visitor.

    `script` runs in each document before its own scripts. Nothing is animated unless `reduced_motion="no-preference"`.
    A test that sets the clock, or gives the page's context a script or a listener, must ask to be `alone` in it.
    """
    contexts = []

    def open_page(address="about:blank", viewport=USUAL["viewport"], script="", alone=False, **options):
        if alone or options.keys() - CAN_BE_SET_LATER or len(contexts) >= 2:
            contexts.append(browser.new_context(**USUAL | {"base_url": server.url, "viewport": viewport} | options))
            page = contexts[-1].new_page()
        else:
            contexts.append(standing(len(contexts)))
            page = contexts[-1].new_page(viewport, **options)
        if script:
            page.add_init_script(script)
        watch(page, problems)
        if address != page.url:
            page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert "Traceback" not in server.log.read_text(), server.log.read_text()
