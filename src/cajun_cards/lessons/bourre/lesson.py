"""Bourré's lesson: a hand to stay on and win, and a hand to pass."""

from cajun_cards.lessons.bourre.cards import facts, stack
from cajun_cards.lessons.script import Ask, Deal, Lesson, Slip, Tell, Under

YOU, ALCIDE, EULA, REMY = range(4)

_A_GOOD_HAND = Deal(
    turned="6h",
    hands={YOU: "Ah 5h 4c 7c 3d", EULA: "Js Ks 9h Qh 2d", REMY: "7s 8s 3h 2c 4d"},
    draws={EULA: "Kc", REMY: "9c Td", YOU: "3s 4s As 5d 6d"},
    scripts={
        YOU: ("draw 4c 7c 3d", "As", "Ah", "3s", "5h", "4s"),
        ALCIDE: ("pass",),
        EULA: ("stay", "draw 2d", "Js", "9h", "Ks", "Kc", "Qh"),
        REMY: ("stay", "draw 2c 4d", "7s", "3h", "8s", "9c", "Td"),
    },
    steps=(
        Tell(
            "The pot",
            "Pull up a chair, cher. Each of us paid an ante of {ante} into the middle. That's the "
            "pot: {pot}. Whoever takes the most tricks wins it.",
            rests_on=("ante", "dealer_antes"),
        ),
        Tell(
            "Tricks",
            "One player goes first, or leads. Then the others each play a card. That's a trick. "
            "The highest card of the first card's suit takes it. Aces are high.",
            picture={"9c": "led", "Kc": "takes it", "Ad": "wrong suit"},
        ),
        Tell(
            "Trump",
            "The [{turned}] was turned up, so {trump} are trump for this hand. Any trump beats "
            "every card of the other suits. Your trumps wear a star.",
            picture={"9c": "led", "Kc": "beaten", "2h": "takes it"},
            claims={"trump": "hearts"},
            rests_on=("trump_card",),
        ),
        Ask(
            "Stay or pass",
            "Stay to play for the pot, or pass to sit out. Stay and take no trick, and you're "
            "bourré: you pay {penalty}. But nothing beats your [Ah], so tap Stay.",
            right=("stay",),
            slips=(
                Slip(
                    "{winner} takes the pot, and you never had a try at it. The ace of trumps "
                    "always takes a trick, so staying risked nothing.",
                    "hand",
                    claims={"winner": "Eula"},
                ),
            ),
            rests_on=("stay_fee", "penalty"),
        ),
        Ask(
            "The draw",
            "Alcide passed. The rest of us may swap cards, just once. Keep your two trumps, and "
            "tap [7c] [4c] [3d]. Then tap “Throw 3 and draw.”",
            right=("draw 4c 7c 3d",),
            slips=(
                Slip(
                    "You threw away a trump. That leaves you with {tricks}, and the pot goes to "
                    "{winner}. Keep both hearts, and throw the other three.",
                    "hand",
                    moves=("draw Ah", "draw 5h"),
                    claims={"pot_won": False},
                ),
                Slip(
                    "Low cards seldom win. You end up with {tricks}, and the pot goes to "
                    "{winner}. Throw all three, for three chances at something better.",
                    "hand",
                    claims={"pot_won": False},
                ),
            ),
            rests_on=("max_draw",),
        ),
        Ask(
            "What you must play",
            (
                "Eula led a spade, so you must follow suit with a spade.",
                Under("You must also beat her [Js] if you can.", must_beat=True),
                Under("Any spade is allowed, but just one wins.", must_beat=False),
                "Tap the [As] you drew, then tap it again.",
            ),
            right=("As",),
            slips=(
                Slip(
                    "Eula's [Js] is the highest spade, so she takes the trick. Your [As] would "
                    "beat it.",
                    "trick",
                    claims={"taker": "Eula", "top": "Js"},
                ),
            ),
            rests_on=("must_beat",),
        ),
        Tell(
            "Your first trick",
            "Your [As] is the highest spade, so the trick is yours. Three of the five tricks "
            "will make sure of the pot.",
            "trick",
            claims={"taker": "You", "won": 1},
            rests_on=("hand_size",),
        ),
        Ask(
            "Leading",
            "You took that trick, so you lead the next, with any card you like. Which of your "
            "cards can nobody beat? Play that one.",
            right=("Ah",),
            slips=(
                Slip(
                    "Eula beats your [{move}] with her [{top}]. The card that nobody can beat is "
                    "the highest trump: your [Ah].",
                    "trick",
                    claims={"taker": "Eula"},
                ),
            ),
        ),
        Tell(
            "That's two",
            "You led a trump, so Eula and Remy each had to follow with one. Now they have fewer "
            "to use against you. You need one more trick.",
            "trick",
            claims={"taker": "You", "won": 2},
        ),
        Ask(
            "Save a trump",
            "Save your [5h]: a higher heart would beat it now. If a club or a diamond is led "
            "later, it can win that trick. Give up this one, and play the [3s].",
            right=("3s", "4s"),
            slips=(
                Slip(
                    "Eula beats your [5h] with the [Qh], takes the last two tricks as well, and "
                    "wins the pot. Lead a spade, and save your trump.",
                    "hand",
                    replies={EULA: ("Qh",)},
                    claims={"winner": "Eula", "won": 2},
                ),
            ),
        ),
        Ask(
            "Trumping",
            (
                "Eula took that one, and now leads the [Kc]. You have no clubs,",
                Under("so you must play a trump if you have one. Go ahead.", must_trump=True),
                Under("so you may play any card. Which one wins?", must_trump=False),
            ),
            right=("5h",),
            slips=(
                Slip(
                    "A spade can't win when clubs are led, so Eula's [Kc] takes it. Only a higher "
                    "club or a trump would do. Play your [5h].",
                    "trick",
                    claims={"taker": "Eula", "top": "Kc"},
                ),
            ),
            claims={"taker": "Eula"},
            rests_on=("must_trump",),
        ),
        Tell(
            "That's three",
            "Your little [5h] beats her king, because it's a trump. The pot will be yours. But "
            "look at Remy: he stayed, and hasn't won a trick yet.",
            "trick",
            claims={"taker": "You", "won": 3},
        ),
        Ask(
            "The last trick",
            "This is Remy's last chance to take one. Play your last card.",
            right=("3s", "4s"),
        ),
        Tell(
            "Going bourré",
            (
                "You win the pot of {prize}! Remy stayed and took no trick, so he is bourré (say "
                "boo-RAY).",
                Under("He must match the pot: {paid}, into the next one.", penalty="pot"),
                Under("He pays {paid} into the next pot.", penalty=25),
            ),
            "hand",
            claims={"winner": "You", "bourre": "Remy"},
            rests_on=("penalty", "pot_limit"),
        ),
    ),
)

_A_POOR_HAND = Deal(
    turned="7s",
    hands={YOU: "3s 6c 4d 8d 9h", ALCIDE: "As Ks Qs Js Ad"},
    draws={YOU: "7c 6d 8h 9c"},
    scripts={
        YOU: ("draw 6c 4d 8d 9h",),
        ALCIDE: ("stay", "draw", "As", "Ks", "Qs", "Js", "Ad"),
        EULA: ("pass",),
        REMY: ("pass",),
    },
    steps=(
        Tell(
            "A bigger pot",
            (
                "Now {trump} are trump. What Remy paid stays in the pot,",
                Under("and he skips his ante.", ante_waivers=True),
                Under("and we all ante again.", ante_waivers=False),
                "It comes to {pot}. If players tie for the most tricks, the pot waits for the "
                "next hand.",
            ),
            claims={"trump": "spades"},
            rests_on=("ante_waivers",),
        ),
        Tell(
            "The widow",
            (
                Under(
                    "In this game you need a trump to stay. With none, you may pay {widow_price} "
                    "chips to swap your cards for the widow, that spare hand in the middle.",
                    widow=True,
                    need_trump=True,
                ),
            ),
            rests_on=("need_trump", "widow", "widow_price"),
        ),
        Ask(
            "You decide",
            "You have one low trump, and no high cards. Passing costs nothing more. Staying and "
            "taking no trick costs {penalty}. Stay or pass?",
            right=("pass",),
            slips=(
                Slip(
                    "Even after drawing four new cards, you take no trick. You're bourré, and pay "
                    "{paid}. With cards that weak, pass.",
                    "hand",
                    claims={"bourre": "You"},
                ),
            ),
        ),
        Tell(
            "Well passed",
            "Only Alcide stayed, so he takes the pot without playing. He had the four top trumps! "
            "You lost just the {ante} you put in, and didn't go bourré.",
            "turn",
            claims={"winner": "Alcide", "bourre": ""},
        ),
    ),
)

LESSON = Lesson(
    deals=(_A_GOOD_HAND, _A_POOR_HAND),
    recap=(
        "The most tricks wins the pot. Stay and take none, and you're bourré.",
        "Stay with a high trump, or several trumps. If not, pass.",
        (Under("In the draw, keep trumps and aces.", lambda rules: rules.max_draw != 0),),
        (
            "Follow suit if you can.",
            Under("If you can't, play a trump.", must_trump=True),
            Under("Beat the best card if you can.", must_beat=True),
            Under("If you can't, play anything.", must_trump=False),
            Under("With a cinch, three sure tricks, play your top trump.", cinch="full"),
            "Cards that you may not play are dimmed.",
        ),
    ),
    stack=stack,
    facts=facts,
)
