"""The runtime: Pyodide, which is Python for a browser; and numpy built for it, for a page that `uses_numpy`."""

import tarfile
from collections.abc import Mapping
from fnmatch import fnmatch
from io import BytesIO
from pathlib import Path

from birdtable.apps.site.archives import unzipped
from birdtable.apps.site.pinned import Pinned

VERSION = "314.0.8"
PYODIDE = Pinned(
    f"pyodide-{VERSION}.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    f"npm pack pyodide@{VERSION}",
)
NUMPY = Pinned(  # its platform has the `abi_version` of Pyodide's pyodide-lock.json
    "numpy-2.6.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
    "pip download numpy==2.6.0 --no-deps --platform pyemscripten_2026_0_wasm32 --python-version 3.14",
)
UNUSED_OF_NUMPY = (
    "*/tests/*", "*_tests.*", "*/conftest.py", "*/lapack_lite.*", "numpy/_pyinstaller/*", "numpy/f2py/*", "numpy/fft/*",
    "numpy/ma/*", "numpy/polynomial/*", "numpy/random/_examples/*", "numpy/testing/*",
)  # fmt: skip
STANDARD_FOR_NUMPY = ("hmac.py", "platform.py", "secrets.py")
"""What numpy imports of the standard library and the engine does not."""

Runtime = dict[str, bytes]
"""Pyodide's files, by name."""


def find_runtime(given: Path | None = None) -> Runtime:
    """From the archive that the user gives, or the cache, or npm. Raises `BadInput` with the cause."""
    with tarfile.open(fileobj=BytesIO(PYODIDE.get(given))) as package:
        files = ((Path(member.name).name, package.extractfile(member)) for member in package)
        return {name: file.read() for name, file in files if file}


def numpy_files(wheel: bytes, standard: Mapping[str, bytes]) -> dict[str, bytes]:
    """What the batch engines need of the wheel and of the standard library, with the wheel's licences."""
    files = {path: standard[path] for path in STANDARD_FOR_NUMPY}
    for path, data in unzipped(wheel).items():
        if licence := path.partition(".dist-info/licenses/")[2]:  # with such a folder, the runtime makes no snapshot
            files[f"numpy/licenses/{licence}"] = data
        elif path.endswith((".py", ".so")) and not any(fnmatch(path, pattern) for pattern in UNUSED_OF_NUMPY):
            files[path] = data
    return files
