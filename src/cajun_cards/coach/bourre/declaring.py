"""Why to stay, pass or buy the widow, with figures that add up to the advice."""

from cajun_cards.coach.bourre import odds
from cajun_cards.coach.bourre.stakes import Stakes, holding, trumps_held, waiver
from cajun_cards.coach.game_coach import Explanation
from cajun_cards.coach.rounding import amount, round_amount, rounded
from cajun_cards.coach.study import Option, Study
from cajun_cards.engine.errors import listed
from cajun_cards.engine.moves import PASS, STAY, WIDOW
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.text.narration import counted, sentences, signed

_HANDS = 20
"""The sums are done over this many hands, so that they are in whole chips."""


class Ledger:
    """What playing on wins and loses, beside passing."""

    def __init__(self, view: BourreView, playing: Option, passing: Option) -> None:
        self.view, self.option = view, playing
        self.stakes = stakes = Stakes(view, playing.move)
        chances, figures = odds.chances(playing), playing.figures
        pot, bourre = chances["pot"], chances["bourre"]
        lead = passing.behind["gain"].mean - playing.behind["gain"].mean
        self.later = lead - self._this_pot(figures["pot"].mean, figures["bourre"].mean)
        """All that the search counts beyond this pot: a share of the next, and waived antes."""
        self.now = self._this_pot(float(rounded(pot)), float(rounded(bourre)))
        """This pot alone, by the chances as a hint states them."""
        self.risk = stakes.penalty * bourre.mean

        self._wins, self._bourres = round(_HANDS * pot.mean), round(_HANDS * bourre.mean)
        self._rest = round(_HANDS * self.later)
        self.total = round(_HANDS * self._this_pot(self._wins / _HANDS, self._bourres / _HANDS))
        self.total += self._rest
        """Over `_HANDS` hands."""

    def _this_pot(self, pot: float, bourre: float) -> float:
        return pot * self.stakes.prize - bourre * self.stakes.penalty - self.stakes.price

    def favors(self, playing: bool) -> bool:
        """Whether both ways of stating the figures add up to playing on, or both to passing."""
        sign = 1 if playing else -1
        return sign * self.total > 0 and sign * (self.now + round_amount(self.later)) > 0

    @property
    def beyond(self) -> str:
        last = self.view.hand_number == self.view.rules.hands
        pot = "your share of what is left" if last else "the next pot"
        extras = ["saved antes"] * bool(waiver(self.view)) + ["others' fees"] * self._has_fees
        return listed([pot, *extras])

    @property
    def _has_fees(self) -> bool:
        later = self.view.seat != self.view.dealer or self.option.move == WIDOW
        return bool(self.view.rules.stay_fee and later)

    def __str__(self) -> str:
        stakes, what = self.stakes, "stay" if self.option.move == STAY else "buy the widow"
        won, lost = self._wins * stakes.prize, -self._bourres * stakes.penalty
        pots = f"about {counted(self._wins, 'pot')} ({signed(won)} chips)"
        return sentences(
            f"Say you {what} on {_HANDS} hands like this.",
            f"You take {pots if won else 'hardly any pots'}.",
            f"You go bourré about {counted(self._bourres, 'time')} ({signed(lost)})." * bool(lost),
            f"You pay to play ({signed(-_HANDS * stakes.price)})." * bool(stakes.price),
            f"Add {self.beyond} ({signed(self._rest)}).",
            f"That comes to {signed(self.total)}, where passing is 0.",
        )


def ledger_of(view: BourreView, first: Option, second: Option | None) -> Ledger | None:
    """The ledger of playing against passing, for two moves of which one is a pass."""
    if second is None or PASS not in (first.move, second.move):
        return None
    return Ledger(view, *((second, first) if first.move == PASS else (first, second)))


def explain(study: Study[BourreView]) -> Explanation:
    view, best, rival = study.view, study.best, study.rival
    ledger = ledger_of(view, best, rival)
    if ledger is None or rival is None:
        return Explanation(_forced(view), odds.numbers(view, best))
    if best.move == PASS:
        return Explanation(_why_pass(ledger), _if_played(ledger), str(ledger))
    numbers = odds.numbers(view, best)
    if ledger.now <= 0 < ledger.later:
        numbers += f" You get back {amount(ledger.later, 'chip')} from {ledger.beyond}."
    reason = _why_stay(ledger, rival.equal) if best.move == STAY else _why_buy(ledger)
    return Explanation(reason, numbers, "" if ledger.stakes.unopposed else str(ledger))


def _forced(view: BourreView) -> str:
    if view.legal_moves[0] == PASS:
        return "You hold no trump, and at this table you need one to stay."
    return "At this table, a dealer who turns up an ace must play."


def _chips(count: int) -> str:
    return counted(count, "chip")


def _costs(stakes: Stakes) -> str:
    penalty = _chips(stakes.penalty) if stakes.penalty else "nothing"
    if stakes.price:
        return f"it costs {stakes.price:,} to stay and {penalty} for a bourré"
    return f"a bourré costs {penalty}"


def _why_stay(ledger: Ledger, close: bool) -> str:
    view, stakes = ledger.view, ledger.stakes
    prize = _chips(stakes.prize)
    if stakes.unopposed:
        return f"Nobody else has stayed, so you win {prize} without playing."
    if stakes.sure:
        tricks = "a trick" if stakes.sure == 1 else counted(stakes.sure, "trick")
        fee = f", for a fee of {stakes.price:,}" if stakes.price else ", at no risk"
        return f"Your trumps are sure of {tricks}, so you play for {prize}{fee}."
    hand = f"With {holding(view)}"
    if not trumps_held(view) and view.rules.max_draw != 0:
        hand = "With no trump until you draw"
    if close:
        return f"{hand}, it is a close call: you could win {prize}, but {_costs(stakes)}."
    if ledger.now > 0 and not stakes.price and 0 < 2 * stakes.penalty <= stakes.prize:
        paid_for = f"{stakes.prize // stakes.penalty} bourrés at {stakes.penalty:,} each"
        return f"{hand}, play for the big pot: one win of {prize} pays for {paid_for}."
    if ledger.now > 0:
        return f"{hand}, the chance to win {prize} is worth the risk, though {_costs(stakes)}."
    last = view.hand_number == view.rules.hands
    back = "are shared out at the end" if last else "go to the next pot, which you may win"
    return f"{hand}, this pot alone is no bargain: {_costs(stakes)}. But lost chips {back}."


def _why_buy(ledger: Ledger) -> str:
    stakes = ledger.stakes
    price = f"For {_chips(stakes.price)}" if stakes.price else "For nothing"
    return (
        f"You hold no trump, and the widow is a whole new hand. {price} you can try for a pot "
        f"of {stakes.prize:,}, or still pass."
    )


def _why_pass(ledger: Ledger) -> str:
    view, stakes, close = ledger.view, ledger.stakes, ledger.option.equal
    if ledger.option.move == WIDOW:
        price = f"the widow, which costs {_chips(stakes.price)}"
        return f"You hold no trump, and {price}, {'is a gamble' if close else 'seldom pays'}."
    crowd = f" against {len(view.stayed)} who stayed" if view.stayed else ""
    hand, prize = f"With {holding(view)}{crowd}", _chips(stakes.prize)
    if close:
        return f"{hand}, it is a close call: you could win {prize}, but {_costs(stakes)}."
    if ledger.now >= 0:
        return f"{hand}, you could win {prize}, but you do better to leave it for the next pot."
    if ledger.risk >= stakes.price:
        return f"{hand}, you are too likely to take no trick, and {_costs(stakes)}."
    return f"{hand}, you win too seldom to pay {_chips(stakes.price)} for staying."


def _if_played(ledger: Ledger) -> str:
    option = ledger.option
    case = "If you stayed" if option.move == STAY else "If you bought it"
    numbers = f"{case}, you would {odds.outcomes(ledger.stakes, option)}."
    if ledger.later < 0 <= ledger.now:
        numbers += f" But passing gains {amount(-ledger.later, 'chip')} from {ledger.beyond}."
    return numbers


def drawback(study: Study[BourreView], option: Option) -> str:
    view, best = study.view, study.best.move
    if option.move == PASS:
        chance = "a sure" if Stakes(view, best).is_sure_of_pot else "a worthwhile chance at the"
        return f"It gives up {chance} pot."
    stakes = Stakes(view, option.move)
    if option.move == WIDOW:
        return f"It pays {_chips(stakes.price)} for cards that may be no better."
    return f"It plays on with {holding(view)}, when {_costs(stakes)}."
