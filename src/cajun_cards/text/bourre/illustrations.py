"""Bourré's pictures. Spades are trump in all of them."""

from cajun_cards.engine.bits import NO_CARD, suit_cards
from cajun_cards.engine.cards import Card, Suit
from cajun_cards.games.bourre import phases, tricks
from cajun_cards.games.bourre.bank import Bank, first_opening, has_widow
from cajun_cards.games.bourre.int_rules import int_rules
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.text.illustrations import Figure, Outcome, choice, mask, row, trick_row, winner

TRUMP = Suit.SPADES.number
TRUMPS = suit_cards(TRUMP)


def figures(rules: BourreRules) -> dict[str, list[Figure]]:
    return {
        "deal": [deal_figure(rules)],
        "declare": [declare_figure(rules)],
        "draw": [] if rules.max_draw == 0 else [draw_figure(rules)],
        "play": [trick_figure(rules), *_choices(rules)],
        "settle": [settle_figure(rules)],
    }


def hand_of(rules: BourreRules, cards: str) -> str:
    """Five cards, or the last four at a table that deals four."""
    return " ".join(cards.split()[-rules.hand_size :])


def deal_figure(rules: BourreRules) -> Figure:
    if int_rules(rules).trump_named:
        dealer = row("The dealer's hand", hand_of(rules, "4d 9c 7s Js As"), lifted=TRUMPS)
        return Figure("The dealer holds three spades, and names spades as trump.", (dealer,))
    if int_rules(rules).dealers_card:
        hand = hand_of(rules, "4d 9c Kh Js 7s")
        dealer = row("The dealer's hand", hand, lifted=mask("7s"), notes={"7s": "turned"})
        return Figure("The dealer turns up a spade, and keeps it. Spades are trump.", (dealer,))
    hand = hand_of(rules, "4d 9c Kh Js As")
    rows = row("Turned up", "7s"), row("Your hand", hand, lifted=TRUMPS)
    return Figure("A spade is turned up, so spades are trump. You hold two.", rows)


def declare_figure(rules: BourreRules) -> Figure:
    poor = hand_of(rules, "2c 7c 4d 9h Jh")
    may_stay = phases.may_stay(int_rules(rules), mask(poor), TRUMP)
    advice = "had better pass" if may_stay else "must pass"
    if has_widow(rules, rules.players):
        advice += ", or buy the widow"
    rows = (
        row("Stay: spades are trump", hand_of(rules, "3c 8d 9s Ks As"), lifted=TRUMPS),
        row("Pass", poor),
    )
    return Figure(f"Three spades are worth staying on. With no trump, you {advice}.", rows)


def draw_figure(rules: BourreRules) -> Figure:
    hand = hand_of(rules, "3c 6d Ah Ts Ks")
    thrown = hand.split()[:-3][: rules.max_draw]
    notes = dict.fromkeys(thrown, "throw")
    held = row("Your hand", hand, dimmed=mask(" ".join(thrown)), notes=notes)
    return Figure("Keep the spades and the ace. Throw low, and hope for another trump.", (held,))


def trick_figure(rules: BourreRules) -> Figure:
    trick = " ".join(["Td", "3s", "Ad", "6d"][: rules.players])
    best = winner(trick, TRUMP, tricks.beaters)
    caption = f"The {best.symbol} wins: even a small trump beats the best diamond."
    return Figure(caption, (trick_row("Spades are trump", trick, best),))


def _legal(rules: BourreRules, led: str, cards: str) -> int:
    """What the first to lead, or the next to play after that lead, may play."""
    lead = Card.parse(led).index if led else NO_CARD
    return tricks.legal_cards(
        int_rules(rules),
        mask(hand_of(rules, cards)),
        TRUMP,
        lead,
        best=lead,
        gone=0,
        won=0,
        leads=0,
        last_to_play=bool(led) and rules.players == 2,
    )


def _choice(rules: BourreRules, situation: str, led: str, cards: str) -> Figure:
    return choice(situation, led, hand_of(rules, cards), _legal(rules, led, cards))


def follow_figure(rules: BourreRules) -> Figure:
    return _choice(rules, "A heart is led, and you have two.", "Qh", "7c 9d 4h Kh 8s")


def void_figure(rules: BourreRules) -> Figure:
    return _choice(rules, "A diamond is led, and you have none.", "5d", "2c 9c Jh 4s 8s")


def cinch_figure(rules: BourreRules) -> Figure:
    return _choice(rules, "You lead first, with the three top trumps.", "", "6c 9h Qs Ks As")


def _choices(rules: BourreRules) -> list[Figure]:
    cinch = [] if rules.cinch == "none" else [cinch_figure(rules)]
    return [follow_figure(rules), void_figure(rules), *cinch]


def winning_tricks(rules: BourreRules) -> int:
    """How many the winner takes in `settle_figure`, where someone else must take none."""
    return 3 if rules.players > 2 else rules.hand_size


def settle_figure(rules: BourreRules) -> Figure:
    pot = 10 * rules.ante
    bank = Bank(rules, first_opening(rules, 0)._replace(pot=pot), [])
    owed = bank.penalty
    won = bank.settle([0], [0] * rules.players).changes[0]
    most = winning_tricks(rules)
    rest = rules.hand_size - most
    outcomes = [
        Outcome(f"{most} tricks", f"+{won:,}", "wins"),
        Outcome("No trick", f"−{owed:,}" if owed else "0", "bourré!"),
    ]
    if rest:
        outcomes.insert(1, Outcome("1 trick" if rest == 1 else f"{rest} tricks", "0", "safe"))
    return Figure(f"{len(outcomes)} play for a pot of {pot:,} chips.", outcomes=tuple(outcomes))
