"""Vega for the browser, from this machine. Bundling it takes seconds, so the result is kept in the user's cache."""

from contextlib import suppress
from functools import cache
from importlib import metadata

import vl_convert
from platformdirs import user_cache_path

from birdtable.explorer.ui.files import write_whole

VEGA_FILE = f"vega-{metadata.version('vl-convert-python')}.js"


@cache
def vega_bundle() -> str:
    path = user_cache_path("birdtable") / VEGA_FILE
    with suppress(OSError, UnicodeDecodeError):
        return path.read_text(encoding="utf-8")
    bundle = vl_convert.javascript_bundle()  # type: ignore[call-arg]
    with suppress(OSError, ValueError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, bundle.encode())
    return bundle
