"""House rules that cannot go together say so in codes as well as in words."""

import pytest

from cajun_cards.engine.errors import ClashError
from cajun_cards.games.bourre.rules import BOORAY


def test_a_clash_carries_its_reason_and_its_rules():
    reason = "The dealer can be made to play an ace only if the turned card is theirs"
    with pytest.raises(ClashError) as caught:
        BOORAY.changed({"dealer_plays_ace": True})
    assert str(caught.value) == f"{reason}: set trump_card to dealer, or dealer_plays_ace to no."
    assert caught.value.reason == f"{reason}."
    assert caught.value.rules == ("trump_card", "dealer_plays_ace")
