"""Other people's programs that the engine holds, with their licences as they are installed on this machine."""

import sysconfig
from contextlib import suppress
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from birdtable.apps.site.runtime import VERSION


class Licence(NamedTuple):
    program: str
    name: str  # as SPDX spells it
    source: str
    text: str  # "" where the program's package comes without it


def licences(with_numpy: bool) -> list[Licence]:
    numpy = Licence("NumPy", "BSD-3-Clause", "https://github.com/numpy/numpy", "")  # its parcel holds its licences
    return [
        Licence(f"Pyodide {VERSION}", "MPL-2.0", f"https://github.com/pyodide/pyodide/tree/{VERSION}", ""),
        Licence("Emscripten", "MIT", "https://github.com/emscripten-core/emscripten", ""),
        Licence("Python", "Python-2.0", "https://www.python.org/downloads/source/", _pythons_licence()),
        Licence("Jinja", "BSD-3-Clause", "https://github.com/pallets/jinja", _installed_licence("jinja2")),
        Licence(
            "MarkupSafe", "BSD-3-Clause", "https://github.com/pallets/markupsafe", _installed_licence("markupsafe")
        ),
        Licence("Babel", "BSD-3-Clause", "https://github.com/python-babel/babel", _installed_licence("babel")),
        Licence("Unicode CLDR", "Unicode-3.0", "https://github.com/unicode-org/cldr", ""),
        Licence(
            "Vega, Vega-Lite, Vega-Embed (vl-convert)",
            "BSD-3-Clause",
            "https://github.com/vega",
            _installed_licence("vl-convert-python"),
        ),
        Licence("D3", "ISC", "https://github.com/d3", ""),
        *([numpy] if with_numpy else []),
    ]


def _installed_licence(package: str) -> str:
    files = sorted(file for file in distribution(package).files or () if file.name.upper().startswith("LICENSE"))
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def _pythons_licence() -> str:
    with suppress(OSError):
        return Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_text(encoding="utf-8")
    return ""
