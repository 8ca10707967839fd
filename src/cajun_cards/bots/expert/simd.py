"""The network's layers as vector instructions, with each running sum held in registers.

Numba's own loops load and store the sum at every row, which takes over twice as long.
"""

from collections.abc import Callable, Iterator
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from cajun_cards.bots.strong.inputs import FIRST, SECOND

TILES = 1
"""The parts in which a row is summed. The pocket's build sets more, to fit narrower registers."""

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
    return code.gep(code.bitcast(data, kind.as_pointer()), [index], inbounds=True)


def _add_rows(code: Any, total: Any, matrix: Any, rows: Any, count: Any) -> None:
    part = ir.VectorType(_SHORT, FIRST // TILES)
    kind = ir.FunctionType(part, [part] * 2)
    add = cgutils.get_or_insert_function(code.module, kind, f"llvm.sadd.sat.v{part.count}i16")
    for tile in map(_LONG, range(TILES)):
        running = cgutils.alloca_once_value(code, part(None))
        with cgutils.for_range(code, count) as loop:
            row = _row(code, matrix, _FIRST_ROW, code.load(code.gep(rows, [loop.index])))
            term = code.load(_row(code, row, part, tile), align=2)
            code.store(code.call(add, [code.load(running), term]), running)
        code.store(code.load(running), _row(code, total, part, tile), align=2)


def _add_positive(code: Any, total: Any, matrix: Any, scales: Any, start: Any) -> None:
    """The first tile finds the positive scales, and lists them for any others."""
    part = ir.VectorType(_FLOAT, SECOND // TILES)
    matrix, scales = _row(code, matrix, _SECOND_ROW, start), _row(code, scales, _SHORT, _LONG(0))
    biases = _row(code, matrix, _SECOND_ROW, _LONG(FIRST))
    listed = cgutils.alloca_once(code, ir.LiteralStructType([matrix.type, _FLOAT]), FIRST)
    count = cgutils.alloca_once_value(code, _LONG(0))

    def add(running: Any, row: Any, scale: Any, tile: int) -> None:
        scale = code.insert_element(part(None), scale, _INT(0))
        scale = code.shuffle_vector(scale, scale, ir.VectorType(_INT, part.count)(None))
        term = code.fmul(code.load(_row(code, row, part, _LONG(tile)), align=4), scale, flags=_FAST)
        code.store(code.fadd(code.load(running), term, flags=_FAST), running)

    for tile in range(TILES):
        bias = code.load(_row(code, biases, part, _LONG(tile)), align=4)
        running = cgutils.alloca_once_value(code, bias)
        if tile == 0:
            for unit in _each_positive(code, scales):
                row = _row(code, matrix, _SECOND_ROW, unit)
                scale = code.sitofp(code.load(code.gep(scales, [unit])), _FLOAT)
                add(running, row, scale, tile)
                entry = cgutils.make_anonymous_struct(code, [row, scale])
                code.store(entry, code.gep(listed, [code.load(count)]))
                code.store(code.add(code.load(count), _LONG(1)), count)
        else:
            with cgutils.for_range(code, code.load(count)) as loop:
                entry = code.load(code.gep(listed, [loop.index]))
                add(running, code.extract_value(entry, 0), code.extract_value(entry, 1), tile)
        values, zeros = code.load(running), part(None)
        values = code.select(code.fcmp_ordered(">", values, zeros), values, zeros)
        code.store(values, _row(code, total, part, _LONG(tile)), align=4)


def _each_positive(code: Any, scales: Any) -> Iterator[Any]:
    """Loops over the indices of the positive scales. Most are not, so bit masks find them."""
    some = ir.VectorType(_SHORT, _WORD // TILES)  # WebAssembly makes a wider mask bit by bit
    for word in range(FIRST // _WORD):
        mask = _LONG(0)
        for tile in range(TILES):
            values = code.load(_row(code, scales, some, _LONG(word * TILES + tile)), align=2)
            bits = code.bitcast(code.icmp_signed(">", values, some(None)), ir.IntType(some.count))
            mask = code.or_(mask, code.shl(code.zext(bits, _LONG), _LONG(tile * some.count)))
        left = cgutils.alloca_once_value(code, mask)
        with cgutils.for_range(code, code.ctpop(mask)):
            mask = code.load(left)
            unit = code.add(code.cttz(mask, cgutils.true_bit), _LONG(_WORD * word))
            code.store(code.and_(mask, code.sub(mask, _LONG(1))), left)
            yield unit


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
