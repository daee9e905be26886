"""What we use of altair's private names: two changes that halve the time to build a chart, and alter no chart."""

from functools import cache


@cache
def speed_up_altair() -> None:
    """altair indexes all its classes anew for each `x="field"`, and each layering copies every unset property."""
    from altair.utils import schemapi

    names = vars(schemapi)
    index, copy, unset = cache(names["_FromDict"]), names["_deep_copy"], schemapi.Undefined
    names["_FromDict"] = lambda classes: index(tuple(classes))
    names["_deep_copy"] = lambda value, by_ref: value if value is unset else copy(value, by_ref)
