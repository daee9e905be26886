"""Compiling Python ahead, which saves a browser most of its start. Only the runtime can, so this runs it under node."""

import shutil
import subprocess
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from birdtable.apps.cache import cached, keep_in_cache
from birdtable.apps.site.archives import unzipped, zipped
from birdtable.apps.site.runtime import VERSION, Runtime

SCRIPT = Path(__file__).with_suffix(".js")
LAST_COMPILED = "last-bytecode"
"""In the cache: the hash of what was last compiled, followed by the zip file of its bytecode."""


def compiled(archives: Mapping[str, dict[str, bytes]], runtime: Runtime) -> dict[str, dict[str, bytes]] | None:
    """Each archive's files, with a .pyc file in place of each .py file. None if no node can run the runtime."""
    sources = zipped({path: data for files in archives.values() for path, data in files.items() if path[-3:] == ".py"})
    checksum, last = sha256(VERSION.encode() + SCRIPT.read_bytes() + sources).digest(), cached(LAST_COMPILED) or b""
    result = last.removeprefix(checksum) if last.startswith(checksum) else _compile_under_node(sources, runtime)
    if result is None:
        return None
    keep_in_cache(LAST_COMPILED, checksum + result)
    bytecode = unzipped(result)

    def in_place_of(path: str, data: bytes) -> tuple[str, bytes]:
        return (f"{path}c", bytecode[f"{path}c"]) if path.endswith(".py") else (path, data)

    return {name: dict(in_place_of(*file) for file in files.items()) for name, files in archives.items()}


def _compile_under_node(sources: bytes, runtime: Runtime) -> bytes | None:
    node = shutil.which("node")
    if node is None:
        return None
    with TemporaryDirectory() as folder:
        for name, data in {**runtime, "sources.zip": sources, "compile.mjs": SCRIPT.read_bytes()}.items():
            Path(folder, name).write_bytes(data)
        done = subprocess.run([node, "compile.mjs"], cwd=folder, capture_output=True, stdin=subprocess.DEVNULL)
        return Path(folder, "compiled.zip").read_bytes() if done.returncode == 0 else None
