"""The engine that a browser downloads: the runtime, Vega, and just the Python, templates and words that screens use."""

import json
import pickle
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from fnmatch import fnmatch
from functools import partial
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import babel
import jinja2
import markupsafe

from birdtable import apps, core, explorer
from birdtable.apps.kit.vega import vega_bundle
from birdtable.apps.site import worker
from birdtable.apps.site.archives import hashed_path, parcel, unzipped, zipped
from birdtable.apps.site.bytecode import compiled
from birdtable.apps.site.imports import installed_modules, module_name, standard_modules
from birdtable.apps.site.runtime import Runtime, numpy_files
from birdtable.explorer.ui import html, words
from birdtable.explorer.ui.figure import DRAWINGS, Drawing
from birdtable.explorer.ui.words import LANGUAGES, SOURCE, Words

Files = dict[str, bytes]
LIBRARIES, OURS = (babel, jinja2, markupsafe), (core, explorer, apps)
LOADED_BY_NAME = (
    "site", "pyodide", "pyodide._package_loader", "pyodide.code", "_pyodide.*", "_sysconfig*", "_strptime", "_pylong",
    "encodings.ascii", "encodings.cp437", "encodings.cp125?", "encodings.latin_1", "encodings.utf_*",
    "encodings.*escape", "encodings.aliases",
)  # fmt: skip
"""The modules of the standard library that the runtime loads with no `import` line."""
UNUSED_LOCALE_DATA = ("currenc", "likely_subtags", "meta_zones", "scripts", "territor", "time_zones", "unit_")
"""How the names begin of Babel's largest tables, which no screen reads."""
DATA_SUFFIXES = (".css", ".js", ".json", ".svg", ".toml")


class Engine(NamedTuple):
    parcels: dict[str, tuple[str, bytes]]  # by the name that worker.js knows it by: its path in the site, and its bytes
    plain_scripts: dict[str, tuple[str, bytes]]  # the worker's, unpacked, for a host that lets none run from a blob
    is_compiled: bool  # if not, a browser has to compile the Python on a first visit
    numpy: tuple[str, bytes] | None = None  # one more parcel, for the pages that use it

    @property
    def files(self) -> Files:
        """All of it, by path in the site."""
        return dict([*self.parcels.values(), *([self.numpy] if self.numpy else []), *self.plain_scripts.values()])

    @property
    def snapshot_path(self) -> str:
        """The name under which a browser keeps Python's memory once this engine has started. No server has it."""
        paths = " ".join(path for path, _ in self.parcels.values())
        return f"snapshot-{sha256(paths.encode()).hexdigest()[:12]}"


def worker_script() -> str:
    return html.scripts("apps/site/unzip", "apps/site/wasm_gc", "apps/site/worker")


def build_engine(runtime: Runtime, numpy_wheel: bytes | None = None) -> Engine:
    sources = _python_archives(unzipped(runtime["python_stdlib.zip"]), numpy_wheel)
    bytecode = compiled(sources, runtime)
    contents = {
        "loader": runtime["pyodide.mjs"],
        "glue": runtime["pyodide.asm.mjs"],
        "wasm": runtime["pyodide.asm.wasm"],
        "lock": json.dumps(json.loads(runtime["pyodide-lock.json"]) | {"packages": {}}).encode(),
        **{name: zipped(files) for name, files in (bytecode or sources).items()},
        "vega": vega_bundle().encode(),
    }
    parcels = {name: parcel(name, data) for name, data in contents.items()}
    numpy = parcels.pop("numpy", None)
    scripts = {"worker": worker_script().encode(), "loader": contents["loader"], "glue": contents["glue"]}
    plain_scripts = {name: (hashed_path(name, data, ".js"), data) for name, data in scripts.items()}
    return Engine(parcels, plain_scripts, bytecode is not None, numpy)


def _python_archives(standard: Files, numpy_wheel: bytes | None) -> dict[str, Files]:
    """By a parcel's name, the modules that screens import and the data that those read."""
    others, shipped = _package_files(LIBRARIES), _package_files(OURS)
    packages = [package.__name__ for package in (*LIBRARIES, *OURS)]
    names = installed_modules([worker.__name__, *worker.SCREEN_MODULES], packages)
    names |= {name for name in map(module_name, standard) if any(fnmatch(name, each) for each in LOADED_BY_NAME)}
    names |= standard_modules(names, standard)
    modules = {path for path in standard | others | shipped if path.endswith(".py") and module_name(path) in names}
    return {
        "stdlib": {path: standard[path] for path in modules & standard.keys()},
        "libraries": {path: others[path] for path in modules & others.keys()} | dict(_locale_data()),
        "birdtable": _our_files(modules & shipped.keys(), shipped),
        **({"numpy": numpy_files(numpy_wheel, standard)} if numpy_wheel else {}),
    }


def _package_files(packages: Iterable[ModuleType]) -> Files:
    """The packages' modules, templates and data, by their paths as if they were installed."""
    files: Files = {}
    for package in packages:
        folder, home = Path(package.__path__[0]), package.__name__.replace(".", "/")
        paths = (path for path in folder.rglob("*") if path.suffix in (".py", ".html", *DATA_SUFFIXES))
        files |= {f"{home}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}
    return files


def _locale_data() -> Iterator[tuple[str, bytes]]:
    for name in ("global.dat", *(f"locale-data/{lang}.dat" for lang in ("root", *LANGUAGES))):
        tables = pickle.loads(Path(babel.__path__[0], name).read_bytes())
        emptied: dict[str, object] = {key: {} for key in tables if key.startswith(UNUSED_LOCALE_DATA)}
        yield f"babel/{name}", pickle.dumps(tables | emptied)


def _our_files(modules: Collection[str], shipped: Mapping[str, bytes]) -> Files:
    """Our modules, with the data and templates in their folders, the catalogs that those name, and their charts."""
    packages = {path.rpartition("/")[0] for path in shipped if path.endswith("/__init__.py")}
    used = {path.rpartition("/")[0] for path in modules if path.startswith(("birdtable/core", "birdtable/explorer"))}

    def is_used(path: str) -> bool:
        return max((package for package in packages if path.startswith(f"{package}/")), key=len) in used

    files = {path: data for path, data in shipped.items() if path in modules or (is_used(path) and path[-3:] != ".py")}
    templates = [path for path in files if path.endswith(".html")]
    return {
        **{path: data for path, data in files.items() if path not in templates},
        **dict(_compiled_templates(templates)),
        **dict(_compiled_catalogs(b"\n".join(files.values()).decode())),
        **dict(_chart_specs({module_name(path) for path in modules})),
    }


def _installed_path(path: Path) -> str:
    """Where one of our files lies in the browser."""
    return f"birdtable/{path.relative_to(html.EXPLORER.parent).as_posix()}"


def _compiled_templates(paths: Collection[str]) -> Iterator[tuple[str, bytes]]:
    for path in paths:
        file, source = html.compile_template(path.removeprefix("birdtable/explorer/"))
        yield _installed_path(file), source.encode()


def _compiled_catalogs(sources: str) -> Iterator[tuple[str, bytes]]:
    """The catalogs whose keys the sources spell out, as "play.undo", or build, as f"learn-{game}.title"."""
    stems = set(re.findall(r"""["']([a-z]+)[\d.{-]""", sources))
    for area in (path.stem for path in (words.FOLDER / SOURCE).glob("*.po")):
        if re.split("[^a-z]", area)[0] in stems:
            for lang in LANGUAGES:
                yield _installed_path(words.FOLDER / lang / f"{area}.mo"), words.compile_catalog(lang, area)


def _chart_specs(modules: Collection[str]) -> Iterator[tuple[str, bytes]]:
    for name in sorted(modules):
        __import__(name)  # which lists its drawings, if a screen imports it only when it draws
    for lang in LANGUAGES:
        drawings = (make(Words(lang)) for make in DRAWINGS.values())
        specs = {each.name: each.spec for each in drawings if _module_of(each) in modules}
        yield _installed_path(worker.specs_file(lang)), json.dumps(dict(sorted(specs.items()))).encode()


def _module_of(drawing: Drawing) -> str:
    """The module that defines a drawing. `DRAWINGS` also has those of pages that are not shipped."""
    return (drawing.build.func if isinstance(drawing.build, partial) else drawing.build).__module__
