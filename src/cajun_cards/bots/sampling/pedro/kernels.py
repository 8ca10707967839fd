"""The compiled functions that the sampler calls."""

from cajun_cards.bots.jit.kernels import kernel
from cajun_cards.bots.sampling.mcmc import make_mix
from cajun_cards.bots.sampling.pedro import constraints
from cajun_cards.bots.sampling.pedro.constraints import PedroFacts
from cajun_cards.bots.sampling.world import World

_mix = make_mix("pedro", constraints.violations, constraints.descend)


@kernel
def mix(facts: PedroFacts, world: World, rng_seed: int) -> bool:
    return _mix(facts, world, rng_seed)


playing_hand = kernel(constraints.playing_hand)
