"""The built wheel is whole, and runs away from the checkout."""

import configparser
import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support import ROOT, shipped_files

SHIPPED = [path.relative_to(ROOT) for path in shipped_files()]


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    """The wheel's contents. It is built from a copy, so that no earlier build can lend it a file."""
    source, target = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("unpacked")
    for path in (*SHIPPED, "pyproject.toml", "README.md"):
        (source / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / path, source / path)
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    done = subprocess.run([sys.executable, "-c", build], cwd=source, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        wheel.extractall(target)
    return target


def test_it_holds_every_subpackage_and_data_file(unpacked):
    package = unpacked / "birdtable"
    assert {path.relative_to(package) for path in package.rglob("*") if path.is_file()} == set(SHIPPED)
    assert [path.name for path in unpacked.iterdir() if path.suffix != ".dist-info"] == ["birdtable"]


def test_replay_runs_from_it(unpacked, tmp_path):
    entries = configparser.ConfigParser()
    entries.read(next(unpacked.glob("*.dist-info/entry_points.txt")))
    module, function = entries["console_scripts"]["birdtable"].split(":")
    shutil.copy(ROOT / "tests/formats/castle-1.json", tmp_path)
    (tmp_path / "empty.json").touch()
    code = f"import sys, {module} as m; assert m.__file__.startswith({str(unpacked)!r}); sys.exit(m.{function}())"
    paths = os.pathsep.join((str(unpacked), *(path for path in sys.path if path.endswith("-packages"))))

    def birdtable(*args):  # -S keeps the checkout's editable install out
        command = [sys.executable, "-S", "-B", "-c", code, *args]
        return subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": paths}, capture_output=True)

    done = birdtable("replay", "--json", "castle-1.json", "empty.json")
    assert (done.returncode, done.stderr.decode().strip()) == (2, "empty.json: The file is empty.")
    assert json.loads(done.stdout.splitlines()[0])["end"] == "king"
    told = birdtable("replay", "castle-1.json")
    assert (told.returncode, b"King Pig" in told.stdout) == (0, True)
