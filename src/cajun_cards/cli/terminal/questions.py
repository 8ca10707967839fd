"""What a person is asked at each decision, and the keys that answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cajun_cards.engine.cards import SUITS, Card
from cajun_cards.engine.moves import PASS, STAY, WIDOW, Bid, Bury, CardMove, Move, NameTrump
from cajun_cards.engine.view import View
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.text.card_order import arranged
from cajun_cards.text.narration import counted


@dataclass(frozen=True)
class Question:
    prompt: str
    advice: str
    """What `?` says."""
    menu: Mapping[str, str] = field(default_factory=dict)
    """The keys that are listed, each with what it does."""
    moves: Mapping[str, Move] = field(default_factory=dict)
    """The keys that stand for a move. One that is not legal is there to be told why."""
    numbers: Mapping[Card, str] = field(default_factory=dict)
    """The number by which each card is chosen."""


def question_for(view: View) -> Question:
    """The question for the seat whose turn it is."""
    if isinstance(view, BourreView) and view.phase != "play":
        return _declare(view) if view.phase == "declare" else _draw(view)
    if isinstance(view, PedroView) and view.phase != "play":
        return {"bid": _bid, "trump": _trump, "keep": _keep}[view.phase](view)
    return _bury(view) if isinstance(view.legal_moves[0], Bury) else _play(view)


def _declare(view: BourreView) -> Question:
    rules = view.rules
    # A number keeps its meaning from hand to hand, so that habit never buys the widow.
    keys: dict[str, Move] = {"1": PASS, "2": STAY, "3": WIDOW}
    if PASS not in view.legal_moves:
        keys["1"] = keys.pop("2")
    labels = {
        PASS: "pass",
        STAY: f"stay, for {counted(rules.stay_fee, 'chip')}" if rules.stay_fee else "stay",
        WIDOW: f"buy the widow, for {counted(rules.widow_price, 'chip')}",
    }
    prompt = "Stay or pass?"
    if STAY not in view.legal_moves:
        prompt = "You have no trump, so you cannot stay."
    elif PASS not in view.legal_moves:
        prompt = "You turned up an ace, so you must stay."
    widow = f" {rules.says('widow')}" if view.widow_for_sale else ""
    return Question(
        prompt,
        f"Stay to play for the pot of {view.pot:,}, or pass and lose no more. "
        f"{rules.says('penalty')} {rules.says('need_trump')}{widow} "
        "Type the number, the word, or its first letter.",
        {key: labels[move] for key, move in keys.items() if move in view.legal_moves},
        keys | {"p": PASS, "s": STAY, "w": WIDOW},
    )


def _draw(view: BourreView) -> Question:
    most = view.rules.max_draw
    limit = f" (up to {most})" if most is not None and most < len(view.hand) else ""
    example = "4" if most == 1 else "3 4"
    return Question(
        f"Throw which cards{limit}?",
        f"{view.rules.says('max_draw')} Type the numbers under the cards that you don't want, "
        "such as 3 4, or their names, such as 2c 9d. Enter or 0 keeps them all.",
        {"Enter": "keep them all", "numbers": f"throw those cards, such as {example}"},
        numbers=_numbered(view.hand, view),
    )


def _bid(view: PedroView) -> Question:
    bids = [move for move in view.legal_moves if isinstance(move, Bid)]
    # A number that can be bid is always that bid. Otherwise 1 is the first choice, as elsewhere.
    key = "0" if Bid(1) in bids else "1"
    keys: dict[str, Move] = {"p": PASS, "0": PASS, "1": Bid(1)}
    menu = {}
    if PASS in view.legal_moves:
        keys[key], menu[key] = PASS, "pass"
    elif key == "1":
        keys[key], menu[key] = bids[0], f"the lowest bid, {bids[0].label}"
    if len(bids) > 1:
        menu[f"{bids[0].points} to 13" if len(bids) > 2 else "13"] = "bid that many"
    if bids:
        menu["14"] = f"bid {bids[-1].label}"
    return Question(
        "Your bid?" if PASS in view.legal_moves else "The others passed, so you must bid.",
        "Bid the number of points that you and your partner will take, out of 14, if you name "
        "trump. Each Pedro is worth 5, and the ace, jack, ten and 2 of trumps 1 each. Fall short, "
        f"and the bid comes off your score. {view.rules.says('double_fourteen')}",
        menu,
        keys,
    )


def _trump(view: PedroView) -> Question:
    suits = {str(number): suit for number, suit in enumerate(SUITS, 1)}
    return Question(
        "You won the bid. Which suit is trump?",
        "Everyone keeps their trumps and throws in the rest. The other five of the same colour "
        "is a trump too: the off Pedro. Type the number, the suit, or its first letter.",
        {key: f"{suit.symbol} {suit.word}" for key, suit in suits.items()},
        {key: NameTrump(suit) for key, suit in suits.items()},
    )


def _keep(view: PedroView) -> Question:
    numbers = _numbered(view.pick, view)
    return Question(
        f"Keep {counted(view.to_keep, 'more card')} to make six. Which?",
        "Everyone plays with six cards, so fill your hand from the plain cards on offer. They "
        "hold no points. Type their numbers or their names, one at a time or all together.",
        {number: card.symbol for card, number in numbers.items()},
        numbers=numbers,
    )


def _bury(view: View) -> Question:
    return Question(
        "You have more than six trumps. Bury which?",
        "You may play with only six cards, so an extra trump is buried, face up, and wins "
        "nothing. It cannot be a point card. Type the number under it, or its name.",
        numbers=_playable(view),
    )


def _play(view: View) -> Question:
    numbers = _playable(view)
    advice = (
        "The highest trump wins the trick, or else the highest card of the suit led. The cards "
        "that you may play have a number under them. Type it, or a name such as Ah or 10c. "
        "Name any other card to hear why it is not allowed."
    )
    prompt = f"The {view.trick[0].card.symbol} was led. Your card?" if view.trick else "Your lead?"
    menu = {"Enter": f"play the {min(numbers).symbol}"} if len(numbers) == 1 else {}
    return Question(prompt, advice, menu, numbers=numbers)


def _playable(view: View) -> dict[Card, str]:
    cards = tuple(move.card for move in view.legal_moves if isinstance(move, CardMove))
    return _numbered(cards, view)


def _numbered(cards: tuple[Card, ...], view: View) -> dict[Card, str]:
    return {card: str(number) for number, card in enumerate(arranged(cards, view), 1)}
