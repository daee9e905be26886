"""What the engine holds."""

import gzip
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from zlib import crc32

import pytest

from birdtable.apps.site import worker
from birdtable.apps.site.archives import unzipped
from birdtable.apps.site.imports import standard_modules
from birdtable.explorer.ui.words import LANGUAGES
from tests.apps.site import wander
from tests.static_site import SCREENS, built_site, runtime


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built_site(tmp_path_factory)


def unpacked(site, name):
    (path,) = site.glob(f"parcels/{name}-*")
    return gzip.decompress(path.read_bytes())


def test_imports_are_followed_into_functions_but_not_for_types_or_tools():
    files = {
        "app.py": b"from lib import a\nif TYPE_CHECKING:\n    import types_only\ndef f[T]():\n    import late, pdb\n",
        "lib/__init__.py": b"",
        "lib/a.py": b"import absent, deep",
        **dict.fromkeys(("deep.py", "unused.py", "late.py", "pdb.py", "types_only.py"), b""),
    }
    assert standard_modules(["app"], files) == {"app", "lib", "lib.a", "deep", "late"}


def test_our_part_is_compiled_and_holds_only_what_screens_use(site):
    names = set(unzipped(unpacked(site, "birdtable")))
    assert {"birdtable/core/wire/rules.pyc", "birdtable/explorer/locales/cs/play.mo"} <= names
    assert [name for name in names if name.endswith((".py", ".po", ".html"))] == []
    assert [name for name in names if "/server/" in name or "/kit/" in name or "lesson1" in name] == []


def test_another_process_builds_the_same_engine_and_pages(site):
    code = """if True:
        import json, zlib
        from birdtable.apps.site import engine, numpy_wheel, pages, runtime
        built = engine.build_engine(runtime.find_runtime(), numpy_wheel.find_wheel())
        files = {f"cs/{name}": text.encode() for name, text in pages.language_files(pages.Words("cs"), built).items()}
        print(json.dumps({name: zlib.crc32(data) for name, data in (files | dict(built.parcels.values())).items()}))"""
    sums = json.loads(subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "7"}))
    assert [
        name for name, crc in sums.items() if not (site / name).exists() or crc32((site / name).read_bytes()) != crc
    ] == []
    assert {"cs/referee.html", "cs/probability-1.html"} < sums.keys()


def in_runtime(site, folder, code):
    """The JSON that some Python gives in the site's engine. A screen that fails writes to standard error."""
    archives = {f"{name}.zip": unpacked(site, name) for name in ("stdlib", "libraries", "birdtable")}
    for name, data in {**runtime(), **archives, "code.py": code.encode()}.items():
        (folder / name).write_bytes(data)
    shutil.copy(Path(__file__).with_name("in_runtime.mjs"), folder)
    done = subprocess.run(["node", "in_runtime.mjs"], cwd=folder, capture_output=True, text=True)
    assert done.stderr[-3000:] == ""
    return json.loads(done.stdout)


def test_no_screen_misses_anything_in_the_runtime_and_games_go_as_they_do_here(site, tmp_path, monkeypatch):
    games = [(route, lang, seed, 50) for route in SCREENS if "/play" in route for seed, lang in enumerate(LANGUAGES)]
    others = [(route, lang, 1, 12) for route in SCREENS for lang in LANGUAGES]
    code = f"""{Path(wander.__file__).read_text()}
stored = {{}}
said = [wander(*game, stored, only_moves=True) for game in {games}]
for visit in {others}:
    wander(*visit, dict(stored))
json.dumps(said)"""
    there = in_runtime(site, tmp_path, code)

    for name, data in unzipped(unpacked(site, "birdtable")).items():
        if "/specs-" in name:
            (tmp_path / Path(name).name).write_bytes(data)
    monkeypatch.setattr(worker, "specs_file", lambda lang: tmp_path / f"specs-{lang}.json")
    stored = {}
    assert there == [wander.wander(*game, stored, only_moves=True) for game in games]
    assert all(len(set(said)) > 10 for said in there)
