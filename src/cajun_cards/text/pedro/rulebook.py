"""How to play Pedro, under the rules in force."""

from cajun_cards.games.pedro.bids import all_bids
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.text.pedro.wisdom import is_ace_and_two_a_bid
from cajun_cards.text.rulebook import Line, Section, ours, section


def top_bids(rules: PedroRules) -> str:
    """What the highest bids need, win and lose."""
    in_force = (name for name in ("twenty_eight", "ace_and_deuce") if getattr(rules, name))
    return " ".join(map(rules.says, ("double_fourteen", *in_force)))


def goal(rules: PedroRules) -> str:
    """What wins the game, in a few words."""
    return f"Game is {rules.target}" + ", on your own bid" * (rules.going_out == "own_bid")


def sections(rules: PedroRules) -> tuple[Section, ...]:
    says = rules.says
    doubles = all_bids(rules)[-1].double
    captured = "Points" if rules.deuce == "winner" else "Apart from the 2, points"
    return (
        section(
            "aim",
            "The aim",
            "Four play, and your partner sits opposite. In each hand of Pedro (say PEE-dro) "
            "there are 14 points to catch, all of them in trumps. One team bids how many it will "
            "take, and the other tries to stop it.",
        ),
        section(
            "points",
            "The points",
            "The five of trumps is a Pedro, and so is the other five of the same color: the off "
            "Pedro. Each is worth 5.",
            "The ace, jack, ten and 2 of trumps are worth 1 each.",
            f"{captured} go to the team that wins the trick with them in it.",
            says("deuce"),
        ),
        section(
            "trumps",
            "The fourteen trumps",
            "From the top, they are A K Q J 10 9 8 7 6 5, the off Pedro, and 4 3 2.",
            "The off Pedro is a trump in every way. It no longer belongs to the suit on its face.",
            ours("The off Pedro beats the 4."),
        ),
        section(
            "bid",
            "Deal and bid",
            "Each player is dealt nine cards, three at a time.",
            ours("The deal moves to the left."),
            "From the dealer's left, each player speaks once: pass, or bid more points than "
            "anyone has so far. You may outbid your partner.",
            f"{says('min_bid')} {says('forced_bid')}",
            says("double_fourteen"),
            doubles and says("twenty_eight"),
            doubles and Line(says("ace_and_deuce"), ours=not rules.ace_and_deuce),
            doubles and ours("There is no plain 14."),
            "The highest bidder names trump.",
        ),
        section(
            "draw",
            "Making six",
            "Everyone keeps their trumps and throws in the rest. From the dealer's left, the "
            "other three draw until they hold six. The dealer takes all that is left, so every "
            "trump ends up in someone's hand.",
            ours("A dealer with too many keeps every trump, and chooses plain cards to make six."),
            ours("Anyone who is left short chooses thrown cards of their own to take back."),
            ours(
                "With more than six trumps, you bury the extra ones, face up, on your turn in "
                "the first trick."
            ),
            "A point card may not be buried, and a buried card wins nothing.",
        ),
        section(
            "play",
            "Playing the tricks",
            says("first_lead"),
            "The others play one card each. The highest trump wins the trick, or else the highest "
            "card of the suit led. The winner leads any card to the next.",
            "When a trump is led, you must play a trump if you have one.",
            says("follow"),
            says("must_trump"),
            "Nobody has to beat a card.",
        ),
        section(
            "score",
            "Scoring",
            "The defenders always score the points that they took.",
            "The bidders score theirs if they took at least their bid. If not, they are set: the "
            "bid comes off their score, which can go below zero.",
            doubles and "All 14 points on a lower bid score only 14.",
        ),
        section(
            "end",
            "The end",
            says("target"),
            Line(says("going_out"), ours=rules.going_out == "bidders"),
            rules.hands is not None and says("hands"),
            "If the game stops early, the higher score wins.",
        ),
        section(
            "tips",
            "Table wisdom",
            is_ace_and_two_a_bid(rules) and "The ace and 2 of a suit are worth a bid of 7.",
            "Lead the ace of trumps, and your partner drops a Pedro on it.",
            doubles and "The A K Q J 10 and 2 of a suit are worth 14-28.",
            rules.min_bid <= 6 and "A partner's bid of 6 shows little. Outbid it if you can.",
            rules.first_lead == "any"
            and "Holding both Pedros, lead a plain card, and hope that your partner takes the "
            "lead.",
            "Last to play to a plain lead that you cannot follow, with no trump in the trick? "
            "Win it with a Pedro.",
        ),
        section(
            "elsewhere",
            "Not offered here",
            "Some tables allow a bid in the dark, before looking at the cards. Finland and "
            "California have their own forms of Pedro. Cajun Cards has none of these.",
        ),
    )
