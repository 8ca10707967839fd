"""Why to stay, pass or buy the widow, with the sum that decides it."""

from collections.abc import Mapping

from cajun_cards.bots.regular.bourre.count import turned_aside
from cajun_cards.coach.bourre import odds
from cajun_cards.coach.bourre.stakes import Stakes, holding, trumps_held, waiver
from cajun_cards.coach.game_coach import Explanation
from cajun_cards.coach.rounding import does, rounded
from cajun_cards.coach.study import Estimate, Option, Study
from cajun_cards.engine.bits import above, highest
from cajun_cards.engine.cards import CARDS
from cajun_cards.engine.errors import listed
from cajun_cards.engine.moves import PASS, STAY, WIDOW, Move
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.text.narration import counted, sentences, signed

_HANDS = 100
"""The sums are done over this many hands, so that they are in whole pots and chips."""
_QUEEN, _SEVERAL = 12, 3
"""Table wisdom stays on a trump this high, or on this many."""


def _counts(figures: Mapping[str, Estimate]) -> tuple[int, int]:
    """The pots and the bourrés in so many hands."""
    chances = odds.corrected(figures)
    return round(_HANDS * chances["pot"].mean), round(_HANDS * chances["bourre"].mean)


def bias(view: BourreView, move: Move, figures: Mapping[str, Estimate]) -> float:
    """What the search gives this pot, less what the ledger's pots and bourrés come to."""
    stakes, (wins, bourres) = Stakes(view, move), _counts(figures)
    won, lost = figures["pot"].mean - wins / _HANDS, figures["bourre"].mean - bourres / _HANDS
    return won * stakes.prize - lost * stakes.penalty


class Ledger:
    """What playing on wins and loses in `_HANDS` hands, beside passing."""

    def __init__(self, view: BourreView, playing: Option, passing: Option) -> None:
        self.view, self.option = view, playing
        self.stakes = stakes = Stakes(view, playing.move)
        self.wins, self.bourres = _counts(playing.figures)
        self.now = self.wins * stakes.prize - self.bourres * stakes.penalty - _HANDS * stakes.price
        """From this pot alone."""
        self.total = round(_HANDS * (passing.behind["gain"].mean - playing.behind["gain"].mean))
        """The gain that the advice goes by, which also counts the next pot and waived antes."""

    @property
    def _beyond(self) -> str:
        view = self.view
        pot = "what is left at the end" if view.hands_left == 1 else "the next pot"
        fees = view.rules.stay_fee and (view.seat != view.dealer or self.option.move == WIDOW)
        extras = ["saved antes"] * bool(waiver(view)) + ["later fees"] * bool(fees)
        return listed([f"your share of {pot}", *extras])

    def __str__(self) -> str:
        stakes, what = self.stakes, "stay" if self.option.move == STAY else "buy the widow"
        won, lost = self.wins * stakes.prize, -self.bourres * stakes.penalty
        pots = f"about {counted(self.wins, 'pot')} ({signed(won)} chips)"
        than = "better" if self.total > 0 else "worse"
        total = f"{_chips(abs(self.total))} {than} than" if self.total else "the same as"
        return sentences(
            f"Say you {what} on {_HANDS} hands like this.",
            f"You win {pots if won else 'hardly any pots'}.",
            f"You go bourré about {counted(self.bourres, 'time')} ({signed(lost)})." * bool(lost),
            f"You pay to play ({signed(-_HANDS * stakes.price)})." * bool(stakes.price),
            f"Count {self._beyond} ({signed(self.total - self.now)})." * (self.total != self.now),
            f"In all, that is {total} passing.",
        )


def explain(study: Study[BourreView]) -> Explanation:
    view, best, rival = study.view, study.best, study.rival
    if rival is None:
        if best.move == PASS:
            return Explanation("You have no trump, and at this table you need one to stay.")
        return Explanation("At this table, a dealer who turns up an ace must play.")
    if best.move == PASS:
        ledger = Ledger(view, rival, best)
        return _why_pass(ledger)._replace(sums=str(ledger) * (ledger.total <= 0))
    ledger = Ledger(view, best, rival)
    if ledger.stakes.unopposed:
        prize = _chips(ledger.stakes.prize)
        return Explanation(f"Nobody else has stayed, so you win {prize} without playing.")
    why = _why_stay(ledger) if best.move == STAY else _why_buy(ledger.stakes)
    # The sum is against the move only where the rules or the game decide, and it has no say.
    return why._replace(sums=str(ledger) * (ledger.total >= 0))


def _chips(count: int) -> str:
    return counted(count, "chip")


def _terms(stakes: Stakes) -> str:
    penalty = _chips(stakes.penalty) if stakes.penalty else "nothing"
    fee = f" It costs {_chips(stakes.price)} to stay." * bool(stakes.price)
    return f"You could win {_chips(stakes.prize)}, and a bourré would cost you {penalty}.{fee}"


def _why_stay(ledger: Ledger) -> Explanation:
    view, stakes, terms = ledger.view, ledger.stakes, _terms(ledger.stakes)
    if stakes.sure:
        tricks = "a trick" if stakes.sure == 1 else counted(stakes.sure, "trick")
        so = "the pot is yours" if stakes.is_sure_of_pot else "you cannot go bourré"
        fee = f" It costs {_chips(stakes.price)} to stay." * bool(stakes.price)
        more = f"You play for {_chips(stakes.prize)}.{fee}"
        return Explanation(f"{_sure_trumps(stakes)} sure of {tricks}, so {so}.", more)
    count, pot = trumps_held(view).bit_count(), odds.chances(ledger.option)["pot"]
    if count and rounded(pot) > 1 / 3 and ledger.wins > ledger.bourres:
        return Explanation(f"You have {holding(view)}.", terms, f"You {does('win the pot', pot)}.")
    hand = {0: "Even with no trump", 1: "With one trump"}.get(count, f"With {count} trumps")
    draw = " You may still draw trumps." * (not count and view.rules.max_draw != 0)
    if not stakes.penalty:
        why = f"You could win {_chips(stakes.prize)}, and a bourré costs nothing."
    elif 2 * stakes.penalty <= stakes.prize:
        why = f"You could win {_chips(stakes.prize)}, and a bourré costs only {stakes.penalty:,}."
    elif ledger.wins > ledger.bourres:
        why = f"{hand}, you win the pot more often than you go bourré."
    else:
        why = f"{hand}, you may go bourré, but over many hands staying beats passing."
    return Explanation(
        why, sentences(f"You have {holding(view)}.{draw}", terms * ("could" not in why))
    )


def _sure_trumps(stakes: Stakes) -> str:
    view = stakes.view
    top = CARDS[highest(trumps_held(view))]
    if stakes.sure > 1 or above(top.index) & ~turned_aside(view):
        return "Your trumps are"
    if above(top.index):
        return f"With the ace turned up, your {top.symbol} is"
    return f"Your {top.symbol} is"


def _why_buy(stakes: Stakes) -> Explanation:
    price = f"worth {_chips(stakes.price)}" if stakes.price else "free"
    reason = f"You have no trump, and a whole new hand is {price}."
    return Explanation(reason, f"Then you may play for {_chips(stakes.prize)}, or still pass.")


def _why_pass(ledger: Ledger) -> Explanation:
    view, stakes = ledger.view, ledger.stakes
    if ledger.option.move == WIDOW:
        worth = f"is not worth {_chips(stakes.price)}" if stakes.price else "would do you no good"
        return Explanation(f"You have no trump, and the widow, a new hand, {worth}.")
    terms, bourre = _terms(stakes), odds.chances(ledger.option)["bourre"]
    if ledger.now >= 0:
        later = "sharing it at the end" if view.hands_left == 1 else "waiting for the next one"
        return Explanation(f"You would gain little from this pot, and more by {later}.", terms)
    if ledger.bourres * stakes.penalty < _HANDS * stakes.price:
        return Explanation(f"You win too seldom to pay {_chips(stakes.price)} for staying.", terms)
    figure = f"You would {does('go bourré', bourre)}." * (rounded(bourre) >= 1 / 5)
    if not (trumps := trumps_held(view)):
        return Explanation("You have no trump.", terms, figure)
    top, count = CARDS[highest(trumps)], trumps.bit_count()
    if top.rank < _QUEEN and count < _SEVERAL:
        which = "only" if count == 1 else "best"
        return Explanation(f"Your {which} trump is the {top.symbol}.", terms, figure)
    held = f"{count} trumps" if count >= _SEVERAL else f"the {top.symbol}"
    stayed, waiting = len(view.stayed), len(view.dealt_in) - len(view.stayed) - len(view.passed) - 1
    crowd = f"against {counted(stayed, 'player')} who stayed"
    crowd = crowd if stayed else f"with {counted(waiting, 'player')} still to speak"
    return Explanation(f"Even with {held}, you risk a bourré too often {crowd}.", terms)


def drawback(study: Study[BourreView], option: Option) -> str:
    view, best = study.view, study.best.move
    if option.move == PASS:
        chance = "a sure" if Stakes(view, best).is_sure_of_pot else "a worthwhile chance at the"
        return f"It gives up {chance} pot."
    stakes = Stakes(view, option.move)
    if option.move == WIDOW:
        pays = f"pays {_chips(stakes.price)}" if stakes.price else "swaps your hand"
        return f"It {pays} for cards that may be no better."
    risk = "risks a bourré" if stakes.penalty and not stakes.is_safe else "plays on"
    return f"It {risk} with {holding(view)}."
