"""A file that the site's build needs from a package registry. It is known by its hash, and fetched only once."""

import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from birdtable.apps.cache import cached, keep_in_cache
from birdtable.core import BadInput

FETCH_SECONDS = 300


class Pinned(NamedTuple):
    name: str
    sha256: str
    command: str  # as a user would type it to fetch the file, with npm or pip

    def get(self, given: Path | None = None) -> bytes:
        """The file that the user gives; or else the one in the cache, or in the registry. Raises `BadInput`."""
        if not given and (data := cached(self.name)) and self._is_right(data):
            return data
        data = self._read(given) if given else self._fetch()
        keep_in_cache(self.name, data)
        return data

    def _is_right(self, data: bytes) -> bool:
        return sha256(data).hexdigest() == self.sha256

    def _read(self, path: Path) -> bytes:
        try:
            data = path.read_bytes()
        except OSError as error:
            raise BadInput("record.unreadable", str(path), cause=error.strerror) from None
        if not self._is_right(data):
            raise BadInput("site.wrong-file", str(path), name=self.name, command=self.command)
        return data

    def _fetch(self) -> bytes:
        with TemporaryDirectory() as folder:
            try:
                done = subprocess.run(
                    self._command_into(folder), capture_output=True, stdin=subprocess.DEVNULL, timeout=FETCH_SECONDS
                )
                if done.returncode:
                    raise OSError(done.stderr.decode(errors="replace").strip().partition("\n")[0])
                data = Path(folder, self.name).read_bytes()
            except (OSError, subprocess.TimeoutExpired) as error:
                raise BadInput("site.fetch.failed", cause=str(error)) from None
        if not self._is_right(data):
            raise BadInput("site.fetch.tampered")
        return data

    def _command_into(self, folder: str) -> list[str]:
        """The command, made to save the file in that folder and to give up at once with no network."""
        program, *arguments = self.command.split()
        if program == "pip":
            return [sys.executable, "-m", "pip", *arguments, "--dest", folder, "--retries=0"]
        if not (npm := shutil.which("npm")):
            raise BadInput("site.fetch.no-npm")
        return [npm, *arguments, "--pack-destination", folder, "--fetch-retries=0", "--loglevel=error"]
