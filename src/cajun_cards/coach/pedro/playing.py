"""Why to keep, bury or play a card in Pedro. Each sentence is true however the cards lie."""

from collections.abc import Sequence
from typing import Literal

from cajun_cards.bots.masks import trump_of
from cajun_cards.bots.regular.pedro.count import Count
from cajun_cards.coach.pedro import odds, score
from cajun_cards.coach.study import Option, Study
from cajun_cards.engine.bits import ACE, card_of
from cajun_cards.engine.cards import CARDS, SUITS, Card, Suit, mask_of
from cajun_cards.engine.errors import listed
from cajun_cards.engine.moves import Bury, Keep, Move, Play
from cajun_cards.games.pedro.deal import SEATS
from cajun_cards.games.pedro.int_rules import int_rules
from cajun_cards.games.pedro.scoring import PEDRO_POINTS, team_of
from cajun_cards.games.pedro.tricks import legal_cards, trump_cards
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.text.move_text import cards_in
from cajun_cards.text.narration import counted, sentences

Fate = Literal["won", "open", "lost"]
"""What becomes of a trick, for the team of the seat that is playing to it."""


def is_pedro(view: PedroView, move: Move) -> bool:
    return isinstance(move, Play) and view.points_of(move.card) == PEDRO_POINTS


def reason(study: Study[PedroView]) -> str:
    view, move = study.view, study.best.move
    said = fact(view, study.best.step)
    if view.decided or not isinstance(move, Play):
        return said
    if is_pedro(view, move) and _fate(Count(view), move.card) != "won":
        return sentences(said, _why_part_with_it(study, move.card))
    return sentences(said, _aim(study))


def fact(view: PedroView, step: Sequence[Move]) -> str:
    """What a step does, and what it puts at risk."""
    move = step[0]
    if view.decided:
        return "All 14 points have been taken, so any card will do."
    if isinstance(move, Bury):
        return "You may play with only six cards, and this trump is worth no point."
    if isinstance(move, Keep):
        return _keep(view, cards_in(step))
    assert isinstance(move, Play)
    count, card = Count(view), move.card
    only = "It is the only card that you may play." if len(view.legal_moves) == 1 else ""
    if is_pedro(view, move):
        return sentences(only, _pedro(count, card))
    if only:
        return sentences(only, _point_at_risk(count, card))
    said = _follow(count, card) if view.trick else _lead(count, card)
    return sentences(said, _point_at_risk(count, card))


def caution(view: PedroView, move: Move) -> str:
    """That a move parts with a Pedro which is not safe."""
    if not is_pedro(view, move):
        return ""
    assert isinstance(move, Play)
    fate = _fate(Count(view), move.card)
    return {"open": "It puts your Pedro at risk.", "lost": "It gives them your Pedro."}.get(
        fate, ""
    )


def _aim(study: Study[PedroView]) -> str:
    """The figure by which the move gains on the runner-up."""
    view = study.view
    if not study.others or study.is_close:
        return ""
    if score.is_for_the_game(study.others[0]):
        return f"{score.standing(view)}, and this is your best chance at the game."
    if odds.has_bid(view) and study.is_best_for("made"):
        return "This move is your best chance to make the bid."
    if not odds.has_bid(view) and study.is_best_for("made", -1):
        return "This move is your best chance to set them."
    if study.is_best_for("points"):
        return "By the end of the hand, this move brings you the most points."
    return ""


def _is_winning(count: Count, card: Card) -> bool:
    return not count.view.trick or bool(count.beaters(count.best) >> card.index & 1)


def _fate(count: Count, card: Card) -> Fate:
    view, winning = count.view, _is_winning(count, card)
    top = card.index if winning else count.best
    if winning or count.partner_winning:
        unbeatable = view.is_trump(CARDS[top]) and count.safe_from(count.threats, 1 << top)
        return "won" if len(view.trick) == SEATS - 1 or unbeatable else "open"
    if len(view.trick) > 1:  # partner has played
        return "lost"
    may_overtrump = _partner_may_trump(count) and count.out & count.beaters(top)
    return "open" if may_overtrump or not view.is_trump(CARDS[top]) else "lost"


def _partner_may_trump(count: Count) -> bool:
    assert count.view.seat is not None
    return (count.view.seat + 2) % SEATS not in count.out_of_trumps


def _points(count: int) -> str:
    return "a point" if count == 1 else counted(count, "point")


def _pedro(count: Count, card: Card) -> str:
    fate, winning = _fate(count, card), _is_winning(count, card)
    if fate == "won":
        why = "no opponent can beat it" if winning else "your partner is sure of the trick"
        points = count.at_stake + PEDRO_POINTS
        return f"Your Pedro is safe here: {why}, so your team takes {points} points."
    if fate == "lost":
        return "This gives up your Pedro: its 5 points go to the other team."
    if winning:
        unless = "a higher trump can capture it"
    elif count.partner_winning:
        unless = f"they are lost if your partner's {CARDS[count.best].symbol} is beaten"
    else:
        unless = "they are lost unless your partner wins the trick"
    return f"This is your Pedro, and its 5 points are at risk: {unless}."


def _why_part_with_it(study: Study[PedroView], card: Card) -> str:
    view, rival = study.view, study.rival
    assert view.seat is not None
    if rival is None:
        return "You may play nothing but a Pedro." if study.others else ""
    assert isinstance(rival.move, Play)
    count, spared = Count(view), rival.move.card
    # With fewer than half of its points still to come on average, it is saved under half the time.
    to_come = rival.figures["points"].mean - view.points[team_of(view.seat)]
    if to_come < PEDRO_POINTS / 2:
        keeps = f"This saves the {spared.symbol} for a later trick." * view.is_trump(spared)
        return sentences("If you hold it back, they most likely catch it later anyway.", keeps)
    trumps = mask_of(view.hand) & trump_cards(count.trump) & ~(1 << spared.index)
    if not trumps & ~count.pedros and count.opponents_may_trump:
        return "Hold it back, and the next trump lead forces a Pedro out of you anyway."
    but = "If none does, you score them, and" if _is_winning(count, card) else "But"
    if rival.equal:
        return f"{but} holding it back does no better."
    if rival.behind["points"].exceeds(0):
        return f"{but} holding it back brings your team fewer points."
    return _aim(study) or f"{but} holding it back wins fewer games."


def _point_at_risk(count: Count, card: Card) -> str:
    if not count.points(1 << card.index):
        return "The 2 scores for you, whoever wins." if count.view.points_of(card) else ""
    return {
        "won": "",
        "open": f"The {card.symbol} is worth a point, which is at risk.",
        "lost": f"It gives them the {card.symbol}'s point.",
    }[_fate(count, card)]


def _holds_pedro(count: Count) -> bool:
    return bool(mask_of(count.view.hand) & count.pedros)


def _lead(count: Count, card: Card) -> str:
    bit, pedro_out = 1 << card.index, count.out & count.pedros
    if bit & count.trumps:
        if not count.opponents_may_trump:
            return "The other team has no trumps left, so your team takes the trick."
        if bit & count.masters and pedro_out and _partner_may_trump(count):
            return "Nobody can beat it, so your partner can safely drop a 5-point Pedro on it."
        if bit & count.masters:
            return "Nobody can beat it, so the trick is yours, and it pulls out their trumps."
        hope = ", perhaps a Pedro" if pedro_out else ""
        return f"It may lose the trick, but everyone who has a trump must play one{hope}."
    danger = pedro_out and count.opponents_may_trump
    risk = ", though they may trump it with a Pedro" if danger else ""
    if mask_of(count.view.hand) & count.pedros == count.pedros:
        return "You hold both Pedros, so there is none to catch. Save your trumps for later."
    if _holds_pedro(count):
        return f"It is not a trump, so it keeps your Pedro back for later{risk}."
    if count.trumps:
        return f"It is worth nothing, and saves your trumps for later{risk}."
    return "You have no trump left, so you have no point to lose."


def _follow(count: Count, card: Card) -> str:
    if _is_winning(count, card):
        return _winning(count, card)
    fate, best = _fate(count, card), CARDS[count.best].symbol
    points = count.points(1 << card.index)
    keep = ", and keep your Pedro" if count.legal & count.pedros else ""
    if fate == "won":
        gift = "so this point is safe on it" if points else "so it needs no help"
        return f"Your partner is sure of the trick, {gift}."
    if count.partner_winning:
        return f"Your partner's {best} is winning so far, so leave the trick to that card{keep}."
    if winners := count.legal & count.beaters(count.best):
        saved = CARDS[count.weakest(winners)]
        what = "your Pedro" if 1 << saved.index & count.pedros else f"the {saved.symbol}"
        worth = f"The trick holds {_points(count.at_stake) if count.at_stake else 'no point'}"
        leave = "Leave it to your partner" if fate == "open" else "Let this one go"
        so_far = " so far" * (len(count.view.trick) < SEATS - 1)
        return f"{worth}{so_far}. {leave}, and save {what} for later."
    if points and fate == "open":
        return f"You cannot beat the {best}, but your partner may{keep}."
    if count.view.points_of(card):
        return f"You cannot beat the {best}{', so keep your Pedro' if keep else ''}."
    return f"You cannot beat the {best}, so give up a card that is worth nothing{keep}."


def _winning(count: Count, card: Card) -> str:
    if _fate(count, card) == "won":
        points = count.at_stake + count.points(1 << card.index)
        prize = f"the trick and {counted(points, 'point')}" if points else "the trick"
        return f"No opponent can beat it now, so your team takes {prize}."
    best = CARDS[count.best].symbol
    beats = f"It beats your partner's {best}" if count.partner_winning else f"It beats the {best}"
    if count.at_stake:
        stake = _points(count.at_stake)
        return f"This trick holds {stake}, so fight for it. {beats}, but could be beaten too."
    pedros = count.threats & count.pedros
    if pedros and not pedros & count.beaters(card.index):
        keep = ", and you keep your own Pedro" * _holds_pedro(count)
        return f"It is high enough that no opponent can win this trick with a Pedro{keep}."
    if count.partner_winning and not count.legal & ~count.beaters(count.best):
        return f"Any card that you may play beats your partner's {best}. This one may be beaten."
    return f"{beats} for now, though someone after you may beat it."


def _keep(view: PedroView, kept: list[Card]) -> str:
    six = [*view.hand, *kept]
    suits = {card.suit for card in six if not view.is_trump(card)}
    voids = [suit for suit in SUITS if suit is not view.trump and suit not in suits]
    if voids and _takes_a_void_to_trump(view, six, voids[0]):
        words = listed((suit.word for suit in voids), "or")
        but = " but your Pedro" * any(card.suit in voids for card in six)
        return f"That leaves you no {words}{but}, so you may play a trump when they are led."
    return "You need six cards. Only trumps score, so the rest just fill out your hand."


def _takes_a_void_to_trump(view: PedroView, six: list[Card], suit: Suit) -> bool:
    """Whether the hand has a trump that it could not play on this suit if it held one."""
    trump, lead = trump_of(view), card_of(suit.number, ACE)
    trumps = mask_of(six) & trump_cards(trump)
    return bool(trumps & ~legal_cards(int_rules(view.rules), trumps | 1 << lead, trump, lead))


def drawback(study: Study[PedroView], option: Option) -> str:
    view, move, best = study.view, option.move, study.best.move
    if isinstance(move, Play) and isinstance(best, Play) and (said := _misplay(view, move, best)):
        return said
    if score.is_for_the_game(option):
        return f"{score.standing(view)}, and this wins the game less often."
    made = option.behind["made"].mean
    if odds.has_bid(view) and made > 0.01:
        return "It makes the bid less often."
    if not odds.has_bid(view) and made < -0.01:
        return "It sets them less often."
    return "It brings your team fewer points." if option.behind["points"].mean > 0 else ""


def _misplay(view: PedroView, move: Play, best: Play) -> str:
    count, card = Count(view), move.card
    fate, better = _fate(count, card), _fate(count, best.card)
    if is_pedro(view, move) and fate != "won" and not is_pedro(view, best):
        return caution(view, move)
    if is_pedro(view, best) and better == "won" and not is_pedro(view, move):
        return "It misses a safe chance to bring your Pedro home."
    if count.at_stake and fate == "lost" and better != "lost":
        return f"It lets them have this trick, and {_points(count.at_stake)}."
    if count.points(1 << card.index) > count.points(1 << best.card.index) and fate != "won":
        return "It gives them a point." if fate == "lost" else "It puts a point at risk."
    if not view.trick and better == "won" and fate != "won":
        return "It passes up a sure trick."
    if view.is_trump(card) and not view.is_trump(best.card):
        return "It spends a trump."
    return ""
