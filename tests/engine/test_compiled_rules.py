"""The integer rules compile as they stand, and give Python's answers."""

import inspect
import random

import numba
import pytest

from cajun_cards.bots.jit import RULE_MODULES
from cajun_cards.engine import bits

RULES = [
    function
    for module in RULE_MODULES
    for _, function in inspect.getmembers(module, inspect.isfunction)
    if function.__module__ == module.__name__
]


def argument(parameter, rng):
    def cards(most):
        # Half the time, mostly spades, so that cinches come up.
        deck = rng.choice([range(52), range(37, 52)])
        return sum(1 << card for card in rng.sample(deck, rng.randint(1, most)))

    if parameter.annotation is bool:
        return rng.random() < 0.5
    match parameter.name:
        case "hand" | "cards":
            return cards(6)
        case "gone":
            return cards(12)
        case "card" | "best":
            return rng.randrange(52)
        case "lead":
            return rng.choice([bits.NO_CARD, rng.randrange(52)])
        case "trump" | "suit" | "seat" | "player" | "winner":
            return rng.randrange(4)
        case "cinch" | "follow" | "won" | "bidders":
            return rng.randrange(3)
        case "tricks":
            return tuple(rng.randrange(3) for _ in range(4))
        case "penalty":
            return rng.randrange(-1, 3)
        case "rank":
            return rng.randrange(13)
    return rng.randrange(15)


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: f"{rule.__module__}.{rule.__name__}")
def test_compiled_rule_agrees_with_python(rule):
    compiled, rng = numba.njit(rule), random.Random(1)
    parameters = inspect.signature(rule).parameters.values()
    for _ in range(2000):
        arguments = [argument(parameter, rng) for parameter in parameters]
        expected, got = rule(*arguments), compiled(*arguments)
        assert (got, type(got)) == (expected, type(expected)), arguments
