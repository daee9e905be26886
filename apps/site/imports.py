"""Which modules the engine needs, as grimp finds them. It can parse the runtime's Python, which is newer than ours."""

import sys
from collections.abc import Collection, Iterable, Mapping
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory

import grimp

NOT_FOR_A_PAGE = (
    "*.__main__", "_pydecimal", "_pydatetime", "_pyrepl", "argparse", "babel.messages", "concurrent.*interpreter*",
    "concurrent.futures.process", "ctypes", "doctest", "email", "encodings.*", "ftplib", "http", "importlib.metadata",
    "logging.*", "multiprocessing", "optparse", "pdb", "pydoc", "pyodide.console", "pyodide.http", "tarfile",
    "tracemalloc", "unittest", "urllib.request", "xml",
)  # fmt: skip
"""Large modules that libraries import only for a terminal, a network, other processes or their own tests."""
_STANDARD = "runtime_standard_library"


def module_name(path: str) -> str:
    """
    >>> module_name("json/__init__.py"), module_name("json/decoder.py")
    ('json', 'json.decoder')
    """
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def installed_modules(roots: Iterable[str], packages: Iterable[str]) -> set[str]:
    """The roots and all that they import within these packages. Any other package is named, but not looked into."""
    graph, found, waiting = _graph(*packages), set[str](), set(roots)
    while waiting:
        found.add(name := waiting.pop())
        leads_to = graph.find_modules_directly_imported_by(name) if name in graph.modules else set()
        waiting |= set(filter(_is_for_a_page, {*leads_to, name.rpartition(".")[0] or name})) - found
    return found


def standard_modules(roots: Collection[str], files: Mapping[str, bytes]) -> set[str]:
    """The roots and all that they import among `files`, a standard library. A package comes with all its modules."""
    with TemporaryDirectory() as folder:
        for path, data in {**files, "__init__.py": b""}.items():
            (file := Path(folder, _STANDARD, path)).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
        sys.path.insert(0, folder)  # grimp reads only packages that could be imported
        try:
            graph = _graph(_STANDARD)
        finally:
            sys.path.remove(folder)
    names = {name for name in map(module_name, files) if f"{_STANDARD}.{name}" in graph.modules}
    found, wanted = set[str](), set(roots)
    while new := {n for n in names - found if n in roots or (n.partition(".")[0] in wanted and _is_for_a_page(n))}:
        found |= new
        wanted.update(*(graph.find_modules_directly_imported_by(f"{_STANDARD}.{name}") for name in new))
    return found


def _graph(*packages: str) -> grimp.ImportGraph:
    return grimp.build_graph(
        *packages, include_external_packages=True, exclude_type_checking_imports=True, cache_dir=None
    )


def _is_for_a_page(name: str) -> bool:
    return not any(fnmatch(f"{name}.", f"{pattern}.*") for pattern in NOT_FOR_A_PAGE)
