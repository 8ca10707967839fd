"""Pedro, as the rest of the program sees it."""

from cajun_cards.engine.variant import Preset, Variant
from cajun_cards.games.pedro.deal import SEATS
from cajun_cards.games.pedro.hand import PedroHand
from cajun_cards.games.pedro.rules import CLASSIC, FAMILY, HOUMA, THIBODAUX, PedroRules

PEDRO = Variant(
    rules=PedroRules,
    hand=PedroHand,
    presets={
        "pedro": Preset("Pedro", FAMILY),
        "pedro-thibodaux": Preset("Thibodaux Pedro", THIBODAUX),
        "pedro-houma": Preset("Houma Pedro", HOUMA),
        "pedro-classic": Preset("Classic Pedro", CLASSIC),
    },
    seats=range(SEATS, SEATS + 1),
    unit="point",
    teams=2,
)
