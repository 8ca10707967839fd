"""Pedro's terms. Hearts are trump in all of their pictures."""

from collections.abc import Iterator

from cajun_cards.engine.cards import Suit
from cajun_cards.games.pedro import bids, draw, scoring, tricks
from cajun_cards.games.pedro.deal import ALL_POINTS
from cajun_cards.games.pedro.int_rules import int_rules
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.text.glossary import Glossary, Term, term
from cajun_cards.text.illustrations import Figure, face_down, mask, parse, row, trick_row, winner
from cajun_cards.text.pedro import illustrations as pictures
from cajun_cards.text.pedro.illustrations import TRUMP, TRUMPS

_LOOKALIKES = (
    *("hand of Pedro", "game of Pedro", "forms of Pedro", "play Pedro", "in Pedro", "In Pedro"),
    *("sets the", "set aside", "set up", "set deal", "set deals", "in the lead"),
    *("pass on", "pass it on", "Pass it on", "passes up"),
)
_PEDROS, _ONES = ("5h", "5d"), ("Ah", "2h", "Jh", "Th")
_FOLLOWING = {
    "strict": "as you must if you have one",
    "or_trump": "as you must if you have one, unless you play a trump instead",
    "free": "which at this table you must do only when a trump is led",
}
_GOING_OUT = {
    "bidders": "; if both teams get there on the same hand, the bidders win",
    "higher": "; if both teams get there on the same hand, the higher score wins",
    "own_bid": ", which counts only after a hand in which your team made its own bid",
}


def glossary(rules: PedroRules) -> Glossary:
    return Glossary((*_tricks(rules), *_points(rules), *_bidding(rules), *_draw()), _LOOKALIKES)


def _tricks(rules: PedroRules) -> Iterator[Term]:
    yield term(
        "trick",
        "tricks",
        "One card from each player in turn, won by the highest trump, or else by the highest "
        "card of the suit that was played first.",
        pictures.trick_figure(),
    )
    yield term(
        "trump",
        "trumps, trumped, trumping",
        "The suit that the highest bidder names, which beats all the others and holds all "
        "the points.",
        pictures.ladder_figure(),
    )
    plain = row("Hearts are trump", "Ac 9s Kd 5d 3h", lifted=~TRUMPS)
    yield term(
        "plain card",
        "plain cards, plain suit, plain suits, plain lead",
        "Any card that is not a trump: it is worth no points, and any trump beats it.",
        Figure("The raised cards are plain. The 5♦ is not: it is the off Pedro.", (plain,)),
    )
    yield term(
        "lead",
        "leads, led, leading",
        "To play the first card of a trick: the bidder leads first, and after that, whoever "
        "won the last trick.",
        _lead(),
    )
    following = pictures.choice_figure(rules, *pictures.PLAIN_LED).naming(Suit.HEARTS)
    yield term(
        "follow suit",
        "follow, follows suit, following suit, followed suit",
        f"To play a card of the suit that was led, {_FOLLOWING[rules.follow]}.",
        following,
    )
    if rules.follow == "free":
        yield term(
            "cutthroat",
            "",
            "The rule that when a plain suit is led, you may play any card even if you hold "
            "that suit.",
            following,
        )
    then = "must play a trump if you have one" if rules.must_trump else "may play any card"
    yield term(
        "void",
        "",
        f"Holding no card of a suit, so that when it is led, you {then}.",
        pictures.choice_figure(rules, *pictures.VOID).naming(Suit.HEARTS),
    )


def _points(rules: PedroRules) -> Iterator[Term]:
    yield term(
        "point card",
        "point cards, points",
        f"The six trumps that score: the two Pedros are worth {scoring.PEDRO_POINTS} each, and "
        "the ace, jack, ten and 2 are worth 1 each.",
        pictures.points_figure(),
    )
    notes = {card: str(scoring.points_in(mask(card), TRUMP)) for card in ("5h", "5d", "5c", "5s")}
    fives = row("Hearts are trump", " ".join(notes), lifted=scoring.pedros(TRUMP), notes=notes)
    yield term(
        "Pedro",
        "Pedros",
        "The five of trumps, or the other five of the same color (say PEE-dro), each worth "
        f"{scoring.PEDRO_POINTS} points to the team that wins the trick it falls in.",
        Figure("Hearts are red, so the two red fives are the Pedros.", (fives,)),
    )
    yield term(
        "off Pedro",
        "off-Pedro",
        "The other five of trump's color, which counts as a trump just below the five of "
        f"trumps, and is worth {scoring.PEDRO_POINTS} points.",
        pictures.choice_figure(rules, *pictures.TRUMP_LED).naming(Suit.HEARTS),
    )
    scorer = "holds it, even if it loses" if rules.deuce == "holder" else "wins"
    yield term(
        "deuce",
        "2 of trumps, two of trumps",
        f"The 2 of trumps, the lowest one, worth 1 point to the team that {scorer} its trick.",
        _deuce(rules),
    )


def _bidding(rules: PedroRules) -> Iterator[Term]:
    yield term(
        "bid",
        "bids, bidding, outbid",
        f"A promise that your team will take at least that many of the {ALL_POINTS} points, "
        "made for the right to name trump.",
        pictures.bid_figure(rules),
    )
    poor = row("Your nine cards", "3c 7c 9c 4d 8d 6h 9h 4s 8s")
    yield term(
        "pass",
        "passes, passed, passing",
        "To make no bid, though you still play the hand and your team can still score.",
        Figure("With no high card and no long suit, let someone else name trump.", (poor,)),
    )
    yield term(
        "bidders",
        "bidder",
        "The player who bid highest and their partner, who score only if they take at least as "
        "many points as they bid.",
        _scoring(rules, short_by=0),
    )
    yield term(
        "defenders",
        "defender",
        "The team that did not win the bid, which scores whatever points it takes.",
        _scoring(rules, short_by=0),
    )
    yield term(
        "set",
        "",
        "Taking fewer points than your team bid, so that you score none of them and the bid "
        "comes off your score.",
        _scoring(rules, short_by=1),
    )
    yield from _top_bids(rules)
    yield term(
        "go out",
        "goes out, going out, went out",
        f"To win the game by reaching {rules.target:,}{_GOING_OUT[rules.going_out]}.",
        pictures.points_figure()._replace(
            caption=f"These are caught hand after hand, on the way to {rules.target:,}."
        ),
    )


def _top_bids(rules: PedroRules) -> Iterator[Term]:
    sure = row("A hand to try it on", "Ah Kh Qh Jh Th 2h")
    for bid in bids.all_bids(rules):
        if bid.double:
            needs, wins, loses = bids.terms(rules, bid)
            over = " over a 14-28" * (bid.points > ALL_POINTS)
            only = ", open only to a hand with the ace and 2 of a suit" * rules.ace_and_deuce
            yield term(
                bid.label,
                "",
                f"A bid{over} to take all {needs} points{only}, which scores {wins} if you do "
                f"and costs {loses} if you miss even one.",
                pictures.outcomes_figure(rules, bid)._replace(rows=(sure,)),
            )


def _draw() -> Iterator[Term]:
    yield term(
        "draw",
        "draws, drew, drawing, make six, making six",
        "Once trump is named, everyone keeps their trumps, throws away the rest, and takes new "
        "cards to make six.",
        pictures.draw_figure(),
    )
    yield term(
        "stock",
        "",
        "The 16 cards left over after the deal, from which the others draw before the dealer "
        "takes the rest.",
        Figure("Any trumps in it will end up in someone's hand.", (face_down("The stock", 7),)),
    )
    seven = "Ah Jh Th 5h 5d 3h 2h"
    spare = draw.buriable(mask(seven), TRUMP)
    yield term(
        "bury",
        "buries, buried, burying",
        "To give up a trump that is worth no points, face up, because you hold more than six.",
        Figure(
            "Of these seven trumps, only the 3♥ is worth no points, so it is the one to bury.",
            (row("Hearts are trump", seven, lifted=spare, dimmed=~spare),),
        ),
    )


def _lead() -> Figure:
    trick = "9c Qc As 4c"
    best = winner(trick, TRUMP, tricks.beaters)
    caption = f"A club is led and nobody trumps, so the {best.symbol} wins. Its player leads next."
    return Figure(caption, (trick_row("Hearts are trump", trick, best),))


def _deuce(rules: PedroRules) -> Figure:
    trick = "Kh 2h 7h 9h"
    best, deuce = winner(trick, TRUMP, tricks.beaters), parse(trick)[1]
    kept = scoring.scoring_team(int_rules(rules), deuce.index, TRUMP, player=1, winner=0) == 1
    notes = {str(best): "wins", str(deuce): "yours"}
    ending = "but your 2♥ still scores for you" if kept else "and your 2♥ scores for them"
    shown = row("Hearts are trump", trick, lifted=1 << best.index, notes=notes)
    return Figure(f"The other team wins the trick, {ending}.", (shown,))


def _scoring(rules: PedroRules, short_by: int) -> Figure:
    """The point cards that each team took, when the bidders just make a bid or just miss it."""
    bid = pictures.usual_bid(rules)
    taken = bids.terms(rules, bid).needs - short_by
    ours = (*_PEDROS[: taken // scoring.PEDRO_POINTS], *_ONES[: taken % scoring.PEDRO_POINTS])
    theirs = [card for card in (*_PEDROS, *_ONES) if card not in ours]
    rows = tuple(
        row(f"{team} took {scoring.points_in(mask(cards), TRUMP)}", cards)
        for team, cards in (("The bidders", " ".join(ours)), ("The defenders", " ".join(theirs)))
        if cards
    )
    bidders, defenders = bids.score_bid(rules, bid, taken)
    fate = f"score {bidders}" if bidders > 0 else f"lose {-bidders}"
    caption = f"On a bid of {bid.label}, the bidders {fate}, and the defenders score {defenders}."
    return Figure(caption, rows)
