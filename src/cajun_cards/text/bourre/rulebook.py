"""How to play Bourré, under the rules in force."""

from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.games.presets import nearest_preset
from cajun_cards.text.rulebook import Line, Section, ours, section


def declaring_rules(view: BourreView) -> str:
    """The house rules that bear on staying or passing."""
    limited = view.rules.pot_limit is not None
    names = ["penalty", *["pot_limit"] * limited, "need_trump", *["widow"] * view.widow_for_sale]
    return " ".join(map(view.rules.says, names))


def drawing_rules(view: BourreView) -> str:
    """The house rules that bear on the draw."""
    return view.rules.says("max_draw")


def sections(rules: BourreRules) -> tuple[Section, ...]:
    says = rules.says
    draws = rules.max_draw != 0
    passing = "you are safe" if rules.dealer_antes else "lose only your ante"
    return (
        section(
            "aim",
            "The aim",
            "Take more tricks than anyone else, and the pot is yours. Take none, and you are "
            f"bourré (say boo-RAY). With poor cards, pass and {passing}.",
            f"{says('players')} Each plays alone. Five or more make the best game.",
            ours(says("chips")),
        ),
        section(
            "deal",
            "Ante and deal",
            says("ante"),
            rules.dealer_antes and says("dealer_antes"),
            f"{says('hand_size')} Aces are high. The deal moves to the left.",
            f"{says('trump_card')} A trump beats any card of another suit.",
            ours("If you ever owe more than you have, you pay what you have."),
            "Between hands, you may choose to sit one out.",
        ),
        section(
            "declare",
            "Stay or pass",
            "From the dealer's left, each player stays in for the pot, or passes and throws in "
            "the hand.",
            rules.trump_card == "named" and ours("The dealer may still pass, after naming trump."),
            f"{says('need_trump')} {says('stay_fee')}",
            rules.dealer_plays_ace and says("dealer_plays_ace"),
            rules.widow and says("widow"),
            rules.widow and Line(says("widow_for"), ours=rules.widow_for == "anyone"),
            rules.widow
            and ours(f"{says('widow_price')} The buyer then stays or passes on the new cards."),
            ours(
                "If only one stays, that player takes the pot without playing. "
                "If nobody does, the pot carries over."
            ),
        ),
        section(
            "draw",
            "The draw",
            draws and says("draw_at_once"),
            says("max_draw"),
            draws and ours("If the stock runs out, the cards thrown earlier are shuffled again."),
        ),
        section(
            "play",
            "Playing the tricks",
            "The first who stayed, from the dealer's left, leads a card, and the others play one "
            "each. The highest trump wins the trick, or else the highest card of the suit led. "
            "The winner leads next.",
            "You must follow suit if you can.",
            says("must_trump"),
            says("must_beat"),
            rules.must_beat
            and ours("Once a plain lead has been trumped, any card of the suit led will do."),
            rules.cinch != "none" and says("cinch"),
            rules.cinch == "full"
            and "A trump is live unless you hold it, it fell in a finished trick, or it was "
            "turned up and is nobody's. Going down from the ace, each live trump cancels your "
            "best trump below it; those left are sure. A trump with no live one between it and "
            "your highest is as good as the highest.",
        ),
        section(
            "settle",
            "Settling up",
            "The one player with the most tricks takes the pot.",
            Line(
                "On a tie for the most, nobody does, and the pot carries over.",
                ours=nearest_preset(rules) == "bourre-family",
            ),
            says("penalty"),
            says("pot_limit"),
            rules.pot_limit is not None and "The rest of a bigger pot carries over.",
            says("ante_waivers"),
            *(_waivers(rules) if rules.ante_waivers else ()),
        ),
        section(
            "end",
            "The end",
            *(_end_with_rebuys(rules) if rules.rebuy else _end(rules)),
        ),
        section(
            "tips",
            "Table wisdom",
            "Trumps win tricks. Stay on two good ones, or on three of any size.",
            "The more who stay ahead of you, and the more a bourré costs, the more you need.",
            draws and "In the draw, keep your trumps and aces, and throw the low plain cards.",
            "Make sure of one trick first. Then play for the pot.",
        ),
        section(
            "elsewhere",
            "Not offered here",
            "Some tables play Lo-No, where low cards win and nothing is trump; or three-card "
            "Bourré; or have everyone stay or pass all at once. Cajun Cards has none of these.",
        ),
    )


def _waivers(rules: BourreRules) -> tuple[Line | str | bool, ...]:
    return (
        ours(
            "A bourré skips the ante too, though there is nothing to pay."
            if rules.penalty == 0
            else "A bourré must be paid in full to skip the ante."
        ),
        rules.dealer_antes and "The dealer puts in nothing for a player who skips it.",
    )


def _end(rules: BourreRules) -> tuple[Line | str | bool, ...]:
    return (
        Line(rules.says("until"), ours=rules.until == "last_standing"),
        rules.hands is not None and rules.says("hands"),
        ours("You are broke when you have no chips, and the next ante is not skipped."),
        ours(
            "The players may also stop between hands. A pot left on the table is shared "
            "among those in the last hand who are not broke, and the most chips wins."
        ),
    )


def _end_with_rebuys(rules: BourreRules) -> tuple[Line | str | bool, ...]:
    return (
        rules.says("rebuy"),
        rules.until == "doubled" and ours(f"{rules.says('until')} Owed chips do not count."),
        rules.hands is not None and rules.says("hands"),
        ours(
            "The players may stop between hands. A pot left on the table is shared among all in "
            "the last hand. Then everyone pays back what they owe, and the most chips wins."
        ),
    )
