"""Compiling with Numba: cached kernels, and plain records for them to work on.

Compiled code keeps to `int64` below bit 63, since mixing in `uint64` makes floats, and never
recurses, since a cached recursive function crashes when it is loaded. The module here for each
game has its integer rules, ready for kernels to call.
"""

import inspect
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Annotated, Any, Protocol, TypeVar, cast, get_args, get_type_hints

import numba
import numpy as np
from numba.extending import intrinsic, overload_method, register_jitable

from cajun_cards.bots.jit.cache_key import cache_key
from cajun_cards.engine import bits
from cajun_cards.engine.bits import MOST_SEATS

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")

_OPTIONS = {"_nrt": False, "fastmath": True, "error_model": "numpy"}


class Array(Protocol[T]):
    """An array, as compiled code uses one. In a `Record`, write `Annotated[Array[int], length]`."""

    def __getitem__(self, index: int, /) -> T: ...
    def __setitem__(self, index: int, value: T, /) -> None: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[T]: ...


NdArray = Any
"""A NumPy array of more than one dimension."""


class Record:
    """A subclass's annotations lay out a NumPy record, which compiled code takes by reference.

    A field that is a `NamedTuple` becomes a record within it, and is set from such a tuple.
    """


R = TypeVar("R", bound=Record)


@cache
def _layout(kind: type) -> np.dtype[np.void]:
    number = {int: np.int64, bool: np.bool_, float: np.float32}
    fields: list[tuple[Any, ...]] = []
    for name, hint in get_type_hints(kind, include_extras=True).items():
        if hint in number:
            fields.append((name, number[hint]))
        elif isinstance(hint, type):
            fields.append((name, _layout(hint)))
        else:
            row, length = get_args(hint)
            fields.append((name, number[get_args(row)[0]], length))
    return np.dtype((np.record, np.dtype(fields, align=True)))


def new_records(kind: type[R], count: int) -> Array[R]:
    return cast("Array[R]", np.zeros(count, _layout(cast("type", kind))))


def new_record(kind: type[R]) -> R:
    return new_records(kind, 1)[0]


def compiled(function: F) -> F:
    """Let kernels call a function. It may not allocate, which spares it reference counting."""
    register_jitable(**_OPTIONS)(function)
    return function


def inlined(function: F) -> F:
    """`compiled`, for a small, hot function. Inlining all of them doubles the time to compile."""
    register_jitable(forceinline=True, **_OPTIONS)(function)
    return function


def compiled_as(name: str) -> Callable[[F], F]:
    """`compiled`, for an inner function that is made more than once, and needs a name for each."""

    def decorate(function: F) -> F:
        function.__qualname__ = function.__name__ = f"{name}_{function.__name__}"
        return compiled(function)

    return decorate


def register_rules(*modules: ModuleType, hot: tuple[object, ...] = ()) -> None:
    """Let kernels call every function of these integer modules. The `hot` ones are inlined."""
    for module in modules:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__:
                (inlined if function in hot else compiled)(function)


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
register_rules(bits)

PerPlace = Annotated[Array[int], MOST_SEATS + 1]
"""A number for each place at the largest table, and one more for cards that are nobody's."""
