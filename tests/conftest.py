"""How a whole run is shared out among pytest-xdist's workers."""

import gc
import os

import pytest
from xdist.scheduler import LoadScopeScheduling

from tests.static_site import built_site

WITH_NOTEBOOKS = (
    "tests/apps/site/",
    "tests/apps/lessons/",
    "tests/apps/pages/",
    "tests/apps/kit/",
    "tests/apps/commands/",
)
"""These share one run of each lesson and exploration. The first of them has the site built."""

gc.set_threshold(50_000)  # as the command does
for pool in ("POLARS_MAX_THREADS", "OPENBLAS_NUM_THREADS"):  # the workers fill the cores as it is
    os.environ.setdefault(pool, "1")


def batch(nodeid):
    """Tests go to a worker in batches that share their caches: a folder, or one file of browser tests."""
    path = nodeid.partition("::")[0]
    if path.startswith(WITH_NOTEBOOKS):
        return "notebooks"
    return path if path.startswith("tests/browser/") else path.rpartition("/")[0]


class InBatches(LoadScopeScheduling):
    def _split_scope(self, nodeid):
        return batch(nodeid)


def pytest_xdist_make_scheduler(config, log):
    config.option.loadscopereorder = False
    return InBatches(config, log)


def pytest_collection_modifyitems(items):
    """The site's build first, and the files that wait for it after the others. Short tests fill in at the end."""
    need_site = {batch(item.nodeid) for item in items if "site" in item.fixturenames}

    def turn(item):
        name = batch(item.nodeid)
        is_first = item.nodeid.startswith(WITH_NOTEBOOKS[0])
        return not is_first, name != "notebooks", not name.startswith("tests/browser/"), name in need_site

    items.sort(key=turn)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return built_site(tmp_path_factory)
