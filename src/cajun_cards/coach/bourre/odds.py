"""Bourré's chances for one move, corrected and in words."""

from cajun_cards.coach.bourre.stakes import Stakes
from cajun_cards.coach.chances import Correction
from cajun_cards.coach.rounding import how_often, rounded
from cajun_cards.coach.study import Estimate, Option
from cajun_cards.engine.moves import PASS
from cajun_cards.games.bourre.view import BourreView

_CORRECTIONS = {
    "pot": Correction(0.95, -0.27),
    "tie": Correction(1.03, -0.03),
    "bourre": Correction(1.0, 0.08),
}
_TIES_TO_MENTION = 0.15


def chances(option: Option) -> dict[str, Estimate]:
    if option.move == PASS:
        return {}
    return {
        name: Estimate(fit.apply(option.figures[name].mean), option.figures[name].error)
        for name, fit in _CORRECTIONS.items()
    }


def numbers(view: BourreView, option: Option) -> str:
    if option.move == PASS:
        return "You risk nothing more in this hand."
    if view.decided:
        return "The pot is won, and nobody is bourré."
    stakes = Stakes(view, option.move)
    if (stakes.has_pot or stakes.pot_is_gone) and stakes.won:
        return _others(stakes, option)
    if stakes.is_sure_of_pot:
        return "The pot is as good as yours."
    return f"You {outcomes(stakes, option)}."


def outcomes(stakes: Stakes, option: Option) -> str:
    """A move's chances, to follow "you": "take the pot about 1 time in 3"."""
    odds, parts = chances(option), []
    if not (stakes.pot_is_gone or stakes.can_only_tie):
        parts.append(_does("take the pot", odds["pot"]))
    if stakes.can_only_tie or (odds["tie"].mean >= _TIES_TO_MENTION and stakes.is_safe):
        parts.append(_does("tie for the pot" if stakes.can_only_tie else "tie", odds["tie"]))
    if not stakes.is_safe:
        parts.append(_does("go bourré", odds["bourre"]))
    elif len(parts) < 2:
        parts.append("cannot go bourré")
    return ", and ".join(parts)


def _does(what: str, chance: Estimate) -> str:
    return f"{what} {how_often(chance)}" if rounded(chance) else f"{how_often(chance)} {what}"


def _others(stakes: Stakes, option: Option) -> str:
    if not (count := len(stakes.trickless)):
        return "You have a trick, so you cannot go bourré."
    others = option.figures["others"]
    chance = Estimate(others.mean / count, others.error / count)
    if count == 1:
        return f"That player {_does('goes bourré', chance)}."
    return f"On average, each of them {_does('goes bourré', chance)}."
