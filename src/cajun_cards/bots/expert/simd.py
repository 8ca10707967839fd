"""Arithmetic on whole rows of weights, as single vector instructions.

Numba cannot prove that two rows of one array are apart, so its loops go a number at a time.
"""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.extending import intrinsic

WIDTH = 32

_ROW = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = ir.Constant(_ROW, [0.0] * WIDTH)


def _on_rows(emit: Callable[..., Any], gives: Any, rows: int) -> Any:
    """An intrinsic that takes an array and the numbers of one or two rows in it."""

    def generate(context: Any, code: Any, signature: Any, arguments: Any) -> Any:
        cells = context.make_array(signature.args[0])(context, code, arguments[0]).data
        start = code.bitcast(cells, _ROW.as_pointer())
        result = emit(code, *(code.gep(start, [row]) for row in arguments[1:]))
        return context.get_dummy_value() if gives is numba.void else result

    if rows == 1:
        return intrinsic(lambda _, cells, a: (gives(cells, numba.int64), generate))
    return intrinsic(lambda _, cells, a, b: (gives(cells, numba.int64, numba.int64), generate))


def _clear(code: Any, row: Any) -> None:
    code.store(_ZEROS, row, align=4)


def _add(code: Any, to: Any, row: Any) -> None:
    code.store(code.fadd(code.load(to, align=4), code.load(row, align=4)), to, align=4)


def _relu(code: Any, row: Any) -> None:
    values = code.load(row, align=4)
    code.store(code.select(code.fcmp_ordered(">", values, _ZEROS), values, _ZEROS), row, align=4)


def _dot(code: Any, a: Any, b: Any) -> Any:
    values, width = code.fmul(code.load(a, align=4), code.load(b, align=4)), WIDTH
    while width := width // 2:
        lanes = ir.VectorType(ir.IntType(32), width)
        low, high = (ir.Constant(lanes, list(range(at, at + width))) for at in (0, width))
        values = code.fadd(*(code.shuffle_vector(values, values, half) for half in (low, high)))
    return code.extract_element(values, ir.IntType(32)(0))


clear_row: Callable[[Any, int], None] = _on_rows(_clear, numba.void, 1)
relu_row: Callable[[Any, int], None] = _on_rows(_relu, numba.void, 1)
add_row: Callable[[Any, int, int], None] = _on_rows(_add, numba.void, 2)
dot_rows: Callable[[Any, int, int], float] = _on_rows(_dot, numba.float32, 2)
