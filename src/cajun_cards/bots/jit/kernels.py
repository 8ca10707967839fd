"""Kernels: the compiled functions that Python calls. Outside a browser, this loads Numba."""

from cajun_cards.bots.jit import IN_BROWSER

if IN_BROWSER:
    from cajun_cards.bots.jit.wasm import kernel
else:
    from cajun_cards.bots.jit.native import kernel

__all__ = ["kernel"]
