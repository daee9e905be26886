"""Who may import whom, and what the light commands leave unloaded."""

import ast
import subprocess
import sys
from importlib.util import resolve_name

import pytest

from tests.support import ROOT, module_name, shipped_files


def imports(path):
    """All that a file imports, in full and at any depth."""
    package = module_name(path.with_name("__init__.py"))
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def within(name, *packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


IMPORTS = [(module_name(path), name) for path in shipped_files() if path.suffix == ".py" for name in imports(path)]


@pytest.mark.parametrize(
    ("room", "banned"),
    [
        ("birdtable.core", ["birdtable.explorer", "birdtable.apps"]),
        ("birdtable.explorer", ["birdtable.apps", "marimo"]),
        ("birdtable.core.wire", ["birdtable.core.castle"]),
        ("birdtable.core.castle", ["birdtable.core.wire"]),
        ("birdtable", ["core", "explorer", "apps", "tests"]),
    ],
)
def test_imports_run_one_way(room, banned):
    found = [(module, name) for module, name in IMPORTS if within(module, room)]
    assert found
    assert [(module, name) for module, name in found if within(name, *banned)] == []


def test_the_engine_stands_on_the_standard_library_bar_its_batch_files():
    foreign = {module for module, name in IMPORTS if not within(name, "birdtable", *sys.stdlib_module_names)}
    assert [module for module in foreign if within(module, "birdtable.core") and "batch" not in module] == []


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
