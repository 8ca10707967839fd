"""Why a move in Bourré is refused, in a player's words, from the mover's own view."""

from cajun_cards.engine.bits import suit_cards
from cajun_cards.engine.cards import Card, mask_of
from cajun_cards.engine.moves import BuyWidow, Draw, Move, Pass, Play, Stay
from cajun_cards.engine.refusals import any_of, not_held
from cajun_cards.games.bourre import phases, tricks
from cajun_cards.games.bourre.deal import WIDOW_SEATS
from cajun_cards.games.bourre.view import BourreView

_EXPECTED = {
    "trump": "You dealt, so it is your turn to name trump.",
    "declare": "It is your turn to stay or pass.",
    "draw": "It is your turn to draw: throw away the cards that you don't want, or keep them all.",
    "play": "It is your turn to play a card.",
}


def why_not(view: BourreView, move: Move) -> str:
    match view.phase, move:
        case "declare", Pass():
            return "You turned up an ace as dealer, so you must stay."
        case "declare", Stay():
            return "You need a trump to stay, and you have none."
        case "declare", BuyWidow():
            return _why_no_widow(view)
        case "draw", Draw(cards):
            return _why_no_draw(view, cards)
        case "play", Play(card):
            return _why_not_card(view, card)
    return _EXPECTED[view.phase]


def _why_no_widow(view: BourreView) -> str:
    if not view.rules.widow:
        return "There is no widow in this game."
    if view.widow_buyer is not None:
        return "The widow has been sold already."
    if len(view.dealt_in) > WIDOW_SEATS:
        return f"There is no widow when more than {WIDOW_SEATS} are dealt in."
    if not view.widow_for_sale:
        return view.rules.says("widow_for")
    assert view.trump is not None
    if phases.widow_blockers(mask_of(view.hand), view.trump.number):
        return "You hold a trump, so you may not buy the widow."
    return f"The widow costs {view.rules.widow_price}, and you don't have the chips."


def _why_no_draw(view: BourreView, cards: tuple[Card, ...]) -> str:
    for card in cards:
        if card not in view.hand:
            return not_held(card)
    most = view.rules.max_draw
    if most == 0:
        return "Nobody draws in this game: keep all your cards."
    return f"You may throw away at most {most} of your cards."


def _why_not_card(view: BourreView, card: Card) -> str:
    if card not in view.hand:
        return not_held(card)
    assert view.trump is not None
    rules, trump, hand, bit = view.rules, view.trump.number, mask_of(view.hand), 1 << card.index
    legal = any_of(mask_of(move.card for move in view.legal_moves if isinstance(move, Play)))
    if view.trick:
        lead = view.trick[0].card
        best = next(play.card for play in view.trick if play.seat == view.winning)
        following = tricks.following(hand, lead.index, trump, rules.must_trump)
        if not following & bit:
            if following & suit_cards(lead.suit.number):
                return f"You must follow suit with {lead.suit.word}: play your {legal}."
            return f"You have no {lead.suit.word}, so you must trump: play your {legal}."
        if rules.must_beat and not tricks.beating(following, best.index, trump) & bit:
            return f"You must beat the {best.symbol}: play your {legal}."
    if rules.cinch == "lead_ace":
        return f"With the ace, king and queen of trumps you must lead the ace: play your {legal}."
    if rules.cinch == "run":
        return f"The ace, king and queen of trumps must be led in that order: play your {legal}."
    return f"You have a cinch, so you must play your highest trump: play your {legal}."
