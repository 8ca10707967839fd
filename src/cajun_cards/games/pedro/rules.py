"""Pedro's house rules, and its presets."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from cajun_cards.engine.house_rules import HANDS, HouseRules, Rule, clash
from cajun_cards.games.pedro.deal import ALL_POINTS, SEATS


class PedroRules(HouseRules):
    """The house rules of a game of Pedro."""

    game = "pedro"
    title = "Pedro"

    min_bid: Annotated[int, Rule("Lowest bid", number="The lowest bid is {n}.", high=ALL_POINTS)]
    forced_bid: Annotated[
        int,
        Rule(
            "Dealer's forced bid",
            number="If the other three pass, the dealer must bid {n} or more.",
            high=ALL_POINTS,
        ),
    ]
    double_fourteen: Annotated[
        bool,
        Rule(
            "Fourteen twenty-eight",
            {
                True: "A bid for every point is 14-28: take all 14 and score 28, or lose 14.",
                False: "The top bid is a plain 14.",
            },
        ),
    ]
    follow: Annotated[
        Literal["strict", "or_trump", "free"],
        Rule(
            "Following suit",
            {
                "strict": "When a plain suit is led, you must follow it if you can.",
                "or_trump": "When a plain suit is led and you hold it, you may follow or trump.",
                "free": "When a plain suit is led and you hold it, you may play anything: "
                "cutthroat.",
            },
        ),
    ]
    deuce: Annotated[
        Literal["holder", "winner"],
        Rule(
            "The two of trumps",
            {
                "holder": "The 2 of trumps scores for the team that held it, win or lose.",
                "winner": "The 2 of trumps scores for the team that wins it, like the rest.",
            },
        ),
    ]
    target: Annotated[int, Rule("Winning score", number="It takes {n} point{s} to win.")]
    hands: Annotated[int | None, HANDS]
    must_trump: Annotated[
        bool,
        Rule(
            "Must trump",
            {
                False: "With no card of the suit led, you may play anything.",
                True: "With no card of the suit led, you must play a trump if you have one.",
            },
        ),
    ] = False
    first_lead: Annotated[
        Literal["any", "trump"],
        Rule(
            "The first lead",
            {
                "any": "The bidder leads any card to the first trick.",
                "trump": "The bidder leads a trump to the first trick, if they have one.",
            },
        ),
    ] = "any"
    twenty_eight: Annotated[
        bool,
        Rule(
            "Twenty-eight fifty-six",
            {
                False: "Nothing outbids 14-28.",
                True: "Over a 14-28, any later player may bid 28-56: take all 14 points and "
                "score 56, or lose 28.",
            },
            unless={"double_fourteen": (False,)},
        ),
    ] = False
    ace_and_deuce: Annotated[
        bool,
        Rule(
            "Ace and deuce",
            {
                False: "Any hand may bid for every point.",
                True: "To bid for every point, you must hold the ace and 2 of one suit, and name "
                "that suit. Other hands stop at 13.",
            },
            unless={"double_fourteen": (False,)},
        ),
    ] = False
    going_out: Annotated[
        Literal["bidders", "higher", "own_bid"],
        Rule(
            "Going out",
            {
                "bidders": "If both teams reach the winning score on one hand, the bidders win.",
                "higher": "If both teams reach the winning score on one hand, the higher score "
                "wins, or the bidders if they are level.",
                "own_bid": "To win, a team must make a bid of its own and then have the winning "
                "score. Until then, the game goes on.",
            },
        ),
    ] = "bidders"

    @property
    def players(self) -> int:
        return SEATS

    @model_validator(mode="after")
    def _twenty_eight_has_a_bid_to_top(self) -> Self:
        if self.twenty_eight and not self.double_fourteen:
            raise clash(
                "A 28-56 is bid over a 14-28, so the game must have 14-28",
                double_fourteen=True,
                twenty_eight=False,
            )
        return self

    @model_validator(mode="after")
    def _any_hand_has_a_bid(self) -> Self:
        if not self.ace_and_deuce:
            return self
        if not self.double_fourteen:
            raise clash(
                "The ace and 2 are asked of a 14-28, so the game must have 14-28",
                double_fourteen=True,
                ace_and_deuce=False,
            )
        for name in ("min_bid", "forced_bid"):
            if getattr(self, name) == ALL_POINTS:
                raise clash(
                    "A hand without an ace and 2 stops at 13, so the bidding cannot start at 14",
                    **{name: ALL_POINTS - 1},
                    ace_and_deuce=False,
                )
        return self


FAMILY = PedroRules(
    min_bid=6,
    forced_bid=6,
    double_fourteen=True,
    follow="strict",
    deuce="holder",
    target=52,
    hands=None,
)
THIBODAUX = FAMILY.changed({"min_bid": 7, "forced_bid": 7})
HOUMA = THIBODAUX.changed({"follow": "free"})
CLASSIC = THIBODAUX.changed({"double_fourteen": False, "follow": "or_trump", "target": 62})
