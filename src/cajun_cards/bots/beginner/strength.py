"""How a beginner ranks cards."""

from collections.abc import Callable


def strength_of(beaters: Callable[[int, int], int], trump: int) -> Callable[[int], int]:
    """A key that sorts cards from the weakest."""
    return lambda card: -beaters(card, trump).bit_count()
