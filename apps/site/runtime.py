"""The runtime: Pyodide, which is Python for a browser. It is fetched once from npm and kept in the user's cache."""

import shutil
import subprocess
import tarfile
from base64 import b64encode
from hashlib import sha512
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from birdtable.apps.cache import cached, keep_in_cache
from birdtable.core import BadInput

VERSION = "314.0.8"
INTEGRITY = "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
"""The archive's hash, as `npm view pyodide@VERSION dist.integrity` prints it."""
PACKAGE, ARCHIVE = f"pyodide@{VERSION}", f"pyodide-{VERSION}.tgz"
FETCH_SECONDS = 300

Runtime = dict[str, bytes]
"""The package's files, by name."""


def read_runtime(path: Path) -> Runtime:
    """The runtime in an archive that the user gives. Later builds find it in the cache."""
    try:
        archive = path.read_bytes()
    except OSError as error:
        raise BadInput("site.runtime.unreadable", str(path), cause=error.strerror) from None
    if not _is_pinned(archive):
        raise BadInput("site.runtime.wrong", str(path), archive=ARCHIVE, package=PACKAGE)
    keep_in_cache(ARCHIVE, archive)
    return _unpacked(archive)


def find_runtime() -> Runtime:
    """The runtime from the cache, or else from npm. Raises `BadInput` with the cause if neither has it."""
    archive = cached(ARCHIVE)
    if archive is None or not _is_pinned(archive):
        archive = _npm_pack()
        if not _is_pinned(archive):
            raise BadInput("site.runtime.tampered", package=PACKAGE)
        keep_in_cache(ARCHIVE, archive)
    return _unpacked(archive)


def _npm_pack() -> bytes:
    npm = shutil.which("npm")
    if npm is None:
        raise BadInput("site.runtime.no-npm")
    with TemporaryDirectory() as folder:
        command = [npm, "pack", PACKAGE, "--pack-destination", folder, "--fetch-retries=0", "--loglevel=error"]
        try:
            done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=FETCH_SECONDS)
            if done.returncode == 0:
                return Path(folder, ARCHIVE).read_bytes()
            cause = done.stderr.strip().partition("\n")[0]
        except (OSError, subprocess.TimeoutExpired) as error:
            cause = str(error)
    raise BadInput("site.runtime.npm-failed", package=PACKAGE, cause=cause)


def _is_pinned(archive: bytes) -> bool:
    return f"sha512-{b64encode(sha512(archive).digest()).decode()}" == INTEGRITY


def _unpacked(archive: bytes) -> Runtime:
    with tarfile.open(fileobj=BytesIO(archive)) as package:
        files = ((Path(member.name).name, package.extractfile(member)) for member in package)
        return {name: file.read() for name, file in files if file}
