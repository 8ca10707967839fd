"""Bourré's pictures. Spades are trump in all of them."""

from cajun_cards.engine.bits import NO_CARD, suit_cards
from cajun_cards.engine.cards import Card, Suit
from cajun_cards.games.bourre import phases, tricks
from cajun_cards.games.bourre.bank import Bank, first_opening, has_widow
from cajun_cards.games.bourre.int_rules import int_rules
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.server.pages.illustrations import (
    Figure,
    Illustrator,
    Outcome,
    choice,
    mask,
    row,
    trick_row,
    winner,
)

TRUMP = Suit.SPADES.number
_TRUMPS = suit_cards(TRUMP)


def _figures(rules: BourreRules) -> dict[str, list[Figure]]:
    return {
        "deal": [_deal(rules)],
        "declare": [_declare(rules)],
        "draw": [] if rules.max_draw == 0 else [_draw(rules)],
        "play": [_trick(rules), *_choices(rules)],
        "settle": [_settle(rules)],
    }


def _held(rules: BourreRules, cards: str) -> str:
    """Five cards, or the last four at a table that deals four."""
    return " ".join(cards.split()[-rules.hand_size :])


def _deal(rules: BourreRules) -> Figure:
    if int_rules(rules).trump_named:
        dealer = row("The dealer's hand", _held(rules, "4d 9c 7s Js As"), lifted=_TRUMPS)
        return Figure("The dealer holds three spades, and names spades as trump.", (dealer,))
    if int_rules(rules).dealers_card:
        hand = _held(rules, "4d 9c Kh Js 7s")
        dealer = row("The dealer's hand", hand, lifted=mask("7s"), notes={"7s": "turned"})
        return Figure("The dealer turns up a spade, and keeps it. Spades are trump.", (dealer,))
    hand = _held(rules, "4d 9c Kh Js As")
    rows = row("Turned up", "7s"), row("Your hand", hand, lifted=_TRUMPS)
    return Figure("A spade is turned up, so spades are trump. You hold two.", rows)


def _declare(rules: BourreRules) -> Figure:
    poor = _held(rules, "2c 7c 4d 9h Jh")
    may_stay = phases.may_stay(int_rules(rules), mask(poor), TRUMP)
    advice = "had better pass" if may_stay else "must pass"
    if has_widow(rules, rules.players):
        advice += ", or buy the widow"
    rows = (
        row("Stay: spades are trump", _held(rules, "3c 8d 9s Ks As"), lifted=_TRUMPS),
        row("Pass", poor),
    )
    return Figure(f"Three spades are worth staying on. With no trump, you {advice}.", rows)


def _draw(rules: BourreRules) -> Figure:
    hand = _held(rules, "3c 6d Ah Ts Ks")
    thrown = hand.split()[:-3][: rules.max_draw]
    notes = dict.fromkeys(thrown, "throw")
    held = row("Your hand", hand, dimmed=mask(" ".join(thrown)), notes=notes)
    return Figure("Keep the spades and the ace. Throw low, and hope for another trump.", (held,))


def _trick(rules: BourreRules) -> Figure:
    trick = " ".join(["Td", "3s", "Ad", "6d"][: rules.players])
    best = winner(trick, TRUMP, tricks.beaters)
    caption = f"The {best.symbol} wins: even a small trump beats the best diamond."
    return Figure(caption, (trick_row("Spades are trump", trick, best),))


def _choices(rules: BourreRules) -> list[Figure]:
    def legal(led: str, cards: str) -> int:
        lead = Card.parse(led).index if led else NO_CARD
        return tricks.legal_cards(
            int_rules(rules),
            mask(_held(rules, cards)),
            TRUMP,
            lead,
            best=lead,
            gone=0,
            won=0,
            leads=0,
            last_to_play=bool(led) and rules.players == 2,
        )

    def asked(situation: str, led: str, cards: str) -> Figure:
        return choice(situation, led, _held(rules, cards), legal(led, cards))

    shown = [
        asked("A heart is led, and you have two.", "Qh", "7c 9d 4h Kh 8s"),
        asked("A diamond is led, and you have none.", "5d", "2c 9c Jh 4s 8s"),
    ]
    cinch = _held(rules, "6c 9h Qs Ks As")
    if legal("", cinch) != mask(cinch):
        shown.append(asked("You lead first, with the three top trumps.", "", cinch))
    return shown


def _settle(rules: BourreRules) -> Figure:
    pot = 10 * rules.ante
    bank = Bank(rules, first_opening(rules, 0)._replace(pot=pot), [])
    owed = bank.penalty
    won = bank.settle([0], [0] * rules.players).changes[0]
    most = 3 if rules.players > 2 else rules.hand_size
    rest = rules.hand_size - most
    outcomes = [
        Outcome(f"{most} tricks", f"+{won:,}", "wins"),
        Outcome("No trick", f"−{owed:,}" if owed else "0", "bourré!"),
    ]
    if rest:
        outcomes.insert(1, Outcome("1 trick" if rest == 1 else f"{rest} tricks", "0", "safe"))
    return Figure(f"{len(outcomes)} play for a pot of {pot:,} chips.", outcomes=tuple(outcomes))


ILLUSTRATOR: Illustrator[BourreRules] = _figures
