"""The user's cache, for what is slow to fetch or make. Losing it loses nothing."""

from contextlib import suppress

from platformdirs import user_cache_path

from birdtable.core import BadInput
from birdtable.explorer.ui.files import write_whole


def cached(name: str) -> bytes | None:
    """A file in the cache, if it is there."""
    with suppress(OSError):
        return (user_cache_path("birdtable") / name).read_bytes()
    return None


def keep_in_cache(name: str, data: bytes) -> None:
    """A cache that cannot be written only makes the next time slower."""
    path = user_cache_path("birdtable") / name
    with suppress(OSError, BadInput):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)
