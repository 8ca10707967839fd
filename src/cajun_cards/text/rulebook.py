"""How to play, under the rules in force. The house rules speak for themselves."""

from dataclasses import dataclass

from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.games.presets import nearest_preset
from cajun_cards.games.registry import PRESETS

OUR_RULING = "Tables differ here, or say nothing. This is how we settled it."


@dataclass(frozen=True)
class Line:
    text: str
    ours: bool = False
    """Whether to mark it with `OUR_RULING`."""


@dataclass(frozen=True)
class Section:
    key: str
    title: str
    lines: tuple[Line, ...]


def explain(rules: HouseRules) -> tuple[Section, ...]:
    """The whole game, in the order in which a hand is played."""
    if isinstance(rules, BourreRules):
        return (*_bourre(rules), _FAIR_PLAY)
    assert isinstance(rules, PedroRules)
    return (*_pedro(rules), _FAIR_PLAY)


def title_of(rules: HouseRules) -> str:
    return PRESETS[nearest_preset(rules)].title


def summary_of(rules: HouseRules) -> str:
    return PRESETS[nearest_preset(rules)].summary


def differences(rules: HouseRules) -> dict[str, str]:
    """A sentence for each house rule that differs from the nearest preset's, by name."""
    usual = PRESETS[nearest_preset(rules)].rules.settings()
    return {name: rules.says(name) for name, value in rules if value != usual[name]}


def _ours(text: str) -> Line:
    return Line(text, ours=True)


def _section(key: str, title: str, *lines: Line | str | bool | None) -> Section:
    """A section from those of `lines` that apply."""
    kept = [Line(line) if isinstance(line, str) else line for line in lines]
    return Section(key, title, tuple(line for line in kept if isinstance(line, Line)))


_FAIR_PLAY = _section(
    "fair",
    "Fair cards",
    "Each hand gets a new shuffle from the computer's secure randomness, the kind that makes "
    "passwords. Every order of the 52 cards is equally likely, whoever is playing or ahead.",
    "A computer player is shown its own cards and what the whole table can see, and nothing "
    "more. So is the coach, when it gives you a hint.",
    "You can check. The review of a hand turns every card up, shows all that a player knew at "
    "each move, and sets the cards that each was dealt beside the average.",
)


def _bourre(rules: BourreRules) -> tuple[Section, ...]:
    says = rules.says
    draws = rules.max_draw != 0
    return (
        _section(
            "aim",
            "The aim",
            "Take more tricks than anyone else, and the pot is yours. Take none, and you are "
            "bourré (say boo-RAY). With poor cards, pass and lose only your ante.",
            f"{says('players')} Each plays alone. Five or more make the best game.",
            _ours(says("chips")),
        ),
        _section(
            "deal",
            "Ante and deal",
            says("ante"),
            f"{says('hand_size')} Aces are high. The deal moves to the left.",
            f"{says('trump_card')} A trump beats any card of another suit.",
            _ours("If you ever owe more than you have, you pay what you have."),
            "Between hands, you may choose to sit one out.",
        ),
        _section(
            "declare",
            "Stay or pass",
            "From the dealer's left, each player stays in for the pot, or passes and throws in "
            "the hand.",
            f"{says('need_trump')} {says('stay_fee')}",
            rules.dealer_plays_ace and says("dealer_plays_ace"),
            rules.widow and says("widow"),
            rules.widow
            and _ours(
                f"{says('widow_price')} It is offered to each player in turn until it is sold, "
                "and the buyer then stays or passes on the new cards."
            ),
            _ours(
                "If only one stays, that player takes the pot without playing. "
                "If nobody does, the pot carries over."
            ),
        ),
        _section(
            "draw",
            "The draw",
            draws and says("draw_at_once"),
            says("max_draw"),
            draws and _ours("If the stock runs out, the cards thrown earlier are shuffled again."),
        ),
        _section(
            "play",
            "Playing the tricks",
            "The first who stayed, from the dealer's left, leads a card, and the others play one "
            "each. The highest trump wins the trick, or else the highest card of the suit led. "
            "The winner leads next.",
            "You must follow suit if you can.",
            says("must_trump"),
            says("must_beat"),
            rules.must_beat
            and _ours("Once a plain lead has been trumped, any card of the suit led will do."),
            rules.cinch != "none" and says("cinch"),
            rules.cinch == "full"
            and "A trump is live unless you hold it, it fell in a finished trick, or it was "
            "turned up and is nobody's. Going down from the ace, each live trump cancels your "
            "best trump below it; those left are sure. A trump with no live one between it and "
            "your highest is as good as the highest.",
        ),
        _section(
            "settle",
            "Settling up",
            "The one player with the most tricks takes the pot.",
            Line(
                "On a tie for the most, nobody does, and the pot carries over.",
                ours=nearest_preset(rules) == "bourre-family",
            ),
            says("penalty"),
            says("pot_limit"),
            says("ante_waivers"),
            rules.ante_waivers and _ours("A bourré must be paid in full to skip the ante."),
        ),
        _section(
            "end",
            "The end",
            Line(says("until"), ours=rules.until == "last_standing"),
            rules.hands is not None and says("hands"),
            _ours("You are broke when you have no chips, and the next ante is not skipped."),
            _ours(
                "The players may also stop between hands. A pot left on the table is shared "
                "among those in the last hand who are not broke, and the most chips wins."
            ),
        ),
        _section(
            "tips",
            "Table wisdom",
            "Trumps win tricks. Stay on two good ones, or on three of any size.",
            "The more who stay ahead of you, and the more a bourré costs, the more you need.",
            draws and "In the draw, keep your trumps and aces, and throw the low plain cards.",
            "Make sure of one trick first. Then play for the pot.",
        ),
    )


def _pedro(rules: PedroRules) -> tuple[Section, ...]:
    says = rules.says
    return (
        _section(
            "aim",
            "The aim",
            "Four play, and your partner sits opposite. In each hand of Pedro (say PEE-dro) "
            "there are 14 points to catch, all of them in trumps. One team bids how many it will "
            "take, and the other tries to stop it.",
        ),
        _section(
            "points",
            "The points",
            "The five of trumps is a Pedro, and so is the other five of the same colour: the off "
            "Pedro. Each is worth 5.",
            "The ace, jack, ten and 2 of trumps are worth 1 each.",
            "Points go to the team that wins the trick with them in it.",
            says("deuce"),
        ),
        _section(
            "trumps",
            "The fourteen trumps",
            "From the top, they are A K Q J 10 9 8 7 6 5, the off Pedro, and 4 3 2.",
            "The off Pedro is a trump in every way. It no longer belongs to the suit on its face.",
            _ours("The off Pedro beats the 4."),
        ),
        _section(
            "bid",
            "Deal and bid",
            "Each player is dealt nine cards, three at a time.",
            _ours("The deal moves to the left."),
            "From the dealer's left, each player speaks once: pass, or bid more points than "
            "anyone has so far. You may outbid your partner.",
            f"{says('min_bid')} {says('forced_bid')}",
            says("double_fourteen"),
            rules.double_fourteen and _ours("Any hand may bid 14-28, and there is no plain 14."),
            "The highest bidder names trump.",
        ),
        _section(
            "draw",
            "Making six",
            "Everyone keeps their trumps and throws in the rest. From the dealer's left, the "
            "other three draw until they hold six. The dealer takes all that is left, so every "
            "trump ends up in someone's hand.",
            _ours("A dealer with too many keeps every trump, and chooses plain cards to make six."),
            _ours("Anyone who is left short chooses thrown cards of their own to take back."),
            _ours(
                "With more than six trumps, you bury the extra ones, face up, on your turn in "
                "the first trick."
            ),
            "A point card may not be buried, and a buried card wins nothing.",
        ),
        _section(
            "play",
            "Playing the tricks",
            "The bidder leads any card, and the others play one each. The highest trump wins the "
            "trick, or else the highest card of the suit led. The winner leads next.",
            "When a trump is led, you must play a trump if you have one.",
            says("follow"),
            "With no card of the suit led, play anything. Nobody has to beat a card.",
        ),
        _section(
            "score",
            "Scoring",
            "The defenders always score the points that they took.",
            "The bidders score theirs if they took at least their bid. If not, they are set: the "
            "bid comes off their score, which can go below zero.",
            rules.double_fourteen and "All 14 points on a lower bid score only 14.",
        ),
        _section(
            "end",
            "The end",
            says("target"),
            _ours("If both teams get there on the same hand, the bidders win."),
            rules.hands is not None and says("hands"),
            "If the game stops early, the higher score wins.",
        ),
        _section(
            "tips",
            "Table wisdom",
            "The ace and 2 of a suit are worth a bid of 7. Lead the ace, and your partner drops "
            "a Pedro on it.",
            rules.double_fourteen and "The A K Q J 10 and 2 of a suit are worth 14-28.",
            rules.min_bid <= 6 and "A partner's bid of 6 shows little. Outbid it if you can.",
            "Holding both Pedros, lead a plain card, and hope that your partner takes the lead.",
            "Last to play to a plain lead that you cannot follow, with no trump in the trick? "
            "Win it with a Pedro.",
        ),
    )
