"""Sums over chosen rows of a matrix, with the running sum held in vector registers.

Numba's own loops load and store the sum at every row, which takes over twice as long.
"""

from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

_FAST = ("fast",)


def _pointers(context: Any, code: Any, signature: Any, arguments: Any, row: Any) -> list[Any]:
    """The data of each array among the arguments. The first two are seen as whole rows."""
    data = [
        context.make_array(kind)(context, code, one).data
        for kind, one in zip(signature.args[:-1], arguments, strict=False)
    ]
    return [code.bitcast(one, row.as_pointer()) for one in data[:2]] + data[2:]


def _row_at(code: Any, matrix: Any, rows: Any, at: Any) -> Any:
    return code.gep(matrix, [code.sext(code.load(code.gep(rows, [at])), ir.IntType(64))])


def make_gather(width: int) -> Any:
    """`gather(total, matrix, rows, scales, count)` adds to `total` the first rows, each scaled."""
    row, lanes = (ir.VectorType(kind, width) for kind in (ir.FloatType(), ir.IntType(32)))

    def emit(context: Any, code: Any, signature: Any, arguments: Any) -> Any:
        total, matrix, rows, scales = _pointers(context, code, signature, arguments, row)
        running = cgutils.alloca_once_value(code, code.load(total, align=4))
        with cgutils.for_range(code, arguments[-1]) as loop:
            scale = code.load(code.gep(scales, [loop.index]))
            scale = code.insert_element(row(None), scale, ir.IntType(32)(0))
            scale = code.shuffle_vector(scale, scale, lanes(None))
            term = code.load(_row_at(code, matrix, rows, loop.index), align=4)
            term = code.fmul(term, scale, flags=_FAST)
            code.store(code.fadd(code.load(running), term, flags=_FAST), running)
        code.store(code.load(running), total, align=4)
        return context.get_dummy_value()

    return intrinsic(lambda _, a, b, c, d, n: (numba.void(a, b, c, d, numba.int64), emit))


def make_scatter(width: int) -> Any:
    """`scatter(term, matrix, rows, count)` adds `term` to each of the first rows."""
    row = ir.VectorType(ir.FloatType(), width)

    def emit(context: Any, code: Any, signature: Any, arguments: Any) -> Any:
        term, matrix, rows = _pointers(context, code, signature, arguments, row)
        term = code.load(term, align=4)
        with cgutils.for_range(code, arguments[-1]) as loop:
            to = _row_at(code, matrix, rows, loop.index)
            code.store(code.fadd(code.load(to, align=4), term), to, align=4)
        return context.get_dummy_value()

    return intrinsic(lambda _, a, b, c, n: (numba.void(a, b, c, numba.int64), emit))
