"""What the engine holds."""

import gzip
import json
import shutil
import subprocess
from itertools import cycle
from pathlib import Path

from birdtable.apps.site import worker
from birdtable.apps.site.archives import hashed_path, parcel, unzipped, zipped
from birdtable.apps.site.engine import build_engine
from birdtable.apps.site.imports import standard_modules
from birdtable.apps.site.links import relinked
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
    """The command had another hash seed. One language runs all the code, and the lessons' tests share its notebooks."""

    def as_built(name, data):  # a parcel's path has its hash, so it need not be compressed again
        return (path := hashed_path(name, data, ".bin")), (site / path).read_bytes()

    monkeypatch.setattr("birdtable.apps.site.engine.parcel", as_built)
    for module in ("rehearsal", "explore.document"):
        monkeypatch.setattr(f"birdtable.apps.kit.{module}.run_notebook", shared_run)
    pages = language_files(Words(), build_engine(runtime(), NUMPY.get()))
    assert [name for name, text in pages.items() if (site / "en" / name).read_bytes() != text.encode()] == []
    assert {"referee.html", "probability-1.html", "wire-play.html"} < pages.keys()


def test_an_archive_depends_on_neither_the_order_of_its_files_nor_the_time(monkeypatch):
    first = parcel("a", zipped({"one": b"1", "two": b"2"}))
    monkeypatch.setattr("time.time", lambda: 10**9)
    assert parcel("a", zipped({"two": b"2", "one": b"1"})) == first


def test_every_file_is_kept_for_use_offline_and_the_games_come_first(site):
    playing, rest = (unzipped(unpacked(site, f"pages-cs-{part}")) for part in ("play", "rest"))
    assert playing | rest == {path.name: path.read_bytes() for path in (site / "cs").iterdir()}
    assert {"index.html", "wire-play.html", "manifest.json"} < playing.keys()
    assert {"probability-1.html", "vega.js"} < rest.keys()


def test_a_link_keeps_its_parameters_and_its_anchor():
    link = '<a href="/referee?lang=cs&amp;q=x#W8">'
    assert relinked(link, {"referee.html": "referee.html"}) == '<a href="referee.html?q=x#W8">'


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
