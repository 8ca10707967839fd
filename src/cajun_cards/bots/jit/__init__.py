"""Marking functions for Numba to compile, and plain records for them to work on.

A marked function still runs as Python. Only `kernels` loads Numba, which is slow to load.

Compiled code keeps to `int64` below bit 63, since mixing in `uint64` makes floats, and never
recurses, since a cached recursive function crashes when it is loaded. The module here for each
game has its integer rules, ready for kernels to call.
"""

import inspect
import sys
from collections.abc import Callable, Iterator
from functools import cache
from types import ModuleType
from typing import Annotated, Any, Protocol, TypeVar, cast, get_args, get_type_hints

import numpy as np

from cajun_cards.engine import bits
from cajun_cards.engine.bits import MOST_SEATS

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")

IN_BROWSER = sys.platform == "emscripten"
"""A browser has no Numba, and is given the kernels already compiled."""

MARKED: list[tuple[Callable[..., Any], bool]] = []
"""The functions that Numba has yet to be told of, and whether to inline each."""


class Array(Protocol[T]):
    """An array, as compiled code uses one. In a `Struct`, write `Annotated[Array[int], length]`."""

    def __getitem__(self, index: int, /) -> T: ...
    def __setitem__(self, index: int, value: T, /) -> None: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[T]: ...


NdArray = Any
"""A NumPy array of more than one dimension."""


class Struct:
    """A NumPy record, laid out by a subclass's annotations. Compiled code takes it by reference.

    A field that is a `NamedTuple` becomes a record within it, and is set from such a tuple.
    """


R = TypeVar("R", bound=Struct)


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


def plain_record(kind: type[R]) -> R:
    """A record for Python, which is several times quicker with its own numbers than NumPy's."""
    record, layout = kind(), _layout(cast("type", kind))
    for name in layout.names or ():
        shape = layout[name].shape
        setattr(record, name, [0] * shape[0] if shape else 0)
    return record


def compiled(function: F) -> F:
    """Let kernels call a function. It may not allocate, which spares it reference counting."""
    MARKED.append((function, False))
    return function


def inlined(function: F) -> F:
    """Let kernels inline a small, hot function. Inlining them all doubles the time to compile."""
    MARKED.append((function, True))
    return function


def compiled_as(name: str) -> Callable[[F], F]:
    """Let kernels call an inner function that is made more than once, under a name for each."""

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


register_rules(bits)

PerPlace = Annotated[Array[int], MOST_SEATS + 1]
"""A number for each place at the largest table, and one more for cards that are nobody's."""
