"""A game of Bourré in one sentence."""

from cajun_cards.games.bourre.bank import has_widow
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.text.narration import counted

_NICKEL, _QUARTER = 5, 25


def summary(rules: BourreRules) -> str:
    widow = _widow(rules)
    as_usual = rules.penalty == "pot" and rules.pot_limit is None and not widow
    strict = rules.must_beat and rules.must_trump and rules.cinch == "full"
    if as_usual and strict and rules.draw_at_once and rules.max_draw != 0:
        return "The strict game: draw as you stay, and play a cinch from the top."
    nickels = rules.ante == _NICKEL and not (rules.must_beat or rules.must_trump)
    cost = "costs a quarter" if nickels and rules.penalty == _QUARTER else _cost(rules)
    clauses = ", ".join([_play(rules), *widow, f"and a bourré {cost}."])
    if nickels:
        return f"For nickels: {clauses}"
    return f"The common game: {clauses}" if as_usual and rules.must_beat else clauses.capitalize()


def _play(rules: BourreRules) -> str:
    if rules.must_beat:
        return "win the trick if you can"
    return "follow suit or trump" if rules.must_trump else "just follow suit"


def _widow(rules: BourreRules) -> list[str]:
    if not has_widow(rules, rules.players):
        return []
    return ["a widow for sale" if rules.widow_price else "a free widow"]


def _cost(rules: BourreRules) -> str:
    if rules.penalty != "pot":
        return f"costs {counted(rules.penalty, 'chip') if rules.penalty else 'nothing'}"
    if rules.pot_limit is None:
        return "matches the pot"
    return f"costs up to {counted(rules.pot_limit, 'chip')}"
