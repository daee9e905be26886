"""Compiling Python ahead, which saves a browser most of its start. Only the runtime can, so this runs it under node."""

import shutil
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from birdtable.apps.cache import cached, keep_in_cache
from birdtable.apps.site.archives import unzipped, zipped
from birdtable.apps.site.runtime import VERSION, Runtime

SCRIPT = Path(__file__).with_suffix(".js")
CACHE_FOLDER, MOST_CACHED = "bytecode", 12


def compiled(files: Mapping[str, bytes], runtime: Runtime) -> dict[str, bytes] | None:
    """The files, with a .pyc file in place of each .py file. None if there is no node that can run the runtime."""
    sources = zipped({path: data for path, data in files.items() if path.endswith(".py")})
    name = f"{CACHE_FOLDER}/{sha256(VERSION.encode() + SCRIPT.read_bytes() + sources).hexdigest()}.zip"
    archive = cached(name) or _compile_under_node(sources, runtime)
    if archive is None:
        return None
    keep_in_cache(name, archive)
    _forget_the_oldest()
    return {path: data for path, data in files.items() if not path.endswith(".py")} | unzipped(archive)


def _compile_under_node(sources: bytes, runtime: Runtime) -> bytes | None:
    node = shutil.which("node")
    if node is None:
        return None
    with TemporaryDirectory() as folder:
        for name, data in {**runtime, "sources.zip": sources, "compile.mjs": SCRIPT.read_bytes()}.items():
            Path(folder, name).write_bytes(data)
        done = subprocess.run([node, "compile.mjs"], cwd=folder, capture_output=True, stdin=subprocess.DEVNULL)
        return Path(folder, "compiled.zip").read_bytes() if done.returncode == 0 else None


def _forget_the_oldest() -> None:
    with suppress(OSError):
        by_age = sorted((user_cache_path("birdtable") / CACHE_FOLDER).glob("*.zip"), key=lambda f: f.stat().st_mtime)
        for path in by_age[:-MOST_CACHED]:
            path.unlink()
