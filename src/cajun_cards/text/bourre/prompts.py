"""What a player of Bourré is asked."""

from collections.abc import Mapping
from typing import ClassVar

from cajun_cards.engine.moves import PASS, STAY, WIDOW, Draw, Move
from cajun_cards.games.bourre.int_rules import int_rules
from cajun_cards.games.bourre.settlement import winnings
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.text.narration import counted
from cajun_cards.text.prompts import Prompt, Prompts

NAMING_ADVICE = "Pick your longest, highest suit. You may still pass afterward."


class BourrePrompts(Prompts[BourreView]):
    """Naming trump, declaring and drawing."""

    doing: ClassVar[Mapping[str, str]] = {
        "trump": "to name trump",
        "declare": "to stay or pass",
        "draw": "to draw",
    }

    def prompt(self, view: BourreView) -> Prompt:
        if view.phase == "trump":
            return Prompt("You dealt. Name trump.", tip=NAMING_ADVICE)
        if view.phase == "declare":
            return _declare(view)
        return _draw(view) if view.phase == "draw" else super().prompt(view)

    def label(self, view: BourreView, move: Move) -> str:
        price = {STAY: view.rules.stay_fee or None, WIDOW: view.rules.widow_price}.get(move)
        return super().label(view, move) + ("" if price is None else f" for {price:,}")


def prize(view: BourreView) -> str:
    """What the winner would take, with the pot as it stands."""
    most = winnings(int_rules(view.rules), view.pot)
    return f"the pot of {view.pot:,}" if most == view.pot else f"{most:,} of the pot's {view.pot:,}"


def _declare(view: BourreView) -> Prompt:
    question, advice = "Stay or pass?", ""
    if PASS not in view.legal_moves:
        question = "You turned up an ace, so you must stay."
    elif STAY not in view.legal_moves:
        question, advice = "You have no trump.", "You need one to stay, so you must pass."
    if WIDOW in view.legal_moves:
        advice = "You may swap your hand for the widow, unseen, and then stay or pass."
    tip = f"Most tricks wins {prize(view)}."
    tip += f" Take none, and you pay {view.penalty:,}." * (view.penalty > 0)
    return Prompt(question, advice, "" if advice else tip)


def _draw(view: BourreView) -> Prompt:
    largest = view.legal_moves[-1]
    assert isinstance(largest, Draw)
    if not (most := len(largest.cards)):
        return Prompt("Keep your cards.", view.rules.says("max_draw"))
    question, tip = "Throw any away?", "Trumps and aces are worth keeping."
    if most < len(view.hand):
        return Prompt(question, f"Tap up to {counted(most, 'card')} to swap for new ones.", tip)
    return Prompt(question, tip=f"Tap any cards to swap for new ones. {tip}")
