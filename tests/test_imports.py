"""Who may import whom, and what the light commands leave unloaded."""

import ast
import subprocess
import sys
from fnmatch import filter as matching
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from tests.support import ROOT, module_name, shipped_files

ROWS = [
    "core",
    "explorer.ui",
    "explorer.simulation",
    "explorer.games",
    "explorer.walkthroughs",
    "explorer.learn explorer.play explorer.referee explorer.table explorer.practice explorer.memory explorer.what_if",
    "explorer.lessons explorer.sheets",
    "explorer.classroom",
    "explorer",
    "apps.cache apps.marimo_internals",
    "apps.kit",
    "apps.lessons apps.pages",
    "apps.site",
    "apps.server apps.scorm",
    "apps.console",
    "apps.lesson_source apps.output apps.serve",
    "apps.commands",
    "apps.cli",
]
"""A room imports only from the rows above its own."""
ROW_OF = {f"birdtable.{room}": number for number, row in enumerate(ROWS) for room in row.split()}
MODULES = {module_name(path): path for path in shipped_files() if path.suffix == ".py"}


def pattern(node):
    """The module names that a string can stand for: an f-string's fields become `*`."""
    if isinstance(node, ast.JoinedStr):
        return "".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)
    return node.value if isinstance(node, ast.Constant) else None


def imports(source, package):
    """All that some source imports, in full and at any depth, through `import_module` too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith("import_module"):
            name = pattern(node.args[0])
            assert name and name.startswith("birdtable."), f"{package}: spell out what {ast.unparse(node)} imports"
            yield from matching(MODULES, name)


def within(name, *packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def longest(name, among):
    """The name itself, or else its nearest package, that is among these."""
    return name if name in among else longest(name.rpartition(".")[0], among) if name else None


LOADERS = {"birdtable.apps.kit", "birdtable.explorer", "birdtable.core.display"}
"""These import only when a caller asks them for a public name, a sentence or a picture."""
IMPORTS = [
    (module, name)
    for module, path in MODULES.items()
    if module not in LOADERS
    for name in imports(path.read_bytes(), module_name(path.with_name("__init__.py")))
]


def test_imports_by_name_are_seen():
    found = set(imports('importlib.import_module(f"birdtable.core.{game}.rules")', "birdtable.apps"))
    assert found == {"birdtable.core.wire.rules", "birdtable.core.castle.rules"}


def test_a_room_imports_only_from_the_rows_above_it():
    rooms = {(longest(module, ROW_OF), longest(name, ROW_OF)) for module, name in IMPORTS if module != "birdtable.apps"}
    assert [room for room, _ in rooms if room is None] == []
    assert (
        sorted((room, other) for room, other in rooms if other and other != room and ROW_OF[other] >= ROW_OF[room])
        == []
    )


def test_no_modules_import_each_other_in_a_ring():
    graph = {module: set() for module in MODULES}
    for module, name in IMPORTS:
        graph[module] |= {longest(name, MODULES)} - {None, module}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


@pytest.mark.parametrize(
    ("room", "banned"),
    [
        ("birdtable.explorer", ["marimo"]),
        ("birdtable.core.wire", ["birdtable.core.castle"]),
        ("birdtable.core.castle", ["birdtable.core.wire"]),
        ("birdtable.explorer.games.wire", ["birdtable.explorer.games.castle", "birdtable.core.castle"]),
        ("birdtable.explorer.games.castle", ["birdtable.explorer.games.wire", "birdtable.core.wire"]),
        ("birdtable", ["core", "explorer", "apps", "tests", "birdtable.apps.widgets"]),
    ],
)
def test_what_a_room_never_imports(room, banned):
    found = [(module, name) for module, name in IMPORTS if within(module, room)]
    assert found
    assert [(module, name) for module, name in found if within(name, *banned)] == []


def test_the_engine_stands_on_the_standard_library():
    foreign = {module for module, name in IMPORTS if not within(name, "birdtable", *sys.stdlib_module_names)}
    assert [module for module in foreign if within(module, "birdtable.core")] == []


def loaded_by(code):
    report = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"
    done = subprocess.run([sys.executable, "-c", f"{report}\n{code}"], capture_output=True, cwd=ROOT / "tests/formats")
    assert done.returncode == 0, done.stderr.decode()
    return {name.partition(".")[0] for name in done.stdout.decode().splitlines()[-1].split()}


@pytest.mark.parametrize("args", ["--help", "replay wire-1.json castle-1.json", "replay --json castle-1.json"])
def test_light_commands_load_nothing_heavy(args):
    loaded = loaded_by(f"from birdtable.apps.cli import main; sys.exit(main({args.split()}))")
    assert "birdtable" in loaded
    assert not loaded & {"marimo", "altair", "polars", "numpy"}


def test_importing_the_engine_loads_only_the_standard_library():
    assert loaded_by("import birdtable.core") - loaded_by("") - sys.stdlib_module_names <= {"birdtable"}
