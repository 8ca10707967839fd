"""Cheap random numbers for compiled code, which a state can carry with it."""

from random import random

from cajun_cards.bots.jit import compiled

MODULUS = 2**31 - 1


@compiled
def new_rng() -> int:
    return 1 + int(random() * (MODULUS - 1))


@compiled
def next_random(rng: int) -> int:
    """The next of a cheap run of random numbers, from 1. Moves are compared on the same run."""
    return rng * 48271 % MODULUS
