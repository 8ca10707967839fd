"""Kernels in a browser, where `cajun pocket` has compiled them to a library of WebAssembly.

The library shares Python's memory, so it works on NumPy's arrays where they lie.
"""

import ctypes
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, cast

import numpy as np

from cajun_cards.bots.jit import F

LIBRARY = Path(__file__).with_name("kernels.wasm")


def kernel(function: F) -> F:
    """The library's form of a function that gives an `int` or a `bool`."""

    def call(*arguments: Any) -> Any:
        compiled = _library()[symbol(function, arguments)]
        result, error = ctypes.c_int64(), ctypes.c_void_p()
        words = [word for value in _flattened(arguments) for word in _words(value)]
        if compiled(ctypes.byref(result), ctypes.byref(error), *words):
            raise RuntimeError(f"The kernel {function.__name__} raised an exception.")
        return function.__annotations__["return"](result.value)

    return cast("F", call)


def symbol(function: Callable[..., Any], arguments: tuple[Any, ...]) -> str:
    """A kernel's name in the library. It has the arguments' types, so no others can reach it."""
    types = ",".join(map(_type_of, _flattened(arguments)))
    return f"{function.__module__}.{function.__name__}({types})"


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(LIBRARY))


def _flattened(values: tuple[Any, ...]) -> Iterator[Any]:
    for value in values:
        yield from _flattened(value) if isinstance(value, tuple) else [value]


def _type_of(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return f"{value.dtype.str}[{value.ndim}{'C' if value.flags.c_contiguous else 'A'}]"
    # Python's own integers are 64 bits wide to Numba, though 32 to this NumPy.
    return np.dtype(np.int64 if type(value) is int else value.dtype).str


def _words(value: Any) -> list[object]:
    """A value as Numba's calling convention has it."""
    if isinstance(value, np.ndarray):
        counts = map(ctypes.c_int64, (value.size, value.itemsize))
        layout = map(ctypes.c_int64, value.shape + value.strides)
        return [None, None, *counts, ctypes.c_void_p(value.ctypes.data), *layout]  # no owner
    if isinstance(value, np.void):
        return [ctypes.c_void_p(np.frombuffer(value.data, np.uint8).ctypes.data)]
    return [ctypes.c_int64(value)]
