"""Each game's form for a hand."""

from typing import Any

from cajun_cards.site.pad.bourre import BourreForm
from cajun_cards.site.pad.fields import HandForm
from cajun_cards.site.pad.pedro import PedroForm

HAND_FORMS: dict[str, HandForm[Any, Any]] = {"bourre": BourreForm(), "pedro": PedroForm()}
