"""The Mersenne Twister behind `random()`, for which Numba's code calls a library of C.

With the same generator, a seed gives the same search in a browser as anywhere else.
"""

from cajun_cards.bots.jit import Array

_WORDS, _AHEAD = 624, 397

STATE = f"""
@twister = internal global [{_WORDS + 8} x i32] zeroinitializer, align 8
define ptr @numba_get_py_random_state() {{ ret ptr @twister }}
"""
"""The state is an index and then the words, with room for some fields that kernels do not use."""


def numba_rnd_init(state: Array[int], seed: int) -> None:
    state[0], word = _WORDS, seed & 0xFFFFFFFF
    for at in range(1, _WORDS + 1):
        state[at] = word
        word = (1812433253 * (word ^ word >> 30) + at) & 0xFFFFFFFF


def numba_rnd_shuffle(state: Array[int]) -> None:
    for at in range(_WORDS):
        joined = state[1 + at] & 0x80000000 | state[1 + (at + 1) % _WORDS] & 0x7FFFFFFF
        state[1 + at] = state[1 + (at + _AHEAD) % _WORDS] ^ joined >> 1 ^ (joined & 1) * 0x9908B0DF
