"""numpy, built for the runtime. It is fetched once from PyPI, and only a page that `uses_numpy` downloads it."""

import subprocess
import sys
from collections.abc import Mapping
from fnmatch import fnmatch
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from birdtable.apps.cache import cached, keep_in_cache
from birdtable.apps.site.archives import unzipped
from birdtable.apps.site.runtime import FETCH_SECONDS
from birdtable.core import BadInput

VERSION, PLATFORM = "2.6.0", "pyemscripten_2026_0_wasm32"
"""The platform has the `abi_version` of the runtime's pyodide-lock.json."""
WHEEL = f"numpy-{VERSION}-cp314-cp314-{PLATFORM}.whl"
SHA256 = "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
PIP_COMMAND = f"pip download numpy=={VERSION} --no-deps --platform {PLATFORM} --python-version 3.14"

LEFT_OUT = (
    "*/tests/*", "*_tests.*", "*/conftest.py", "*/lapack_lite.*", "numpy/_pyinstaller/*", "numpy/f2py/*", "numpy/fft/*",
    "numpy/ma/*", "numpy/polynomial/*", "numpy/random/_examples/*", "numpy/testing/*",
)  # fmt: skip
STANDARD_MODULES = ("hmac.py", "platform.py", "secrets.py")
"""What numpy imports of the standard library and the engine does not."""


def read_wheel(path: Path) -> bytes:
    """The wheel that the user gives. Later builds find it in the cache."""
    try:
        wheel = path.read_bytes()
    except OSError as error:
        raise BadInput("site.runtime.unreadable", str(path), cause=error.strerror) from None
    if not _is_pinned(wheel):
        raise BadInput("site.numpy.wrong", str(path), wheel=WHEEL, command=PIP_COMMAND)
    keep_in_cache(WHEEL, wheel)
    return wheel


def find_wheel() -> bytes | None:
    """The wheel from the cache, or else from pip; None if neither has it."""
    if (wheel := cached(WHEEL)) and _is_pinned(wheel):
        return wheel
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", *PIP_COMMAND.split(), "--dest", folder, "--retries=0"]
        try:
            subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, timeout=FETCH_SECONDS)
            return read_wheel(Path(folder, WHEEL))
        except (BadInput, subprocess.TimeoutExpired):
            return None


def _is_pinned(wheel: bytes) -> bool:
    return sha256(wheel).hexdigest() == SHA256


def numpy_files(wheel: bytes, standard: Mapping[str, bytes]) -> dict[str, bytes]:
    """What the batch engines need of the wheel and of the standard library, with the wheel's licences."""
    files = {path: standard[path] for path in STANDARD_MODULES}
    for path, data in unzipped(wheel).items():
        if licence := path.partition(".dist-info/licenses/")[2]:  # with such a folder, the runtime makes no snapshot
            files[f"numpy/licenses/{licence}"] = data
        elif path.endswith((".py", ".so")) and not any(fnmatch(path, pattern) for pattern in LEFT_OUT):
            files[path] = data
    return files
