"""Pedro's house rules that are off in every preset, each from its sentence."""

import pytest
from support import DECK, legal, pedro_deck, play, text

import cajun_cards as cc
from cajun_cards.engine.events import GameOver
from cajun_cards.engine.hand import Opening
from cajun_cards.games.pedro import sheet
from cajun_cards.games.pedro.rules import FAMILY
from cajun_cards.text.per_game import narrator_for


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


@pytest.mark.parametrize("before", ["bid 14", "bid 14, pass", "pass, bid 7, bid 14"])
@pytest.mark.parametrize("typed", ["bid 28-56", "bid 28", "BID 28 – 56", "bid 28/56"])
def test_any_later_player_may_bid_twenty_eight_over_fourteen(before, typed):
    game = dealt(twenty_eight=True)
    play(game, before)
    assert legal(game) == ["pass", "bid 28-56"]
    game.play(typed)
    assert str(game.view(None).bid) == "bid 28-56"


def test_twenty_eight_is_bid_over_nothing_else():
    game = dealt(twenty_eight=True)
    for move in ("pass", "bid 13"):
        assert legal(game)[-1] == "bid 14-28"
        assert refusal(game, "bid 28") == "You may bid 28-56 only over a 14-28."
        assert refusal(game, "bid 15") == "There are only 14 points to bid for."
        game.play(move)
    assert legal(game) == ["pass", "bid 14-28"]


def test_nothing_outbids_twenty_eight_and_later_seats_still_pass():
    game = dealt(twenty_eight=True)
    play(game, "bid 14, bid 28")
    assert (game.turn, legal(game)) == (2, ["pass"])
    assert refusal(game, "bid 28") == "Nothing is higher than 28-56, so you must pass."
    play(game, "pass, pass")
    assert (game.turn, game.view(None).phase) == (1, "trump")


def test_a_game_without_twenty_eight_says_so():
    game = dealt()
    game.play("bid 14")
    assert refusal(game, "bid 28-56") == "There is no 28-56 in this game: the top bid is 14-28."


@pytest.mark.parametrize(("taken", "changes"), [(14, (0, 56)), (13, (1, -28)), (0, (14, -28))])
def test_twenty_eight_needs_every_point(taken, changes):
    line = sheet.score(FAMILY.changed({"twenty_eight": True}), Opening(1, 3, (0, 0)), 1, 28, taken)
    assert (line.bid.label, line.made, line.changes) == ("28-56", taken == 14, changes)


def test_twenty_eight_needs_fourteen_twenty_eight():
    with pytest.raises(cc.RulesError, match="must have 14-28: set double_fourteen to yes, or"):
        cc.new_game("pedro", twenty_eight=True, double_fourteen=False)


ACE_DEUCE = "2h Ah 3s 4s 6s 7s 8s 9s Ts"
NO_ACE_DEUCE = "2d Ac Kc Qc Jc Tc 9c 8c 7c"
TWO_ACE_DEUCES = "2s As 2h Ah 3h 4h 6h 7h 8h"


def test_a_hand_without_the_ace_and_deuce_of_one_suit_stops_at_thirteen():
    game = dealt([NO_ACE_DEUCE, ACE_DEUCE, "", ""], ace_and_deuce=True)
    assert legal(game)[-1] == "bid 13"
    assert refusal(game, "bid 14") == "To bid 14-28, you need the ace and 2 of one suit."
    game.play("bid 13")
    assert legal(game) == ["pass", "bid 14-28"]


@pytest.mark.parametrize(("standing", "above"), [("13", "14-28"), ("14-28", "28-56")])
def test_a_hand_without_them_must_pass_a_high_bid(standing, above):
    game = dealt([ACE_DEUCE, NO_ACE_DEUCE, "", ""], ace_and_deuce=True, twenty_eight=True)
    game.play(f"bid {standing}")
    assert legal(game) == ["pass"]
    assert refusal(game, f"bid {above}") == f"To bid {above}, you need the ace and 2 of one suit."
    assert refusal(game, "bid 13") == (
        f"It takes the ace and 2 of one suit to outbid {standing}, so you must pass."
    )


@pytest.mark.parametrize(
    ("hands", "bids", "suits"),
    [
        ([ACE_DEUCE, ""], "bid 14, pass", "h"),
        ([TWO_ACE_DEUCES, ""], "bid 14, pass", "hs"),
        ([ACE_DEUCE, "2d Ad"], "bid 14, bid 28", "d"),
        ([ACE_DEUCE, ""], "bid 13, pass", "cdhs"),
    ],
)
def test_a_bid_for_every_point_is_played_in_such_a_suit(hands, bids, suits):
    game = dealt([*hands, "", ""], ace_and_deuce=True, twenty_eight=True)
    play(game, f"{bids}, pass, pass")
    assert legal(game) == [f"trump {suit}" for suit in suits]


def test_naming_another_suit_says_why_not():
    game = dealt([TWO_ACE_DEUCES, "", "", ""], ace_and_deuce=True)
    play(game, "bid 14, pass, pass, pass")
    assert refusal(game, "trump c") == (
        "On a 14-28, you must hold the ace and 2 of trumps: name hearts or spades."
    )


@pytest.mark.parametrize(
    ("house", "why"),
    [
        ({"double_fourteen": False}, "must have 14-28: set double_fourteen to yes"),
        ({"min_bid": 14}, "cannot start at 14: set min_bid to 13"),
        ({"forced_bid": 14}, "cannot start at 14: set forced_bid to 13"),
    ],
)
def test_what_ace_and_deuce_needs(house, why):
    with pytest.raises(cc.RulesError, match=f"{why}, or ace_and_deuce to no"):
        cc.new_game("pedro", ace_and_deuce=True, **house)


US, THEM = (0, 2), (1, 3)


def line_after(going_out, before, taken):
    """Team 1 bid 7."""
    rules = FAMILY.changed({"going_out": going_out})
    return rules, sheet.score(rules, Opening(9, 0, before), 1, 7, taken)


@pytest.mark.parametrize(
    ("going_out", "before", "taken", "winners", "why"),
    [
        ("bidders", (50, 45), 7, THEM, "Both teams went out, so the bidders win."),
        ("higher", (50, 45), 7, US, "Both teams went out, so the higher score wins."),
        ("higher", (45, 50), 7, THEM, "Both teams went out, so the higher score wins."),
        ("higher", (45, 45), 7, THEM, "Both teams went out on the same score, so the bidders win."),
        ("higher", (50, 0), 7, US, "That reaches the winning score."),
        ("own_bid", (70, 45), 7, THEM, "The bidders made their bid, and went out."),
    ],
)
def test_who_goes_out(going_out, before, taken, winners, why):
    rules, line = line_after(going_out, before, taken)
    assert (sheet.ending(rules, line), sheet.winners(rules, line)) == ("target", winners)
    assert narrator_for(rules, "ABCD").ending(GameOver(winners, "target"), line).startswith(why)


@pytest.mark.parametrize(
    ("before", "taken", "if_stopped"),
    [((50, 44), 7, US), ((0, 70), 6, THEM), ((60, 70), 6, US), ((55, 70), 6, (0, 1, 2, 3))],
)
def test_only_a_teams_own_bid_ends_the_game_and_else_the_higher_score_wins(
    before, taken, if_stopped
):
    rules, line = line_after("own_bid", before, taken)
    assert max(line.scores) >= rules.target
    assert (sheet.ending(rules, line), sheet.winners(rules, line)) == (None, if_stopped)
    said = narrator_for(rules, "ABCD").ending(GameOver(if_stopped, "hands"), line)
    assert said.startswith("That was the last hand. Nobody went out on their own bid")


def test_the_classic_preset():
    classic = {"min_bid": 7, "forced_bid": 7, "double_fourteen": False, "follow": "or_trump"}
    assert cc.new_game("pedro-classic").rules == cc.new_game("pedro", target=62, **classic).rules
