"""What we use of altair's private names: shortcuts that make a chart several times quicker to build, and alter none."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

_PLAIN = {str, int, float, bool, type(None)}
_MOST_REMEMBERED, _LONGEST_REMEMBERED = 10_000, 1000


@cache
def speed_up_altair() -> None:
    """Puts the shortcuts in place, for every chart that is built from then on."""
    import altair as alt
    from altair.utils import schemapi

    names, setter = vars(schemapi), vars(schemapi)["_PropertySetter"]
    index, to_json, usual_copy = cache(names["_FromDict"]), names["_todict"], names["_deep_copy"]
    usual_get = setter.__get__

    @cache
    def only_holds_properties(kind: type) -> bool:
        """A chart made of charts does more: its constructor gathers their data and parameters."""
        is_compound = issubclass(kind, alt.TopLevelMixin) and kind is not alt.Chart
        return issubclass(kind, alt.SchemaBase) and not is_compound and not hasattr(kind, "__deepcopy__")

    def copy(part: Any, by_ref: set[str]) -> Any:
        """Each layering copies a chart several times, and altair would construct each of its parts anew."""
        kind: type = type(part)
        if not only_holds_properties(kind):
            return part if kind in _PLAIN or part is alt.Undefined else usual_copy(part, by_ref)
        given = {name: value for name, value in part._kwds.items() if value is not alt.Undefined}
        twin: Any = object.__new__(kind)
        vars(twin).update(
            _args=tuple(copy(each, by_ref) for each in part._args),
            _kwds=part._kwds | usual_copy(given, by_ref),
            _metadata=usual_copy(part._metadata, by_ref),
        )
        return twin

    def get(method: Any, channel: Any, kind: type) -> Any:
        """altair would write the docstring and the signature of a method such as `.scale` at each call."""
        if "obj" not in vars(method):
            return usual_get(method, channel, kind)
        method.obj, method.cls = channel, kind
        return method

    names["_deep_copy"], setter.__get__ = copy, get
    # altair would index all its classes for each `x="field"`, and test each number against a dozen types.
    names["_FromDict"] = lambda classes: index(tuple(classes))
    names["_todict"] = lambda value, *more, **named: value if type(value) in _PLAIN else to_json(value, *more, **named)
    names["_get_errors_from_spec"] = partial(_errors, names["_get_errors_from_spec"], set())


def _errors(validate: Callable[..., Any], passed: set[str], spec: Any, schema: Any, rootschema: Any = None) -> Any:
    """What the schema finds wrong with a part of a chart. Most parts recur, so those that passed are remembered."""
    key = repr((spec, schema, id(rootschema)))
    if key in passed:
        return []
    errors = validate(spec, schema, rootschema=rootschema)
    if not errors and len(key) < _LONGEST_REMEMBERED and len(passed) < _MOST_REMEMBERED:
        passed.add(key)
    return errors
