"""Which games the expert is ready for. Asking does not load Numba."""

READY: set[str] = set()
