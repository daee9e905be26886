"""Writing the site into a folder that may hold other people's files.

A list in the folder, in the format `birdtable-site/1`, gives the SHA-256 of each file as we wrote it. Only a file
that still has that sum is ours to replace or to remove. A symbolic link inside the folder is never followed.
"""

import json
import re
from collections.abc import Mapping
from hashlib import file_digest, sha256
from pathlib import Path, PurePosixPath

from birdtable.core import BadInput
from birdtable.explorer.ui.files import write_whole

FORMAT = "birdtable-site/1"
LIST = ".birdtable-site.json"
_PART = r"\.?[\w+@-]+(\.[\w+@-]+)*"
_INSIDE_THE_FOLDER = re.compile(f"({_PART}/)*{_PART}")


def write_site(folder: Path, files: Mapping[str, str | bytes], overwrite: bool = False) -> list[str]:
    """Write each file at its path under `folder`, and return the paths of other people's files that were replaced.

    Without `overwrite`, such files stop the build before anything is written, and the error names all of them.
    """
    contents = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
    try:
        return _write(folder, contents, overwrite)
    except OSError as error:
        raise BadInput("page.unwritable", str(error.filename or folder), cause=error.strerror) from None


def _write(folder: Path, files: Mapping[str, bytes], overwrite: bool) -> list[str]:
    new_sums = {name: sha256(data).hexdigest() for name, data in files.items()}
    listed = _read_list(folder)
    earlier = listed or {}
    on_disk = {name: _sum_on_disk(folder, name) for name in {**earlier, **files}}
    unedited = {name: [found] for name, found in on_disk.items() if found and found in earlier.get(name, ())}

    changed = [name for name in files if on_disk[name] != new_sums[name]]
    in_the_way = {found for name in changed if name not in unedited and (found := _obstacle(folder, name))}
    if listed is None:
        in_the_way.add(LIST)
    _clear_the_way(folder, sorted(in_the_way), overwrite)

    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    # Both the old sums and the new are listed first, so that a build that is cut short leaves only files that are ours.
    _write_list(folder, unedited | {name: [*unedited.get(name, ()), new_sums[name]] for name in files})
    for name in changed:
        write_whole(folder / name, files[name])
    for name in unedited.keys() - files.keys():
        (folder / name).unlink()
    _write_list(folder, {name: [new_sums[name]] for name in files})
    return sorted(in_the_way)


def _clear_the_way(folder: Path, names: list[str], overwrite: bool) -> None:
    """Remove these files and links, if we may. A folder is never removed."""
    for name in names:
        if (folder / name).is_dir() and not (folder / name).is_symlink():
            raise BadInput("site.folder-in-the-way", str(folder / name))
    if len(names) == 1 and not overwrite:
        raise BadInput("site.in-the-way", str(folder / names[0]))
    if names and not overwrite:
        raise BadInput("site.several-in-the-way", str(folder), files=", ".join(names))
    for name in names:
        (folder / name).unlink()


def _obstacle(folder: Path, name: str) -> str | None:
    """What blocks a file: a link or file in place of one of its folders, or anything in its own place."""
    for parent in reversed(PurePosixPath(name).parents[:-1]):
        path = folder / parent
        if path.is_symlink() or (path.exists() and not path.is_dir()):
            return str(parent)
    return name if (folder / name).is_symlink() or (folder / name).exists() else None


def _sum_on_disk(folder: Path, name: str) -> str | None:
    """The SHA-256 of a plain file that is reached through no link, or else None."""
    path = folder / name
    if _obstacle(folder, name) != name or path.is_symlink() or not path.is_file():
        return None
    with path.open("rb") as file:
        return file_digest(file, sha256).hexdigest()


def _read_list(folder: Path) -> dict[str, list[str]] | None:
    """Path → the sums that we have written there. None if what stands in the list's place is not our list."""
    if (folder / LIST).is_symlink():
        return None
    try:
        kept = json.loads((folder / LIST).read_bytes())
        files = {name: list(sums) for name, sums in kept["files"].items() if _INSIDE_THE_FOLDER.fullmatch(name)}
        return files if kept["format"] == FORMAT else None
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None


def _write_list(folder: Path, files: Mapping[str, list[str]]) -> None:
    write_whole(folder / LIST, json.dumps({"format": FORMAT, "files": files}, indent=1, sort_keys=True).encode())
