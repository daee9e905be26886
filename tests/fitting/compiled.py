"""What Numba needs in order to compile plain functions of `core/`, and a net's arithmetic."""

from inspect import getmembers, isfunction

import numpy as np
from numba import njit, types
from numba.extending import intrinsic, overload_method, register_jitable


def allow(*modules):
    """From now on, a compiled function may call the functions that these modules define."""
    for module in modules:
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                register_jitable(function)


@intrinsic
def _ones(_, number):
    return number(number), lambda context, builder, signature, given: builder.ctpop(given[0])


@overload_method(types.Integer, "bit_count")
def _bit_count(number):
    return lambda number: _ones(number)


@njit
def seed(number):
    np.random.seed(number)


@njit(fastmath=True)
def add(sums, row, times):
    for unit in range(len(sums)):
        sums[unit] += np.float32(times) * row[unit]


@njit(fastmath=True)
def weigh(inputs, weights, bias, is_raised):
    """A layer's sums. Its inputs are first raised to 0, if they are another layer's sums."""
    sums = np.zeros(weights.shape[1], np.float32)
    add(sums[: len(bias)], bias, 1)
    for index in range(len(weights)):
        value = inputs[index]
        if value > 0 or (value < 0 and not is_raised):
            for unit in range(len(sums)):
                sums[unit] += value * weights[index, unit]
    return sums
