"""Bourré's house rules, and its presets."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from cajun_cards.engine.bits import MOST_SEATS
from cajun_cards.engine.house_rules import HANDS, HouseRules, Rule, clash


class BourreRules(HouseRules):
    """The house rules of a game of Bourré."""

    game = "bourre"
    title = "Bourré"

    players: Annotated[int, Rule("Players", number="{n} people play.", low=2, high=MOST_SEATS)]
    hand_size: Annotated[
        int, Rule("Cards in a hand", number="Each player is dealt {n} cards.", low=4, high=5)
    ]
    chips: Annotated[int, Rule("Starting chips", number="Everyone starts with {n} chip{s}.")]
    ante: Annotated[
        int,
        Rule(
            "Ante", number="The ante, or mease, is {n} chip{s} a player, put in before each deal."
        ),
    ]
    dealer_antes: Annotated[
        bool,
        Rule(
            "Dealer antes for all",
            {
                True: "The dealer pays everyone's ante, and nobody else puts in.",
                False: "Each player pays their own ante.",
            },
        ),
    ] = False
    trump_card: Annotated[
        Literal["stock", "dealer", "named"],
        Rule(
            "Trump card",
            {
                "stock": "The next card is turned up to make trump, and belongs to nobody.",
                "dealer": "The dealer's last card is turned up to make trump, and stays theirs.",
                "named": "No card is turned up: the dealer looks at their hand, and names trump.",
            },
        ),
    ]
    dealer_plays_ace: Annotated[
        bool,
        Rule(
            "Dealer plays an ace",
            {
                True: "A dealer who turns up an ace must stay.",
                False: "The dealer may pass, whatever card is turned.",
            },
            unless={"trump_card": ("stock", "named")},
        ),
    ]
    need_trump: Annotated[
        bool,
        Rule(
            "Need a trump to stay",
            {
                True: "You may stay only if you hold a trump.",
                False: "You may stay with any cards.",
            },
        ),
    ]
    widow: Annotated[
        bool,
        Rule(
            "Widow",
            {
                True: "With five players or fewer, a spare hand is dealt: the widow. "
                "If you hold no trump you may buy it, unseen, in place of your own.",
                False: "There is no spare hand for sale.",
            },
        ),
    ]
    widow_price: Annotated[
        int,
        Rule(
            "Price of the widow",
            number="The widow costs {n} chip{s}, paid to the pot.",
            low=0,
            unless={"widow": (False,)},
        ),
    ]
    widow_for: Annotated[
        Literal["anyone", "dealers_left"],
        Rule(
            "Who may buy the widow",
            {
                "anyone": "The widow is offered to each player in turn, until it is sold.",
                "dealers_left": "Only the player on the dealer's left may buy the widow.",
            },
            unless={"widow": (False,)},
        ),
    ] = "anyone"
    stay_fee: Annotated[
        int,
        Rule(
            "Fee to stay",
            {0: "Staying costs nothing more."},
            "Staying costs {n} more chip{s}, paid to the pot.",
            low=0,
        ),
    ]
    draw_at_once: Annotated[
        bool,
        Rule(
            "Draw at once",
            {
                True: "You draw as soon as you stay, before the next player speaks.",
                False: "The draw begins when everyone has stayed or passed.",
            },
            unless={"max_draw": (0,)},
        ),
    ]
    max_draw: Annotated[
        int | None,
        Rule(
            "Most cards drawn",
            {
                None: "You may throw away any of your cards, and draw as many new ones.",
                0: "You play the cards that you were dealt: nobody draws any.",
            },
            "You may throw away up to {n} card{s}, and draw as many new ones.",
            low=0,
            high=5,
        ),
    ]
    must_trump: Annotated[
        bool,
        Rule(
            "Must trump",
            {
                True: "If you cannot follow suit you must play a trump, even one too low to win.",
                False: "If you cannot follow suit, you are not made to play a trump just for that.",
            },
        ),
    ]
    must_beat: Annotated[
        bool,
        Rule(
            "Must beat",
            {
                True: "If a card that you may play would be winning the trick, you must play one.",
                False: "You never have to beat a card.",
            },
        ),
    ]
    cinch: Annotated[
        Literal["none", "lead_ace", "run", "full"],
        Rule(
            "Cinch",
            {
                "none": "A sure winner may be played in any order.",
                "lead_ace": "If you lead first with the ace, king and queen of trumps, "
                "you must lead the ace.",
                "run": "If you lead first with the ace, king and queen of trumps, "
                "you must lead all three, in that order.",
                "full": "If the tricks that you have won and your sure trumps come to three, you "
                "have a cinch. Then, unless you are last to the trick, you must play your highest "
                "trump whenever you may play a trump.",
            },
        ),
    ]
    penalty: Annotated[
        Literal["pot"] | int,
        Rule(
            "Cost of a bourré",
            {
                "pot": "Stay and take no trick, and you are bourré: "
                "you match the pot, and that goes into the next one.",
                0: "Stay and take no trick, and you are bourré, which costs only your pride.",
            },
            "Stay and take no trick, and you are bourré: you pay {n} chip{s} into the next pot.",
            low=0,
        ),
    ]
    pot_limit: Annotated[
        int | None,
        Rule(
            "Pot limit",
            {None: "There is no limit on the pot."},
            "Nobody wins more than {n} chip{s} from a pot, or pays more to match one.",
        ),
    ]
    ante_waivers: Annotated[
        bool,
        Rule(
            "Skip the ante",
            {
                True: "Those who tie for the most tricks, and those who pay for a bourré, "
                "skip the next ante.",
                False: "No ante is ever skipped, even after a tie or a bourré.",
            },
        ),
    ]
    rebuy: Annotated[
        bool,
        Rule(
            "Buy more chips",
            {
                True: "Nobody goes broke: if you are dealt in with no chips, and are not skipping "
                "the ante, you take a fresh stack and owe it.",
                False: "When your chips are gone, you cannot get more.",
            },
        ),
    ] = False
    until: Annotated[
        Literal["first_broke", "doubled", "last_standing"],
        Rule(
            "Play until",
            {
                "first_broke": "The game ends when someone is broke.",
                "doubled": "The game ends when someone has doubled their chips.",
                "last_standing": "Broke players drop out, and the game ends when one is left.",
            },
        ),
    ]
    hands: Annotated[int | None, HANDS]

    @model_validator(mode="after")
    def _ace_is_the_dealers(self) -> Self:
        if self.dealer_plays_ace and self.trump_card != "dealer":
            raise clash(
                "The dealer can be made to play an ace only if the turned card is theirs",
                trump_card="dealer",
                dealer_plays_ace=False,
            )
        return self


BOORAY = BourreRules(
    players=5,
    hand_size=5,
    chips=100,
    ante=1,
    trump_card="stock",
    dealer_plays_ace=False,
    need_trump=False,
    widow=False,
    widow_price=1,
    stay_fee=0,
    draw_at_once=False,
    max_draw=None,
    must_trump=True,
    must_beat=True,
    cinch="lead_ace",
    penalty="pot",
    pot_limit=None,
    ante_waivers=True,
    until="first_broke",
    hands=None,
)
FAMILY = BOORAY.changed(
    {
        "chips": 200,
        "ante": 5,
        "trump_card": "dealer",
        "need_trump": True,
        "widow": True,
        "widow_price": 5,
        "must_trump": False,
        "must_beat": False,
        "cinch": "none",
        "penalty": 25,
        "ante_waivers": False,
        "until": "last_standing",
    }
)
CLASSIC = BOORAY.changed(
    {
        "players": 7,
        "trump_card": "dealer",
        "dealer_plays_ace": True,
        "draw_at_once": True,
        "cinch": "full",
        "until": "last_standing",
    }
)
