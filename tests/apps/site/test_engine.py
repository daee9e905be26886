"""What the engine holds."""

import gzip
import json
import shutil
import subprocess
from itertools import cycle
from pathlib import Path

from birdtable.apps.site import worker
from birdtable.apps.site.archives import unzipped
from birdtable.apps.site.engine import build_engine
from birdtable.apps.site.imports import standard_modules
from birdtable.apps.site.pages import language_files
from birdtable.apps.site.runtime import NUMPY
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.apps.site import wander
from tests.lessons import shared_run
from tests.static_site import SCREENS, runtime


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


def test_this_process_builds_the_same_engine_and_pages_as_the_command_did(site, monkeypatch):
    for module in ("rehearsal", "explore.document"):
        monkeypatch.setattr(f"birdtable.apps.kit.{module}.run_notebook", shared_run)
    engine = build_engine(runtime(), NUMPY.get())
    files = {f"en/{name}": text.encode() for name, text in language_files(Words(), engine).items()}
    files |= dict(engine.parcels.values())
    assert [
        name for name, data in files.items() if not (site / name).exists() or (site / name).read_bytes() != data
    ] == []
    assert {"en/referee.html", "en/probability-1.html"} < files.keys()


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
    games = [("/wire/play", "ru", 2, 50), ("/castle/play", "cs", 1, 50)]
    others = [(route, lang, 1, 1) for route in SCREENS for lang in LANGUAGES]
    others += [(route, lang, 1, 12) for route, lang in zip(SCREENS, cycle(LANGUAGES))]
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
