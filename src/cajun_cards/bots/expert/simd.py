"""The network's layers as vector instructions, with each running sum held in registers.

Numba's own loops load and store the sum at every row, which takes over twice as long.
"""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from cajun_cards.bots.strong.inputs import FIRST, SECOND

_FAST = ("fast",)
_WORD = 64
_SHORT, _INT, _LONG, _FLOAT = ir.IntType(16), ir.IntType(32), ir.IntType(_WORD), ir.FloatType()
_FIRST_ROW, _SECOND_ROW = ir.VectorType(_SHORT, FIRST), ir.VectorType(_FLOAT, SECOND)


def _on_arrays(emit: Callable[..., Any], gives: Any) -> Any:
    """An intrinsic of three arrays and a number. `emit` gets pointers to the arrays' data."""

    def generate(context: Any, code: Any, signature: Any, arguments: Any) -> Any:
        arrays = zip(signature.args[:3], arguments, strict=False)
        data = [context.make_array(kind)(context, code, one).data for kind, one in arrays]
        result = emit(code, *data, arguments[3])
        return context.get_dummy_value() if gives is numba.void else result

    return intrinsic(lambda _, a, b, c, number: (gives(a, b, c, numba.int64), generate))


def _row(code: Any, data: Any, kind: Any, index: Any) -> Any:
    return code.gep(code.bitcast(data, kind.as_pointer()), [index])


def _add_rows(code: Any, total: Any, matrix: Any, rows: Any, count: Any) -> None:
    running = cgutils.alloca_once_value(code, _FIRST_ROW(None))
    kind = ir.FunctionType(_FIRST_ROW, [_FIRST_ROW] * 2)
    add = cgutils.get_or_insert_function(code.module, kind, f"llvm.sadd.sat.v{FIRST}i16")
    with cgutils.for_range(code, count) as loop:
        row = _row(code, matrix, _FIRST_ROW, code.load(code.gep(rows, [loop.index])))
        code.store(code.call(add, [code.load(running), code.load(row, align=2)]), running)
    code.store(code.load(running), _row(code, total, _FIRST_ROW, _LONG(0)), align=2)


def _add_positive(code: Any, total: Any, matrix: Any, scales: Any, start: Any) -> None:
    """Most scales are not positive, so a bit mask finds those that are."""
    scales = code.bitcast(scales, _SHORT.as_pointer())
    matrix = _row(code, matrix, _SECOND_ROW, start)
    first = code.load(_row(code, matrix, _SECOND_ROW, _LONG(FIRST)), align=4)
    running, some = cgutils.alloca_once_value(code, first), ir.VectorType(_SHORT, _WORD)
    for word in range(FIRST // _WORD):
        values = code.load(_row(code, scales, some, _LONG(word)), align=2)
        mask = code.bitcast(code.icmp_signed(">", values, some(None)), _LONG)
        left = cgutils.alloca_once_value(code, mask)
        with cgutils.for_range(code, code.ctpop(mask)):
            mask = code.load(left)
            unit = code.add(code.cttz(mask, cgutils.true_bit), _LONG(_WORD * word))
            code.store(code.and_(mask, code.sub(mask, _LONG(1))), left)
            scale = code.sitofp(code.load(code.gep(scales, [unit])), _FLOAT)
            scale = code.insert_element(_SECOND_ROW(None), scale, _INT(0))
            scale = code.shuffle_vector(scale, scale, ir.VectorType(_INT, SECOND)(None))
            term = code.load(_row(code, matrix, _SECOND_ROW, unit), align=4)
            term = code.fmul(term, scale, flags=_FAST)
            code.store(code.fadd(code.load(running), term, flags=_FAST), running)
    values, zeros = code.load(running), _SECOND_ROW(None)
    values = code.select(code.fcmp_ordered(">", values, zeros), values, zeros)
    code.store(values, _row(code, total, _SECOND_ROW, _LONG(0)), align=4)


def _dot(code: Any, vector: Any, matrix: Any, biases: Any, index: Any) -> Any:
    rows = (_row(code, vector, _SECOND_ROW, _LONG(0)), _row(code, matrix, _SECOND_ROW, index))
    values, width = code.fmul(*(code.load(row, align=4) for row in rows), flags=_FAST), SECOND
    while width := width // 2:
        halves = (ir.VectorType(_INT, width)(list(range(at, at + width))) for at in (0, width))
        parts = (code.shuffle_vector(values, values, half) for half in halves)
        values = code.fadd(*parts, flags=_FAST)
    return code.fadd(code.extract_element(values, _INT(0)), code.load(code.gep(biases, [index])))


first_layer: Callable[[Any, Any, Any, int], None] = _on_arrays(_add_rows, numba.void)
"""`(total, matrix, rows, count)`: the sum of so many of those rows, in 16-bit integers."""
second_layer: Callable[[Any, Any, Any, int], None] = _on_arrays(_add_positive, numba.void)
"""`(total, matrix, first, start_row)`: from the first layer to the second, less negatives."""
logit: Callable[[Any, Any, Any, int], float] = _on_arrays(_dot, numba.float32)
"""`(second, matrix, biases, action)`."""
