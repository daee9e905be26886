"""How a whole run is shared out among pytest-xdist's workers."""

import gc
import os

from xdist.scheduler import LoadScopeScheduling

LIKE_THE_SITE = ("tests/apps/site/", "tests/apps/lessons/", "tests/apps/pages/", "tests/test_docs.py")
"""These use the lessons and explorations, which the worker that builds the site has run already."""

gc.set_threshold(50_000)  # as the command does
for pool in ("POLARS_MAX_THREADS", "OPENBLAS_NUM_THREADS"):  # the workers fill the cores as it is
    os.environ.setdefault(pool, "1")


def batch(nodeid):
    """Tests go to a worker in batches that share their caches: a folder, or one file of browser tests."""
    path = nodeid.partition("::")[0]
    if path.startswith(LIKE_THE_SITE):
        return "site"
    return path if path.startswith("tests/browser/") else path.rpartition("/")[0]


class InBatches(LoadScopeScheduling):
    def _split_scope(self, nodeid):
        return batch(nodeid)


def pytest_xdist_make_scheduler(config, log):
    config.option.loadscopereorder = False
    return InBatches(config, log)


def pytest_collection_modifyitems(items):
    """The site first, and the browser's files that wait for it after the others. Short tests fill in at the end."""
    need_site = {batch(item.nodeid) for item in items if "site" in item.fixturenames}

    def turn(item):
        name = batch(item.nodeid)
        return name != "site", not name.startswith("tests/browser/"), name in need_site

    items.sort(key=turn)
