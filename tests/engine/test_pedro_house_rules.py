"""Pedro's house rules that are off in every preset, each from its sentence."""

import pytest
from support import DECK, legal, pedro_deck, play, text

import cajun_cards as cc


def dealt(hands=("", "", "", ""), stock="", **house):
    game = cc.new_game("pedro", dealer=3, **house)
    plain = [card for card in DECK if card[1] != "h" and card != "5d"]
    game.deal(pedro_deck(hands, stock, spare=plain))
    return game


def hearts(hands, stock="", **house):
    """Seat 0 has the bid in hearts, and everyone has made six."""
    game = dealt(hands, stock, **house)
    play(game, "bid 7, pass, pass, pass, trump h")
    while game.view(None).phase == "keep":
        game.play(game.legal_moves()[0])
    return game


def refusal(game, move):
    with pytest.raises(cc.IllegalMoveError) as caught:
        game.play(move)
    return str(caught.value)


def second_to(lead, six, **house):
    """Seat 1 draws just these six cards, and must play to this lead."""
    game = hearts(["Ah Kh Qh Jh Th", "", "", ""], f"{lead} {six}", **house)
    game.play(lead)
    assert text(game.view(1).hand) == six
    return game


@pytest.mark.parametrize("follow", ["strict", "or_trump", "free"])
def test_out_of_the_suit_led_a_player_must_trump(follow):
    six = "Kd Ad 2h 6h Ks As"
    assert text(second_to("Ac", six, follow=follow).legal_moves()) == six
    game = second_to("Ac", six, follow=follow, must_trump=True)
    assert legal(game) == ["2h", "6h"]
    assert refusal(game, "As") == "You have no clubs, so you must trump: play your 2♥ or 6♥."


@pytest.mark.parametrize(
    ("follow", "six", "expected"),
    [
        ("strict", "Kc Ad 2h 6h Ks As", "Kc"),
        ("or_trump", "Kc Ad 2h 6h Ks As", "Kc 2h 6h"),
        ("free", "Kc Ad 2h 6h Ks As", "Kc Ad 2h 6h Ks As"),
        ("strict", "Qd Kd Ad Qs Ks As", "Qd Kd Ad Qs Ks As"),
    ],
)
def test_must_trump_binds_nobody_who_has_the_suit_or_has_no_trump(follow, six, expected):
    assert text(second_to("Ac", six, follow=follow, must_trump=True).legal_moves()) == expected


def test_the_off_pedro_must_trump_its_own_printed_suit():
    game = hearts(["Ah Kh Qh Jh Th", "5d", "", ""], "Ad Ts Js Qs Ks As", must_trump=True)
    game.play("Ad")
    assert refusal(game, "As") == (
        "You have no diamonds, so you must trump: play your 5♦. The off Pedro is a trump."
    )


def test_the_bidder_leads_a_trump_to_the_first_trick_only():
    table = ["5d Kh Ah", "", "", ""], "Qs Ks As"
    assert text(hearts(*table).legal_moves()) == "5d Kh Ah Qs Ks As"
    game = hearts(*table, first_lead="trump")
    assert refusal(game, "As") == (
        "The first lead must be a trump: play your 5♦, K♥ or A♥. The off Pedro is a trump."
    )
    game.play("Ah")
    while game.turn != 0:
        game.play(game.legal_moves()[0])
    assert text(game.legal_moves()) == "5d Kh Qs Ks As"


def test_a_bidder_with_no_trump_leads_anything():
    six = "9s Ts Js Qs Ks As"
    assert text(hearts(["", "", "", ""], six, first_lead="trump").legal_moves()) == six
