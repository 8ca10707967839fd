"""What a seat may do, as the browser is told it: the legal moves, and why not the others."""

from typing import Any

from cajun_cards.engine.moves import PASS, STAY, WIDOW, Bid, Bury, Draw, Move, NameTrump, Play
from cajun_cards.engine.view import View
from cajun_cards.games.bourre import refusals as bourre
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.games.pedro import refusals as pedro
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.text.narration import counted

Json = dict[str, Any]


def choice(view: View) -> Json | None:
    if not view.legal_moves:
        return None
    if view.phase == "play":
        return _card(view)
    if isinstance(view, BourreView):
        return _declare(view) if view.phase == "declare" else _draw(view)
    assert isinstance(view, PedroView)
    return {"bid": _bid, "trump": _trump, "keep": _keep}[view.phase](view)


def _asking(kind: str, prompt: str, advice: str, **more: object) -> Json:
    return {"kind": kind, "prompt": prompt, "advice": advice, "buttons": [], **more}


def _button(move: Move, label: str, **more: object) -> Json:
    return {"move": str(move), "label": label, **more}


def _declare(view: BourreView) -> Json:
    rules = view.rules
    labels = {
        PASS: "Pass",
        STAY: f"Stay for {rules.stay_fee:,}" if rules.stay_fee else "Stay",
        WIDOW: f"Buy the widow for {rules.widow_price:,}",
    }
    prompt = "Stay or pass?"
    advice = f"Most tricks wins the pot of {view.pot:,}. Take none, and you pay {view.penalty:,}."
    if PASS not in view.legal_moves:
        prompt = "You turned up an ace, so you must stay."
    elif STAY not in view.legal_moves:
        prompt, advice = "You have no trump.", "You need one to stay, so you must pass."
    if WIDOW in view.legal_moves:
        advice = "You may swap your hand for the widow, unseen, and then stay or pass."
    buttons = [_button(move, labels[move]) for move in view.legal_moves]
    return _asking("declare", prompt, advice, buttons=buttons)


def _draw(view: BourreView) -> Json:
    most = max(len(move.cards) for move in view.legal_moves if isinstance(move, Draw))
    limit = f"up to {counted(most, 'card')}" if most < len(view.hand) else "any cards"
    if not most:
        return _asking("draw", "Keep your cards.", view.rules.says("max_draw"), most=0)
    advice = f"Tap {limit} to swap for new ones. Trumps and aces are worth keeping."
    return _asking("draw", "Throw any away?", advice, most=most)


def _bid(view: PedroView) -> Json:
    buttons = [
        _button(move, move.label, sure=view.rules.says("double_fourteen") if move.double else None)
        if isinstance(move, Bid)
        else _button(move, "Pass")
        for move in view.legal_moves
    ]
    prompt = "Bid or pass?" if PASS in view.legal_moves else "The others passed, so you must bid."
    advice = "Bid the points, of 14, that your team will take. An ace and 2 of a suit are worth 7."
    if len(buttons) == 1 and PASS in view.legal_moves:
        prompt, advice = "You must pass.", "There is no higher bid."
    return _asking("bid", prompt, advice, buttons=buttons)


def _trump(view: PedroView) -> Json:
    suits = [move for move in view.legal_moves if isinstance(move, NameTrump)]
    buttons = [_button(move, move.suit.word.title(), suit=move.suit) for move in suits]
    advice = "Pick your strongest suit. The other five of its colour is a trump too."
    return _asking("trump", "You won the bid. Name trump.", advice, buttons=buttons)


def _keep(view: PedroView) -> Json:
    prompt = f"Choose {counted(view.to_keep, 'card')} to make six."
    advice = "Your trumps stay. High cards are the most use."
    cards = {str(move).split()[1]: {"move": str(move)} for move in view.legal_moves}
    return _asking("keep", prompt, advice, most=view.to_keep, cards=cards)


def _why_not(view: View, move: Move) -> str:
    if isinstance(view, BourreView):
        return bourre.why_not(view, move)
    assert isinstance(view, PedroView)
    return pedro.why_not(view, move)


def _card(view: View) -> Json:
    burying = isinstance(view.legal_moves[0], Bury)
    cards = {}
    for card in view.hand:
        move = Bury(card) if burying else Play(card)
        legal = move in view.legal_moves
        cards[str(card)] = {"move": str(move)} if legal else {"why": _why_not(view, move)}
    if burying:
        advice = "You may play with only six. A point card cannot be buried."
        return _asking("bury", "Bury a trump.", advice, cards=cards)
    if not view.trick:
        advice = "The highest trump wins the trick, or else the highest card of the suit led."
        return _asking("play", "Lead a card.", advice, cards=cards)
    lead = view.trick[0].card
    led = "Trump was led." if view.is_trump(lead) else f"{lead.suit.word.title()} were led."
    dimmed = len(view.legal_moves) < len(view.hand)
    advice = f"{led} {'Tap a dim card to see why not.' if dimmed else 'Any card will do.'}"
    return _asking("play", "Play a card.", advice, cards=cards)
