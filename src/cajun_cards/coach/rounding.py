"""Figures in round words, no more exact than they are known."""

from fractions import Fraction
from math import floor, log, log10

from cajun_cards.coach.study import Estimate
from cajun_cards.text.narration import counted

_ROUGH = 0.035
"""The standard error past which a chance is put on the coarser scale."""


def _scale(*lower_half: str) -> list[Fraction]:
    shares = {Fraction(one) for one in ("0", *lower_half, "1/2")}
    return sorted(shares | {1 - one for one in shares})


_FINE, _COARSE = _scale("1/20", "1/10", "1/5", "1/4", "1/3", "2/5"), _scale("1/10", "1/4")


def rounded(chance: Estimate) -> Fraction:
    """The share that `how_often` states."""
    scale = _COARSE if chance.error > _ROUGH else _FINE
    return min(scale, key=lambda share: abs(share - chance.mean))


def how_often(chance: Estimate) -> str:
    """A chance in words: "about 1 time in 4". Samples can miss a case, so nothing is certain."""
    share = rounded(chance)
    if share.denominator == 1:
        return "almost every time" if share else "almost never"
    if share.denominator == 2:
        return "about half the time"
    return f"about {counted(share.numerator, 'time')} in {share.denominator}"


def does(what: str, chance: Estimate) -> str:
    """How often something is done: "win about half the time", or "almost never win"."""
    return f"{what} {how_often(chance)}" if rounded(chance) else f"{how_often(chance)} {what}"


def so_many(chance: float, noun: str) -> str:
    """A chance as a count: "about 2 games in 5" or, for what is rare, "about 1 game in 200"."""
    if chance >= 0.1:
        share = rounded(Estimate(chance))
        if share == 1:
            return f"almost every {noun}"
        return f"about {counted(share.numerator, noun)} in {share.denominator}"
    if chance < 1e-6:
        return f"less than 1 {noun} in a million"
    power = 10 ** floor(log10(1 / chance))
    every = min((power * digit for digit in (1, 2, 3, 5, 10)), key=lambda n: abs(log(n * chance)))
    return f"about 1 {noun} in {every:,}"


def amount(size: float, unit: str) -> str:
    """A size in round words: "about 3 chips"."""
    size = _round_amount(size)
    if size < 1:
        return f"about half a {unit}" if size == 0.5 else f"a fraction of a {unit}"
    return f"about {counted(int(size), unit)}"


def _round_amount(size: float) -> float:
    if size < 0.75:
        return size if size < 0.35 else 0.5
    if (whole := floor(size + 0.5)) < 100:
        return whole if whole < 15 else 5 * round(whole / 5)
    return round(whole, 2 - len(str(whole)))
