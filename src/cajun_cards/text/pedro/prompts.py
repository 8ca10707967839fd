"""What a player of Pedro is asked."""

from collections.abc import Mapping
from typing import ClassVar

from cajun_cards.engine.moves import PASS, Bid, Bury, Move
from cajun_cards.games.pedro.bids import terms
from cajun_cards.games.pedro.refusals import why_no_higher
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.text.narration import counted
from cajun_cards.text.pedro.wisdom import ACE_AND_TWO_BID, advises_ace_and_two
from cajun_cards.text.prompts import Prompt, Prompts


class PedroPrompts(Prompts[PedroView]):
    """Bidding, naming trump, making six and burying."""

    doing: ClassVar[Mapping[str, str]] = {
        "bid": "to bid",
        "trump": "to name trump",
        "keep": "to make six",
    }

    def prompt(self, view: PedroView) -> Prompt:
        match view.phase:
            case "bid":
                return _bid(view)
            case "trump":
                tip = "Pick your strongest suit. The other five of its color is a trump too."
                return Prompt("You won the bid. Name trump.", tip=tip)
            case "keep":
                question = f"Choose {counted(view.to_keep, 'card')} to keep."
                return Prompt(
                    question,
                    tip="You play with six cards, counting your trumps. High cards are best.",
                )
        if isinstance(view.legal_moves[0], Bury):
            advice = "You may play with only six. A point card cannot be buried."
            return Prompt("Bury a trump.", advice)
        return super().prompt(view)

    def label(self, view: PedroView, move: Move) -> str:
        return move.label if isinstance(move, Bid) else super().label(view, move)

    def warning(self, view: PedroView, move: Move) -> str | None:
        if not (isinstance(move, Bid) and move.double):
            return None
        needs, wins, loses = terms(view.rules, move)
        return f"Take all {needs} points and score {wins}, or lose {loses}."


def _bid(view: PedroView) -> Prompt:
    if tuple(view.legal_moves) == (PASS,):
        return Prompt("You must pass.", f"{why_no_higher(view)}.")
    if view.bid is not None and view.bid.double:
        return Prompt(f"Outbid {view.bid.label}, or pass?", view.rules.says("twenty_eight"))
    question = "Bid or pass?" if PASS in view.legal_moves else "The others passed, so you must bid."
    hand = "Bid on a long suit with high cards."
    if advises_ace_and_two(view):
        hand = f"Holding the ace and 2 of one suit? Bid {ACE_AND_TWO_BID}."
    return Prompt(question, tip=f"Bid how many of the 14 points your team will take. {hand}")
