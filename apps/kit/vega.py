"""Vega for the browser, from this machine. Bundling it takes seconds, so the result is kept in the user's cache."""

from functools import cache
from importlib import metadata

import vl_convert

from birdtable.apps.cache import cached, keep_in_cache

VEGA_FILE = f"vega-{metadata.version('vl-convert-python')}.js"


@cache
def vega_bundle() -> str:
    if kept := cached(VEGA_FILE):
        return kept.decode()
    bundle = vl_convert.javascript_bundle()  # type: ignore[call-arg]
    keep_in_cache(VEGA_FILE, bundle.encode())
    return bundle
