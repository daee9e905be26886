"""Which modules a module needs, read from its `import` lines.

The lines are found by a pattern, not parsed: the runtime's Python is newer than the one that builds the site.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from importlib.util import resolve_name

_IMPORT = re.compile(r"^([ \t]*)(?:from +([\w.]+) +)?import +(\([^)]*\)|(?:.*\\\n)*.*)", re.MULTILINE)
_FOR_TYPES_ONLY = re.compile(r"^if (?:\w+\.)?TYPE_CHECKING:.*\n(?:(?:[ \t].*)?\n)+", re.MULTILINE)
NOT_FOR_A_PAGE = re.compile(
    r"(_pydecimal|_pydatetime|_pyrepl|argparse|babel\.messages|concurrent\.futures\.(interpreter|process)|ctypes"
    r"|doctest|email|ftplib|http|importlib\.metadata|multiprocessing|optparse|pdb|pydoc|pyodide\.(console|http)"
    r"|tarfile|tracemalloc|unittest|urllib\.request|xml)\b"
)
"""Large modules that libraries import only for a terminal, a network, other processes or their own tests."""


def module_name(path: str) -> str:
    """
    >>> module_name("json/__init__.py"), module_name("json/decoder.py")
    ('json', 'json.decoder')
    """
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imported_names(path: str, source: str) -> Iterator[str]:
    """Each dotted name that a file imports, at its top or inside a function.

    >>> list(imported_names("birds/red.py", "import os, re as regex\\nfrom . import (\\n blue,  # a bird\\n green)"))
    ['os', 're', 'birds.blue', 'birds.green']
    """
    package = path.rpartition("/")[0].replace("/", ".")
    for indent, origin, names in _IMPORT.findall(_FOR_TYPES_ONLY.sub("", source)):
        prefix = f"{resolve_name(origin, package)}." if origin and (package or origin[0] != ".") else ""
        for name in re.findall(r"([\w.*]+)(?: +as +\w+)?", re.sub("#.*", "", names)):
            if not (indent and NOT_FOR_A_PAGE.match(prefix + name)):
                yield prefix + name


def needed(roots: Iterable[str], files: Mapping[str, bytes]) -> set[str]:
    """The paths of the modules named in `roots`, and of every module among `files` that they lead to."""
    paths = {module_name(path): path for path in files if path.endswith(".py")}
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if "." in name:
            waiting.append(name.rpartition(".")[0])
        if (path := paths.get(name)) and path not in found:
            found.add(path)
            waiting += imported_names(path, files[path].decode(errors="replace"))
    return found
