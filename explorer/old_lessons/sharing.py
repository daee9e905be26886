"""Results that every visitor of a lesson shares, although each visitor runs the notebook anew.

Two functions count as one if their code is the same and so is all that they read from their notebook.
"""

import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from functools import cached_property, update_wrapper
from types import CodeType, FunctionType, ModuleType
from typing import Any, Generic, TypeVar

import polars as pl

from birdtable.explorer.lessons.voice import Voice

T = TypeVar("T")
MOST_FUNCTIONS, MOST_RESULTS = 128, 40


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)


def fingerprint(thing: Any, seen: tuple[int, ...] = ()) -> Hashable:
    """Equal for two things that behave alike. What it cannot look into is equal to nothing else."""
    if thing is None or isinstance(thing, str | bytes | int | float | Fraction | range | ModuleType | type):
        return type(thing), thing
    if id(thing) in seen:
        return "itself", seen.index(id(thing))
    parts = _parts(thing)
    if parts is None:
        return object()
    return type(thing).__name__, tuple(fingerprint(part, (*seen, id(thing))) for part in parts)


def _is_in_a_library(function: Any) -> bool:
    module, name = getattr(function, "__module__", None), getattr(function, "__name__", "")
    return module not in (None, "__main__") and getattr(sys.modules.get(str(module)), name, None) is function


def _parts(thing: Any) -> list[Any] | None:
    match thing:
        case list() | tuple():
            return list(thing)
        case set() | frozenset():
            return sorted(thing, key=repr)
        case slice():  # from Python 3.14 on, a constant in the code of `x[1:]`
            return [thing.start, thing.stop, thing.step]
        case dict():
            return list(thing.items())
        case Voice():
            return [thing.words.lang, {name: str(figure) for name, figure in thing.figures.items()}]
        case pl.DataFrame():
            return [str(thing.schema), thing.hash_rows().to_numpy().tobytes()]
        case pl.Expr():
            return [thing.meta.serialize()]
        case CodeType():
            return [thing.co_code, thing.co_names, thing.co_varnames, thing.co_consts]
        case _ if callable(thing) and _is_in_a_library(thing):
            return [thing.__module__, thing.__name__]
        case FunctionType():
            read = {name: thing.__globals__[name] for name in _names(thing.__code__) if name in thing.__globals__}
            enclosed = [cell.cell_contents for cell in thing.__closure__ or ()]
            return [thing.__code__, thing.__defaults__, thing.__kwdefaults__, read, enclosed]
        case _ if hasattr(thing, "__wrapped__"):
            return [thing.__wrapped__]
    return None


class _Recent(OrderedDict[Hashable, Any]):
    """Keeps the values that were last asked for."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self._most, self._lock = most, threading.Lock()

    def fetch(self, key: Hashable, make: Callable[[], Any]) -> Any:
        with self._lock:
            if key not in self:
                self[key] = make()
            self.move_to_end(key)
            if len(self) > self._most:
                self.popitem(last=False)
            return self[key]


class _Result:
    """A value that the first to ask computes, while any others wait."""

    def __init__(self) -> None:
        self._lock, self.is_ready = threading.Lock(), False

    def get(self, compute: Callable[[], Any]) -> Any:
        with self._lock:
            if not self.is_ready:
                self._value, self.is_ready = compute(), True
        return self._value


_RESULTS = _Recent(MOST_FUNCTIONS)


class Shared(Generic[T]):
    """Decorates a slow function whose result depends only on its arguments and on the notebook's values.

    Each result is computed once for all visitors. A visitor also holds on to their own, so a class with a seed for
    each student pushes nobody's out. Do not change a result in place.
    """

    def __init__(self, function: Callable[..., T]) -> None:
        update_wrapper(self, function)
        self._function, self._own = function, _Recent(MOST_RESULTS)

    @cached_property
    def _everyones(self) -> _Recent:
        results: _Recent = _RESULTS.fetch(fingerprint(self._function), lambda: _Recent(MOST_RESULTS))
        return results

    def _result(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> _Result:
        key = fingerprint((arguments, keywords))
        result: _Result = self._own.fetch(key, lambda: self._everyones.fetch(key, _Result))
        return result

    def __call__(self, *arguments: Any, **keywords: Any) -> T:
        value: T = self._result(arguments, keywords).get(lambda: self._function(*arguments, **keywords))
        return value

    def is_ready(self, *arguments: Any, **keywords: Any) -> bool:
        """Whether a call with these arguments would return at once."""
        return self._result(arguments, keywords).is_ready
