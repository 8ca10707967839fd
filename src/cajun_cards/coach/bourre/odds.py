"""Bourré's chances for one move, corrected and in words."""

from collections.abc import Mapping

from cajun_cards.coach.bourre.stakes import Stakes
from cajun_cards.coach.chances import Correction
from cajun_cards.coach.rounding import does, rounded
from cajun_cards.coach.study import Estimate, Option
from cajun_cards.engine.moves import PASS
from cajun_cards.games.bourre.view import BourreView

_CORRECTIONS = {
    "pot": Correction(0.95, -0.27),
    "tie": Correction(1.03, -0.03),
    "bourre": Correction(1.0, 0.08),
}
_DEEDS = {"pot": "win the pot", "tie": "tie for the pot", "bourre": "go bourré"}
_TIES_TO_MENTION = 0.15


def corrected(figures: Mapping[str, Estimate]) -> dict[str, Estimate]:
    return {
        name: Estimate(fit.apply(figures[name].mean), figures[name].error)
        for name, fit in _CORRECTIONS.items()
    }


def chances(option: Option) -> dict[str, Estimate]:
    return {} if option.move == PASS else corrected(option.figures)


def numbers(view: BourreView, option: Option) -> str:
    if option.move == PASS:
        return "You risk nothing more in this hand."
    if view.decided:
        return "The pot is won, and nobody is bourré."
    stakes = Stakes(view, option.move)
    if stakes.is_settled:
        return _of_others(stakes, option)
    if stakes.is_sure_of_pot:
        return "The pot is as good as yours."
    parts = [does(_DEEDS[name], chance) for name, chance in _stated(stakes, option).items()]
    # The reason to stay on a sure trick has said so already.
    is_news = stakes.is_safe and len(parts) < 2 and view.phase != "declare"
    return f"You {', and '.join(parts + ['cannot go bourré'] * is_news)}."


def merits(view: BourreView, option: Option) -> dict[str, float]:
    if option.move == PASS:
        return {}
    stakes = Stakes(view, option.move)
    if stakes.is_settled:
        return {"others": float(rounded(_others(stakes, option)))}
    stated = {name: float(rounded(chance)) for name, chance in _stated(stakes, option).items()}
    pot = 1 if stakes.is_sure_of_pot else stated.get("pot", stated.get("tie", 0))
    return {"pot": pot, "safety": -stated.get("bourre", 0), "price": -stakes.price}


def _stated(stakes: Stakes, option: Option) -> dict[str, Estimate]:
    """The chances that are worth a mention."""
    odds = chances(option)
    wanted = {
        "pot": not (stakes.pot_is_gone or stakes.can_only_tie),
        "tie": stakes.can_only_tie or (odds["tie"].mean >= _TIES_TO_MENTION and stakes.is_safe),
        "bourre": not stakes.is_safe,
    }
    return {name: odds[name] for name in odds if wanted[name]}


def _others(stakes: Stakes, option: Option) -> Estimate:
    """The chance of a bourré, for each other player who has no trick."""
    others, count = option.figures["others"], max(1, len(stakes.trickless))
    return Estimate(others.mean / count, others.error / count)


def _of_others(stakes: Stakes, option: Option) -> str:
    if not stakes.trickless:
        return "You have a trick, so you cannot go bourré."
    who = "Each player" if stakes.trickless[1:] else "The player"
    return f"{who} with no trick {does('goes bourré', _others(stakes, option))}."
