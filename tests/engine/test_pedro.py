"""The edges of Pedro: bidding, the draw, making six, burying and the end."""

import pytest
from support import legal, pedro_deck, play, text

import cajun_cards as cc
from cajun_cards.engine.hand import Opening
from cajun_cards.games.pedro import sheet
from cajun_cards.games.pedro.rules import FAMILY
from cajun_cards.games.pedro.tricks import beaters


def dealt(hands=("", "", "", ""), stock="", **house):
    game = cc.new_game("pedro", dealer=3, **house)
    game.deal(pedro_deck(hands, stock))
    return game


def hearts(hands, stock="", **house):
    game = dealt(hands, stock, **house)
    play(game, "bid 7, pass, pass, pass, trump h")
    return game


def test_the_trumps_rank_in_order():
    trumps = [f"{rank}h" for rank in "AKQJT98765"] + ["5d", "4h", "3h", "2h"]
    order = [cc.Card.parse(card).index for card in trumps]
    for place, card in enumerate(order):
        assert beaters(card, cc.Suit.HEARTS.number) == sum(1 << high for high in order[:place])


def test_the_dealer_must_bid_after_three_passes():
    game = dealt(min_bid=9, forced_bid=5)
    with pytest.raises(cc.IllegalMoveError, match="The lowest bid is 9"):
        game.play("bid 8")
    play(game, "pass, pass, pass")
    assert legal(game) == [f"bid {n}" for n in range(5, 14)] + ["bid 14-28"]
    with pytest.raises(cc.IllegalMoveError, match="must bid 5 or more"):
        game.play("pass")


def test_fourteen_means_fourteen_twenty_eight_but_not_the_reverse():
    game = dealt()
    game.play("bid 14")
    assert (str(game.view(None).bid), legal(game)) == ("bid 14-28", ["pass"])
    with pytest.raises(cc.IllegalMoveError, match="no 14-28"):
        dealt(double_fourteen=False).play("bid 14-28")


@pytest.mark.parametrize(
    ("bid", "why"), [("bid 8", "stands at 8: bid at least 9"), ("bid 28", "only 14 points")]
)
def test_a_bad_bid_says_why(bid, why):
    game = dealt()
    game.play("bid 8")
    with pytest.raises(cc.IllegalMoveError, match=why):
        game.play(bid)


def test_an_empty_stock_leaves_players_to_take_back_their_own_cards():
    third = "2s 3s 4s 6s 7s 8s 9s Ts Js"
    stock = "2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh"
    game = hearts(["", "", third, "Ah 5d"], stock)
    view = game.view(2)
    assert view.drawn == (6, 6, 4, 0)
    assert (view.turn, text(view.pick), view.to_keep) == (2, third, 2)
    before = [game.view(seat) for seat in (0, 1, 3, None)]
    game.play("keep Js")
    assert [game.view(seat) for seat in (0, 1, 3, None)] == before
    game.play("keep 2s")
    assert (game.turn, game.view(3).to_keep, game.view(0).hand_sizes) == (3, 4, (6, 6, 6, 6))


FULL = ["Ah Kh Qh Jh Th 9h 2c 3c 4c", "8h 7h 6h 5h 5d"]


def test_the_dealer_keeps_every_trump_and_picks_plain_cards_from_the_stock():
    game = hearts([*FULL, "", "4h"], "2s 3s 4s 5s 6s 7s 8s 3h 2h 9s Ts Js Qs Ks As Ad")
    view = game.view(3)
    assert (text(view.hand), view.to_keep) == ("2h 3h 4h", 3)
    assert text(view.pick) == "Ad 9s Ts Js Qs Ks As"
    with pytest.raises(cc.IllegalMoveError, match="not on offer"):
        game.play("keep 2s")


def test_how_many_trumps_the_dealer_holds_does_not_show():
    stock = "2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As Ad Kd Qd"
    more = hearts([*FULL, "", "4h 3h 2h"], stock)
    fewer = hearts([*FULL, "", "4h"], stock.replace("2s 3s", "3h 2h"))
    assert (more.view(3).to_keep, fewer.view(3).to_keep) == (3, 5)
    assert more.view(0) == fewer.view(0)


def test_extra_trumps_are_hidden_until_buried_face_up_in_turn():
    game = hearts(["Ah Kh Qh Jh Th 9h", "8h 7h 6h 5h 5d 4h 3h 2h", "", ""])
    while game.view(None).phase == "keep":
        game.play(game.legal_moves()[0])
    game.play("Ah")
    assert (game.view(0).phase, game.view(0).hand_sizes) == ("play", (5, 6, 6, 6))
    assert legal(game) == ["bury 3h", "bury 4h", "bury 6h", "bury 7h", "bury 8h"]
    for move, why in ("bury 2h", "A point card may not be buried"), ("3h", "first bury"):
        with pytest.raises(cc.IllegalMoveError, match=why):
            game.play(move)
    play(game, "bury 3h, bury 8h, 4h")
    assert text(game.view(None).buried) == "3h 8h"


@pytest.mark.parametrize(("deuce", "points"), [("holder", (1, 1)), ("winner", (2, 0))])
def test_who_scores_the_deuce(deuce, points):
    game = hearts(["Ah Kh Qh Jh Th 9h", "2h", "8h 7h 6h 5h 5d 4h", "3h"], deuce=deuce)
    while game.view(None).phase == "keep":
        game.play(game.legal_moves()[0])
    play(game, "Ah, 2h, 4h, 3h")
    assert game.view(None).points == points


@pytest.mark.parametrize(
    ("before", "bidder", "bid", "taken", "target", "after", "winners"),
    [
        ((50, 45), 1, 7, 7, 52, (57, 52), (1, 3)),
        ((50, 40), 1, 7, 10, 52, (54, 50), (0, 2)),
        ((50, 45), 1, 7, 7, 104, (57, 52), None),
        ((0, 3), 3, 14, 13, 52, (1, -11), None),
    ],
)
def test_reaching_the_target(before, bidder, bid, taken, target, after, winners):
    rules = FAMILY.changed({"target": target})
    line = sheet.score(rules, Opening(9, 0, before), bidder, bid, taken)
    assert line.scores == after
    assert (sheet.ending(rules, line) and sheet.winners(rules, line)) == winners


def test_a_game_stopped_level_is_won_by_all():
    game = cc.new_game("pedro")
    game.end()
    assert game.winners == (0, 1, 2, 3)


@pytest.mark.parametrize("extra", [{"sitting_out": [1]}, {"reshuffle": pedro_deck([""] * 4)}])
def test_bourres_ways_of_dealing_are_refused(extra):
    with pytest.raises(cc.IllegalMoveError, match="Pedro"):
        cc.new_game("pedro").deal(**extra)
