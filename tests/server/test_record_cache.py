"""How long a record may be for a review, and how many are kept."""

from urllib.parse import urlencode

import pytest
from endings import stopped_with_a_pot
from support import legal

import cajun_cards as cc
from cajun_cards.server.settings import Limits
from cajun_cards.site.review.record_cache import ForgottenError, RecordCache


def test_the_record_that_was_used_longest_ago_is_forgotten_first():
    records, text = RecordCache(30_000), cc.dumps(stopped_with_a_pot())
    first, second = records.add(text), records.add(text + " ")
    game = records[first]
    records.add(text + "  ")
    assert records[first] is game
    with pytest.raises(ForgottenError):
        records[second]


@pytest.mark.parametrize(("preset", "house"), [("pedro", {}), ("booray", {"players": 8})])
def test_a_thousand_of_the_longest_hands_fit_in_a_form(preset, house):
    game = cc.new_game(preset, seed=1, **house)
    game.deal()
    while game.turn is not None:
        game.play("stay" if "stay" in legal(game) else game.legal_moves()[-1])
    as_a_form_sends_it = urlencode({"record": cc.dumps(game).replace("\n", "\r\n")})
    hand = as_a_form_sends_it.rpartition("%22hands%22")[2]
    assert 1000 * len(hand) < Limits().record_bytes
