"""Pedro's lesson: a hand to bid and make, and a hand in which to set the bidders."""

from cajun_cards.lessons.pedro.cards import facts, stack
from cajun_cards.lessons.script import Ask, Deal, Lesson, Slip, Tell, Under
from cajun_cards.text.pedro.wisdom import is_ace_and_two_a_bid

YOU, ALCIDE, EULA, REMY = range(4)

_YOUR_BID = Deal(
    hands={
        YOU: "Ah 7h 2h 3c 8c 4d 9d 3s 6s",
        ALCIDE: "3h 9h As Ks Js 2s",
        EULA: "5h 4h Th",
        REMY: "6h 5d",
    },
    draws={EULA: "Tc Jc 8s", REMY: "9s Ts Td Jd", YOU: "Kh 4c 9c", ALCIDE: "8h Jh Qh Ac"},
    scripts={
        YOU: ("trump h", "Ah", "Kh", "2h"),
        ALCIDE: ("bid 7", "pass", "trump s", "keep Ac", "3h", "8h", "Jh"),
        EULA: ("pass", "5h", "4h", "Th"),
        REMY: ("pass", "6h", "5d", "9s"),
    },
    steps=(
        Tell(
            "Partners",
            "Pull up a chair, cher. You and Eula, across the table, are a team. You play against "
            "Alcide and Remy, and the first team to {target} points wins.",
            rests_on=("target",),
        ),
        Tell(
            "Tricks and trump",
            "Each plays one card: that's a trick. The highest of the first card's suit takes it; "
            "aces are high. But one suit, trump, beats the rest. Say it's hearts.",
            picture={"9c": "first card", "Ac": "top club", "Kd": "wrong suit", "3h": "trump wins"},
        ),
        Tell(
            "The fourteen points",
            "Only six cards score, all of them trumps: 14 points in all. You get them by taking "
            "the tricks they're in. The two fives are the Pedros.",
            picture={
                **dict.fromkeys(("Ah", "Jh", "Th", "2h"), "1 point"),
                **dict.fromkeys(("5h", "5d"), "5 points"),
            },
        ),
        Tell(
            "The off Pedro",
            "Why a diamond? The other five of trump's color becomes a trump too: the off Pedro. "
            "When hearts are trump, the [5d] counts as a heart.",
            picture={"5h": "Pedro", "5d": "off Pedro"},
        ),
        Ask(
            "Bidding",
            "A bid promises points for your team. The top bidder picks trump. In hearts, your "
            "[2h] scores even if it loses. Your [Ah] scores too, and may win a Pedro. That's 7: "
            "tap 7.",
            right=("bid 7",),
            slips=(
                Slip(
                    "Alcide gets the bid for 7 and makes spades trump, so your good hearts are "
                    "thrown away. Your ace and 2 were worth a bid.",
                    "turn",
                    moves=("pass", "bid 6"),
                    claims={"bidder": "Alcide", "bid": "7", "trump": "spades"},
                ),
                Slip(
                    "With a lucky draw you take {us}, and make it. But a bid of 7 scores the same "
                    "{us}, with far less risk. Promise only what you can count on.",
                    "hand",
                    moves=("bid 8", "bid 9", "bid 10", "bid 11", "bid 12"),
                    claims={"made": True, "us": 12},
                ),
                Slip(
                    "A bid of 14-28 promises all 14 points, for a score of 28. You take only "
                    "{us}, so you're set, and lose {stake}. Promise only what you can count on.",
                    "hand",
                    moves=("bid 14-28",),
                    claims={"made": False},
                ),
                Slip(
                    "You promise {bid}, but take only {us}. You're set: you score none of them, "
                    "and lose {stake} points. Promise only what you can count on.",
                    "hand",
                    claims={"made": False},
                ),
            ),
            rests_on=("min_bid", "deuce"),
        ),
        Ask(
            "Naming trump",
            "Nobody bid more, so you pick trump. Which suit has your ace and 2?",
            right=("trump h",),
            slips=(
                Slip(
                    "With {trump} as trump, your [Ah] and [2h] score nothing, and are thrown "
                    "away. Pick the suit that you bid on: hearts.",
                    "turn",
                ),
            ),
        ),
        Tell(
            "The draw",
            "Everyone keeps trumps, throws the rest, and draws to six cards. The dealer (D) picks "
            "from all that's left. You drew the [Kh]! A gold dot marks each trump.",
            "turn",
            claims={"trump": "hearts"},
        ),
        Ask(
            "Lead the ace",
            "The bidder goes first. Nothing beats your [Ah], so Eula can safely put a Pedro on "
            "it. Tap the ace, then tap it again.",
            right=("Ah",),
            slips=(
                Slip(
                    "Your [Kh] wins, but Eula can't know that you have the ace too. She doesn't "
                    "risk her Pedro, and you get no points. Lead the [Ah].",
                    "trick",
                    moves=("Kh",),
                    replies={EULA: ("4h",)},
                    claims={"taker": "You", "us": 0},
                ),
                Slip(
                    "Alcide takes it with the [Qh], and Remy gives him a Pedro: 5 points for "
                    "them. Lead the [Ah], which nobody can beat.",
                    "trick",
                    moves=("7h", "2h"),
                    replies={ALCIDE: ("Qh",), EULA: ("4h",), REMY: ("5d",)},
                    claims={"top": "Qh", "them": 5},
                ),
                Slip(
                    "Remy has no clubs, so he trumps with a Pedro: 5 points for them. Lead the "
                    "[Ah], which nobody can beat.",
                    "trick",
                    replies={ALCIDE: ("Ac",), EULA: ("Tc",), REMY: ("5d",)},
                    claims={"taker": "Remy", "them": 5},
                ),
            ),
        ),
        Tell(
            "A Pedro from your partner",
            "Eula saw that your ace would win, and gave you her [5h]. That's 5 points, and 1 for "
            "the ace. At the top, beside your score, it says “took {us}.”",
            "trick",
            claims={"taker": "You", "us": 6},
        ),
        Ask(
            "Hunt the other Pedro",
            "You won, so you lead again. When a trump is led, everyone who has one must play one. "
            "Lead your highest trump, and you may force out the off Pedro.",
            right=("Kh",),
            slips=(
                Slip(
                    "Alcide takes it with the [Qh], so Remy's off Pedro is safe: 5 points for "
                    "them. With the ace gone, nothing beats your [Kh].",
                    "trick",
                    moves=("7h", "2h"),
                    replies={ALCIDE: ("Qh",)},
                    claims={"top": "Qh", "them": 5},
                ),
                Slip(
                    "Remy has no clubs, so he trumps with the off Pedro: 5 points for them. With "
                    "the ace gone, nothing beats your [Kh].",
                    "trick",
                    replies={ALCIDE: ("Ac",), EULA: ("Tc",)},
                    claims={"taker": "Remy", "them": 5},
                ),
            ),
        ),
        Tell(
            "Caught!",
            "The [5d] was Remy's last trump, so he had to play it. You caught the off Pedro! That "
            "makes {us} points, more than you bid.",
            "trick",
            claims={"taker": "You", "us": 11},
        ),
        Ask(
            "The 2 of trumps",
            "One card is special. The 2 of trumps scores for the team that plays it, even when it "
            "loses the trick. Lead your [2h], and see.",
            right=("2h",),
            slips=(
                Slip(
                    "Alcide takes it, and you still have {us}. No harm done, since your [2h] is "
                    "sure to score later. But play it now, and see how.",
                    "trick",
                    replies={ALCIDE: ("Ac",), EULA: ("Tc",), REMY: ("9s",)},
                    claims={"taker": "Alcide", "us": 11},
                ),
            ),
            rests_on=("deuce",),
        ),
        Tell(
            "All 14 are taken",
            "Alcide takes the [Jh] and [Th], for 2 points. Your [2h] still scores for you. No "
            "points are left, so the last tricks play themselves.",
            "trick",
            claims={"taker": "Alcide", "us": 12, "them": 2, "decided": True},
            rests_on=("deuce",),
        ),
        Tell(
            "You made your bid",
            "You promised {bid} and took {us}, so your team scores all {us}. The other team "
            "always scores what it took: {them}.",
            "hand",
            claims={"made": True, "stake": 12},
        ),
    ),
)

_THEIR_BID = Deal(
    hands={
        YOU: "5c 4s 3c 8c 2d 7d 9d 4h 9h",
        ALCIDE: "Js 5s Ac Qc Jc",
        EULA: "As 2s",
        REMY: "Ks Qs Ts 9s 8s Kc Tc",
    },
    draws={REMY: "Kd", YOU: "6d 7c 3h 8h", ALCIDE: "3d Qh Th Jh", EULA: "7s 6s 3s Ad"},
    scripts={
        YOU: ("trump c",),
        ALCIDE: ("pass", "3d", "Js", "5s"),
        EULA: ("pass", "keep Ad", "Ad", "As", "2s"),
        REMY: ("bid 9", "trump s", "Kd", "9s", "Ts"),
    },
    steps=(
        Ask(
            "Bid or pass",
            "A new hand. Remy bids {bid}, so you must bid more, or pass. You have no aces and no "
            "high cards. What do you say?",
            right=("pass",),
            slips=(
                Slip(
                    "You promise {bid}, but take only {us}. You're set: you score none of them, "
                    "and lose {stake} points. With no high cards, pass.",
                    "hand",
                    replies={ALCIDE: ("Ac", "Qc", "Jc"), REMY: ("Kc", "Tc")},
                    claims={"made": False, "bidder": "You"},
                ),
            ),
            claims={"bid": "9"},
        ),
        Tell(
            "Your own Pedro",
            "Remy made spades trump, so the other black five is the off Pedro: your [5c]. It's a "
            "low trump, easy to catch. Save it for a trick that Eula is sure to win.",
            "turn",
            claims={"trump": "spades"},
        ),
        Ask(
            "Following suit",
            (
                "Remy led a diamond, which isn't trump.",
                Under("You must follow suit, so play your [6d].", follow="strict"),
                Under("With no diamond, you could play any card.", follow="strict"),
                Under("In this game you may follow suit or trump.", follow="or_trump"),
                Under("This game is cutthroat, so you may play any card.", follow="free"),
                Under("Alcide could beat your low trumps, so play the [6d].", follow="or_trump"),
                Under("Alcide could beat your low trumps, so play the [6d].", follow="free"),
            ),
            right=("6d", "7c", "3h", "8h"),
            slips=(
                Slip(
                    "Alcide beats your [{move}] with his own Pedro, and they take {them} points. "
                    "Save your trumps, and play the [6d].",
                    "trick",
                    replies={ALCIDE: ("5s",), EULA: ("Ad",)},
                    claims={"taker": "Alcide", "top": "5s"},
                ),
            ),
            rests_on=("follow", "must_trump"),
        ),
        Ask(
            "Give your partner a Pedro",
            "Eula took that trick with the [Ad]. Now she leads the [As], which nothing can beat. "
            "You must play a trump. Which one do you give her?",
            right=("5c",),
            slips=(
                Slip(
                    "You keep your Pedro, and Remy catches it on the very next trick. They take "
                    "{them}, and make their bid. Give Eula the [5c] while it's safe.",
                    "hand",
                    replies={YOU: ("5c",)},
                    claims={"made": True, "them": 11},
                ),
            ),
            claims={"taker": "Eula"},
        ),
        Tell(
            "Safe home",
            "Your Pedro, her ace and Alcide's jack make {us} points for your team. That leaves "
            "only 7 for Remy, and he promised {bid}.",
            "trick",
            claims={"taker": "Eula", "us": 7},
        ),
        Ask(
            "One more trick",
            "Eula leads a trump again, so you must play your last one. Cards that you may not "
            "play are dimmed. Tap one to see why, or play the [4s].",
            right=("4s",),
        ),
        Tell(
            "Being set",
            "Remy promised {bid} and took only {them}, so his team is set. They score nothing, "
            "and lose the {stake} they bid. Your team scores its {us}.",
            "hand",
            claims={"made": False, "bidder": "Remy", "stake": 9},
        ),
    ),
)

LESSON = Lesson(
    deals=(_YOUR_BID, _THEIR_BID),
    recap=(
        "In trumps, the ace, jack, 10 and 2 are 1 point each. Each Pedro is 5: the five of trumps, "
        "and the other five of its color.",
        (
            "Bids start at {min_bid}.",
            Under("With the ace and 2 of one suit, you can bid 7.", is_ace_and_two_a_bid),
            "If the other three pass, the dealer (D) must bid at least {forced_bid}.",
        ),
        "Take less than you bid, and you're set: your bid comes off your score.",
        "Give a Pedro to a trick that your partner is sure to win.",
    ),
    stack=stack,
    facts=facts,
)
