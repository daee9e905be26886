"""Writing the site into a folder that may hold other people's files.

A list in the folder, in the format `birdtable-site/1`, gives the SHA-256 of each file as we wrote it. Only a file
that still has that sum is ours to replace or to remove.
"""

import json
import re
from collections.abc import Mapping
from hashlib import file_digest, sha256
from pathlib import Path

from birdtable.core import BadInput
from birdtable.explorer.ui.files import write_whole

FORMAT = "birdtable-site/1"
LIST = ".birdtable-site.json"
_IN_THE_SITE = re.compile(r"([\w-]+/)?[\w-]+(\.\w+)+")


def _listed(folder: Path) -> dict[str, list[str]] | None:
    """Path → the sums that we have written there. None if what stands in the list's place is not our list."""
    try:
        kept = json.loads((folder / LIST).read_bytes())
        files = {name: list(sums) for name, sums in kept["files"].items() if _IN_THE_SITE.fullmatch(name)}
        return files if kept["format"] == FORMAT else None
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None


def _list(folder: Path, files: Mapping[str, list[str]]) -> None:
    write_whole(folder / LIST, json.dumps({"format": FORMAT, "files": files}, indent=1, sort_keys=True).encode())


def _sum(path: Path) -> str | None:
    """None if nothing is there, and "" if it is no plain file."""
    if path.is_symlink() or not path.is_file():
        return "" if path.is_symlink() or path.exists() else None
    with path.open("rb") as file:
        return file_digest(file, sha256).hexdigest()


def write_site(folder: Path, texts: Mapping[str, str], overwrite: bool = False) -> None:
    """Nothing is written if someone else's file is in the way, unless we may `overwrite` it."""
    try:
        _write(folder, {name: text.encode() for name, text in texts.items()}, overwrite)
    except OSError as error:
        raise BadInput("page.unwritable", str(error.filename or folder), cause=error.strerror) from None


def _write(folder: Path, files: Mapping[str, bytes], overwrite: bool) -> None:
    listed, sums = _listed(folder) if folder.is_dir() else {}, {name: sha256(files[name]).hexdigest() for name in files}
    earlier = listed or {}
    found = {name: _sum(folder / name) for name in {**earlier, **files}}
    ours = {name: [there] for name, there in found.items() if there and there in earlier.get(name, ())}
    foreign = [name for name in files if name not in ours and found[name] not in (None, sums[name])]
    if (foreign := foreign + [LIST] * (listed is None)) and not overwrite:
        reason = "site.in-the-way" if len(foreign) == 1 else "site.several-in-the-way"
        raise BadInput(reason, str(folder / foreign[0]), n=len(foreign) - 1)
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    _list(folder, ours | {name: [*ours.get(name, ()), sums[name]] for name in files})  # in case we are cut short
    for name, data in files.items():
        if found[name] != sums[name]:
            write_whole(folder / name, data)
    for name in ours.keys() - files.keys():
        (folder / name).unlink()
    _list(folder, {name: [sums[name]] for name in files})
