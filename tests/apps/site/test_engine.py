"""What the engine holds."""

import gzip
import os
import subprocess
import sys

import pytest

from birdtable.apps.site.archives import unzipped
from birdtable.apps.site.imports import needed
from tests.static_site import built_site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built_site(tmp_path_factory)


def test_imports_are_followed_into_functions_but_not_for_types_or_tools():
    files = {
        "app.py": b"from lib import a\nif TYPE_CHECKING:\n    import types_only\n\ndef f():\n    import late, pdb\n",
        "lib/__init__.py": b"",
        "lib/a.py": b"from .b import (\n    thing,\n)\nimport absent",
        **dict.fromkeys(("lib/b.py", "lib/unused.py", "late.py", "pdb.py", "types_only.py"), b""),
    }
    assert needed(["app"], files) == {"app.py", "lib/__init__.py", "lib/a.py", "lib/b.py", "late.py"}


def test_our_part_is_compiled_and_holds_only_what_screens_use(site):
    (path,) = site.glob("parcels/birdtable-*")
    names = set(unzipped(gzip.decompress(path.read_bytes())))
    assert {"birdtable/core/wire/rules.pyc", "birdtable/explorer/locales/cs/play.mo"} <= names
    assert [name for name in names if name.endswith((".py", ".po", ".html"))] == []
    assert [name for name in names if "/server/" in name or "/kit/" in name or "lesson1" in name] == []


def test_another_process_builds_the_same_engine(site):
    code = (
        "from birdtable.apps.site import engine, runtime\n"
        "print(*(path for path, _ in engine.build_engine(runtime.find_runtime()).parcels.values()))"
    )
    paths = subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "7"}, text=True)
    assert set(paths.split()) == {
        f"parcels/{path.name}" for path in site.glob("parcels/*") if "pages-" not in path.name
    }
