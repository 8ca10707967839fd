"""Bourré's terms. Spades are trump in all of their pictures."""

from collections.abc import Iterator

from cajun_cards.engine.cards import Suit
from cajun_cards.games.bourre.bank import Bank, first_opening
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.bourre.tricks import beaters
from cajun_cards.text.bourre import illustrations as pictures
from cajun_cards.text.bourre.illustrations import TRUMP, TRUMPS, hand_of
from cajun_cards.text.glossary import Glossary, Term, term
from cajun_cards.text.illustrations import Figure, Outcome, face_down, row, trick_row, winner
from cajun_cards.text.narration import counted

_LOOKALIKES = (
    *("of Bourré", "play Bourré", "three-card Bourré", "in Bourré", "In Bourré"),
    *("stays theirs", "stay in your hand", "pass on", "pass it on", "Pass it on", "passes up"),
)


def glossary(rules: BourreRules) -> Glossary:
    return Glossary((*_tricks(rules), *_choices(rules), *_chips(rules)), _LOOKALIKES)


def _tricks(rules: BourreRules) -> Iterator[Term]:
    yield term(
        "trick",
        "tricks",
        "One card from each player in turn, won by the highest trump, or else by the highest "
        "card of the suit that was played first.",
        pictures.trick_figure(rules),
    )
    chosen = "the dealer names it" if rules.trump_card == "named" else "a turned-up card shows it"
    yield term(
        "trump",
        "trumps, trumped, trumping",
        f"The suit that beats all the others for this one hand: {chosen}.",
        pictures.deal_figure(rules),
    )
    plain = row("Spades are trump", hand_of(rules, "4d 9c Ah 3s Js"), lifted=~TRUMPS)
    yield term(
        "plain card",
        "plain cards, plain suit, plain suits, plain lead",
        "Any card that is not a trump.",
        Figure("The raised cards are plain: even the 3♠ beats them.", (plain,)),
    )
    yield term(
        "lead",
        "leads, led, leading",
        "To play the first card of a trick, which sets the suit that the others must follow.",
        _lead(rules),
    )
    beat = ", beating the best card so far if you can" if rules.must_beat else ", high or low"
    yield term(
        "follow suit",
        "follow, follows suit, following suit, followed suit",
        f"To play a card of the suit that was led, as you must if you have one{beat}.",
        pictures.follow_figure(rules).naming(Suit.SPADES),
    )
    if rules.must_trump:
        then = "you must play a trump if you have one"
    elif rules.must_beat:
        then = "you must play a trump if it would be winning"
    else:
        then = "you may play any card"
    yield term(
        "void",
        "",
        f"Holding no card of a suit, so that when it is led, {then}.",
        pictures.void_figure(rules).naming(Suit.SPADES),
    )
    if rules.cinch != "none":
        yield term(
            "cinch",
            "cinches",
            _CINCHES[rules.cinch],
            pictures.cinch_figure(rules).naming(Suit.SPADES),
        )


_CINCHES = {
    "lead_ace": "The ace, king and queen of trumps, sure to win three tricks: if you lead to "
    "the first trick with them, you must lead the ace.",
    "run": "The ace, king and queen of trumps, sure to win three tricks: if you lead to the "
    "first trick with them, you must lead all three, in that order.",
    "full": "Being sure of three tricks, counting those already won: unless you are last to the "
    "trick, you must then play a top trump whenever you may play a trump.",
}


def _choices(rules: BourreRules) -> Iterator[Term]:
    needs = ["hold a trump"] * rules.need_trump
    needs += [f"pay {counted(rules.stay_fee, 'chip')}"] * (rules.stay_fee > 0)
    terms = f"; to stay, you must {' and '.join(needs)}" if needs else ""
    yield term(
        "stay",
        "stays, stayed, staying",
        f"To play this hand for the pot, at the risk of going bourré{terms}.",
        pictures.declare_figure(rules),
    )
    yield term(
        "pass",
        "passes, passed, passing",
        "To give up this hand, so that you cannot win the pot and cannot go bourré.",
        pictures.declare_figure(rules),
    )
    if rules.max_draw != 0:
        some = f"up to {counted(rules.max_draw, 'card')}" if rules.max_draw else "any cards"
        yield term(
            "draw",
            "draws, drew, drawing",
            f"Your one chance, after staying, to throw away {some} and get as many new ones.",
            pictures.draw_figure(rules).naming(Suit.SPADES),
        )
        yield term(
            "stock",
            "",
            "The cards left over after the deal, face down, from which players draw.",
            Figure("New cards come off the top.", (face_down("The stock", 7),)),
        )
    if rules.widow:
        yield _widow(rules)


def _widow(rules: BourreRules) -> Term:
    buyer = "a player" if rules.widow_for == "anyone" else "the player on the dealer's left"
    price = f"buy for {counted(rules.widow_price, 'chip')}" if rules.widow_price else "take free"
    rows = (
        row("Spades are trump", hand_of(rules, "2c 7c 4d 9h Jh")),
        face_down("The widow", rules.hand_size),
    )
    return term(
        "widow",
        "",
        f"A spare hand, dealt when five or fewer play, that {buyer} may {price}, unseen, "
        "in place of a hand with no trump.",
        Figure("You hold no spade, so you may swap all your cards for the widow.", rows),
    )


def _chips(rules: BourreRules) -> Iterator[Term]:
    settled = pictures.settle_figure(rules)
    most = f", up to {rules.pot_limit:,}," if rules.pot_limit else ""
    yield term(
        "pot",
        "pots",
        f"The chips in the middle, which go{most} to the one player who takes the most tricks.",
        settled._replace(rows=(face_down("The winner's tricks", pictures.winning_tricks(rules)),)),
    )
    payer = "the dealer puts in for each player" if rules.dealer_antes else "each player puts in"
    chips = "chip" if rules.ante == 1 else counted(rules.ante, "chip")
    skipped = "; it is skipped for anyone who just tied for the most tricks or paid for a bourré"
    yield term(
        "ante",
        "antes, anted, mease",
        f"The {chips} that {payer} before the deal, to make the pot{skipped * rules.ante_waivers}.",
        _ante(rules),
    )
    lost = row("Each of these lost its trick", hand_of(rules, "6c 9d Jh Qd 4s"), dimmed=~0)
    yield term(
        "bourré",
        "bourrés, bourréd, booray",
        f"Staying in and then taking no trick at all (say boo-RAY), which {_cost(rules)}.",
        settled._replace(rows=(lost,)),
    )
    tied = (face_down("Your tricks", 2), face_down("Another player's", 2))
    yield term(
        "carry over",
        "carries over, carried over, carrying over, split pot",
        "When players tie for the most tricks, or nobody stays, the pot is left for the next hand.",
        Figure("Two tricks each, and nobody has more: the pot stays in the middle.", tied),
    )
    if not rules.rebuy:
        skip = ", unless your next ante is skipped" if rules.ante_waivers else ""
        yield term(
            "broke",
            "",
            f"Out of chips, and so out of the game{skip}.",
            Figure(
                "A player who is broke is dealt no cards.",
                (face_down("The others are dealt", rules.hand_size),),
                (Outcome("Your chips", "0", "broke"),),
            ),
        )


def _cost(rules: BourreRules) -> str:
    if rules.penalty == 0:
        return "costs only your pride"
    if rules.penalty != "pot":
        return f"costs you {counted(rules.penalty, 'chip')}, paid into the next pot"
    limit = f", up to {rules.pot_limit:,}" if rules.pot_limit else ""
    return f"costs you as much as was in the pot{limit}, paid into the next one"


def _lead(rules: BourreRules) -> Figure:
    trick = " ".join(["9h", "Qh", "Ac", "4h"][: rules.players])
    best = winner(trick, TRUMP, beaters)
    caption = f"A heart is led and nobody trumps, so the {best.symbol} wins. Its player leads next."
    return Figure(caption, (trick_row("Spades are trump", trick, best),))


def _ante(rules: BourreRules) -> Figure:
    bank = Bank(rules, first_opening(rules, 0), [])
    bank.ante()
    return Figure(
        "The chips go in first, and then the cards are dealt.",
        (face_down("Your hand", rules.hand_size),),
        (Outcome(f"{rules.players} players", f"{bank.pot:,}", "in the first pot"),),
    )
