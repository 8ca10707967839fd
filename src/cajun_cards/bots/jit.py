"""Compiling with Numba: the engine's own rules, cached kernels, and plain records to work on.

Compiled code keeps to `int64` below bit 63, since mixing in `uint64` makes floats, and never
recurses, since a cached recursive function crashes when it is loaded.
"""

import inspect
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Annotated, Any, Protocol, TypeVar, cast, get_args, get_type_hints
from zlib import crc32

import numba
import numpy as np
from numba.extending import intrinsic, overload_method, register_jitable

from cajun_cards.engine import bits
from cajun_cards.games.bourre import settlement
from cajun_cards.games.bourre import tricks as bourre_tricks
from cajun_cards.games.pedro import scoring
from cajun_cards.games.pedro import tricks as pedro_tricks

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")

RULE_MODULES = (bits, bourre_tricks, settlement, pedro_tricks, scoring)
_HOT_RULES = (bourre_tricks.legal_cards, bourre_tricks.following, bourre_tricks.beating)
_OPTIONS = {"_nrt": False, "fastmath": True, "error_model": "numpy"}


class Row(Protocol[T]):
    """An array, as compiled code uses one. In a `Record`, write `Annotated[Row[int], length]`."""

    def __getitem__(self, index: int, /) -> T: ...
    def __setitem__(self, index: int, value: T, /) -> None: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[T]: ...


Grid = Any
"""A NumPy array of more than one dimension."""


class Record:
    """A subclass's annotations lay out a NumPy record, which compiled code takes by reference."""


R = TypeVar("R", bound=Record)


@cache
def _layout(kind: type) -> np.dtype[np.void]:
    number = {int: np.int64, bool: np.bool_, float: np.float32}
    fields: list[tuple[Any, ...]] = []
    for name, hint in get_type_hints(kind, include_extras=True).items():
        if hint in number:
            fields.append((name, number[hint]))
        else:
            row, length = get_args(hint)
            fields.append((name, number[get_args(row)[0]], length))
    return np.dtype((np.record, np.dtype(fields, align=True)))


def blanks(kind: type[R], count: int) -> Row[R]:
    return cast("Row[R]", np.zeros(count, _layout(cast("type", kind))))


def blank(kind: type[R]) -> R:
    return blanks(kind, 1)[0]


def compiled(function: F) -> F:
    """Let kernels call a function. It may not allocate, which spares it reference counting."""
    register_jitable(**_OPTIONS)(function)
    return function


def inlined(function: F) -> F:
    """`compiled`, for a small, hot function. Inlining all of them doubles the time to compile."""
    register_jitable(forceinline=True, **_OPTIONS)(function)
    return function


def renamed(function: F, name: str) -> F:
    """An inner function that is made more than once needs a name of its own for each."""
    function.__qualname__ = function.__name__ = f"{name}_{function.__name__}"
    return function


def compiled_as(name: str) -> Callable[[F], F]:
    return lambda function: compiled(renamed(function, name))


@cache
def _sources() -> int:
    """A checksum of all the source that can end up in a kernel."""
    ours = (file.read_bytes() for file in sorted(Path(__file__).parent.rglob("*.py")))
    texts = [text for text in ours if re.search(rb"@compiled|@inlined|@kernel|import numba", text)]
    return crc32(
        b"".join(texts + [Path(inspect.getfile(rules)).read_bytes() for rules in RULE_MODULES])
    )


_inner: Any = None
"""Stands for a kernel's own function, in the copy of these globals that its entry is given."""


def kernel(function: F) -> F:
    """A function that Python calls: compiled on first use, cached on disk, run without the GIL."""
    sources = _sources()

    def template(*arguments: Any) -> Any:
        # Numba's cache notices edits to this file only, but it does key on a closure's values.
        # So the closure has the checksum, and not the function, whose pickle differs by process.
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


def _teach_numba_the_rules() -> None:
    ones: Any = intrinsic(_count_ones)
    zeros: Any = intrinsic(_count_leading_zeros)
    method = overload_method
    method(numba.types.Integer, "bit_count")(lambda number: lambda number: ones(number))
    method(numba.types.Integer, "bit_length")(lambda number: lambda number: 64 - zeros(number))
    for module in RULE_MODULES:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__:
                (inlined if function in _HOT_RULES else compiled)(function)


_teach_numba_the_rules()

Seats = Annotated[Row[int], 9]
"""A number for each place at the largest table, and one more for cards that are nobody's."""
