"""How long a game of Bourré may last."""

from cajun_cards.text.lengths import OPEN_ENDED, USUAL_LENGTH, Lengths

LENGTHS: Lengths = {
    "10 hands": {"hands": 10},
    USUAL_LENGTH: {"hands": 20},
    "until someone is broke": {"until": "first_broke", "hands": None},
    OPEN_ENDED: {"until": "last_standing", "hands": None},
}

ENDLESS = [{"rebuy": True, "until": until} for until in ("first_broke", "last_standing")]
