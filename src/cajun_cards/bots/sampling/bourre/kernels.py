"""The compiled functions that the sampler calls."""

from cajun_cards.bots.jit.kernels import kernel
from cajun_cards.bots.sampling.bourre import constraints
from cajun_cards.bots.sampling.bourre.constraints import BourreFacts
from cajun_cards.bots.sampling.mcmc import make_mix
from cajun_cards.bots.sampling.world import World

_mix = make_mix("bourre", constraints.violations, constraints.descend)


@kernel
def mix(facts: BourreFacts, world: World, rng_seed: int) -> bool:
    return _mix(facts, world, rng_seed)
