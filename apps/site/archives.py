"""How files travel to a browser: several in a zip file that is not compressed, and that gzipped as a whole.

The page unpacks them itself, so they are small on the wire even from a server that compresses nothing.
"""

import gzip
from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from zipfile import ZIP_STORED, ZipFile, ZipInfo


def zipped(files: Mapping[str, bytes], compression: int = ZIP_STORED) -> bytes:
    """The same bytes for the same files, whenever and wherever it is made."""
    archive = BytesIO()
    with ZipFile(archive, "w") as writer:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system = 0
            writer.writestr(entry, files[name], compression)
    return archive.getvalue()


def unzipped(archive: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(archive)) as reader:
        return {name: reader.read(name) for name in reader.namelist() if not name.endswith("/")}


def hashed_path(name: str, data: bytes, suffix: str) -> str:
    """A path that holds the file's hash, so that a browser that has the file never asks for it again."""
    return f"parcels/{name}-{sha256(data).hexdigest()[:12]}{suffix}"


def parcel(name: str, data: bytes) -> tuple[str, bytes]:
    """The path and bytes of a download.

    The suffix is not ".gz", which some servers take as a sign to have the browser unpack it.

    >>> parcel("notes", b"")[0]
    'parcels/notes-e3b0c44298fc.bin'
    """
    return hashed_path(name, data, ".bin"), gzip.compress(data, 6, mtime=0)
