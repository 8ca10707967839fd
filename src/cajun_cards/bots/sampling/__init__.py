"""Ways that the unseen cards might lie, given all that one seat knows. This needs Numba."""

from cajun_cards.bots.sampling.sampler import Sampler

__all__ = ["Sampler"]
