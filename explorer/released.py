"""Keeps the notebooks that `birdtable notebook` has copied running, although the modules that they import have moved.

Nothing that we ship imports an old path. `tests/formats/test_notebooks.py` runs the copied notebooks.
"""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

_LESSON_MODULES = ("decks", "dice", "duels", "first_flips", "runs", *(f"lesson_{n}" for n in range(1, 9)))
MOVED: dict[str, tuple[str, ...]] = {
    "apps.widgets": (),
    "apps.widgets.board": ("apps.kit.board",),
    "apps.widgets.classroom": ("apps.kit.classroom",),
    "apps.widgets.controls": ("apps.kit.released.controls",),
    "apps.widgets.lesson": ("apps.kit.released.lessons",),
    **{f"explorer.lessons.{name}": ("apps.kit.released.lessons",) for name in _LESSON_MODULES},
    "apps.widgets.page": ("apps.kit.page",),
}
"""Old module → the modules in which its names are now looked up, in order. A package with no names has none."""

RENAMED_FILES = {
    "aiming": "play/aiming",
    "author": "play/author",
    "cards": "ui/cards",
    "castle": "games/castle/board",
    "coach": "games/coach",
    "play": "play/page",
    "pointing": "games/wire/pointing",
    "wire": "games/wire/board",
}
"""The styles and scripts that those notebooks give to `Board` by name, and the names that they have now."""


class _Forwarder(MetaPathFinder, Loader):
    """Makes a module for each old path. Python asks it last, so only for a path that has no file."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        is_moved = name.startswith("birdtable.") and name.removeprefix("birdtable.") in MOVED
        return ModuleSpec(name, self, is_package=True) if is_moved else None

    def exec_module(self, module: ModuleType) -> None:
        homes = [import_module(f"birdtable.{home}") for home in MOVED[module.__name__.removeprefix("birdtable.")]]

        def look_up(name: str) -> Any:
            for home in homes:
                if not name.startswith("__") and hasattr(home, name):
                    return getattr(home, name)
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

        vars(module)["__getattr__"] = look_up


def install() -> None:
    """Makes the old paths importable."""
    if not any(isinstance(finder, _Forwarder) for finder in sys.meta_path):
        sys.meta_path.append(_Forwarder())
