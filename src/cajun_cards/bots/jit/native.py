"""Kernels that Numba compiles for this machine, when they are first called."""

import inspect
import threading
from pathlib import Path
from types import FunctionType
from typing import Any, cast

import numba
from numba.extending import intrinsic, overload_method, register_jitable

from cajun_cards.bots.jit import MARKED, F, compiled
from cajun_cards.bots.jit.cache_key import cache_key

OPTIONS: dict[str, Any] = {"_nrt": False, "fastmath": True, "error_model": "numpy"}
_REGISTERING = threading.Lock()


def register_marked() -> None:
    """Tell Numba of every function that has been marked so far."""
    with _REGISTERING:  # or another game's warm-up might compile with one still on its way
        while MARKED:
            function, inline = MARKED.pop()
            register_jitable(forceinline=inline, **OPTIONS)(function)


_inner: Any = None
"""Stands for a kernel's own function, in the copy of these globals that its entry is given."""


def kernel(function: F) -> F:
    """A function that Python calls: compiled on first use, cached on disk, run without the GIL."""
    assert function.__closure__ is None, "what a closure holds would be missing from the cache key"
    sources = cache_key(Path(inspect.getfile(function)), Path(__file__))

    def template(*arguments: Any) -> Any:
        # Numba's cache notices edits to this file only, but it does key on a closure's values.
        # So the closure has the cache key, and not the function, whose pickle differs by process.
        _ = sources
        return _inner(*arguments)

    names = globals() | {"_inner": compiled(function)}
    register_marked()
    entry = FunctionType(template.__code__, names, closure=template.__closure__)
    entry.__qualname__ = f"{function.__module__}.{function.__name__}"
    try:
        return cast("F", numba.njit(nogil=True, cache=True)(entry))
    except RuntimeError:  # there is no folder that a cache can be written to
        return cast("F", numba.njit(nogil=True)(entry))


def _count_ones(typing: Any, number: Any) -> Any:
    return numba.int64(numba.int64), lambda context, code, signature, args: code.ctpop(args[0])


def _count_leading_zeros(typing: Any, number: Any) -> Any:
    def emit(context: Any, code: Any, signature: Any, args: Any) -> Any:
        return code.ctlz(args[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.int64), emit


def _add_bit_methods() -> None:
    ones: Any = intrinsic(_count_ones)
    zeros: Any = intrinsic(_count_leading_zeros)
    method = overload_method
    method(numba.types.Integer, "bit_count")(lambda number: lambda number: ones(number))
    method(numba.types.Integer, "bit_length")(lambda number: lambda number: 64 - zeros(number))


_add_bit_methods()
