"""The engine of release 2f7fb50, taken from git's history, for the benchmarks to play against and to time."""

import io
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path

RELEASE = "2f7fb50"


@cache
def released_core():
    """That release's `birdtable.core`, imported under another name."""
    archive = subprocess.check_output(["git", "archive", RELEASE, "core"], cwd=Path(__file__).parents[2])
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for member in files:
            if member.name.endswith(".py"):
                path = Path(folder, f"released_{member.name}")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(files.extractfile(member).read().replace(b"birdtable.core", b"released_core"))
        sys.path.append(folder)
        return import_module("released_core")
