"""The edges of Bourré: the widow, the stock, short stacks, waivers and the end."""

import random

import pytest
from support import DECK, bourre_deck, finish_hand, legal, play, text

import cajun_cards as cc

TOP_SPADES = "Ts Js Qs Ks As"


def refusal(game, move):
    with pytest.raises(cc.IllegalMoveError) as caught:
        game.play(move)
    assert game.why_not(cc.Move.parse(move)) == str(caught.value)
    return str(caught.value)


def sweep(game, stayers, **deal):
    """Deal a hand in which the first of `stayers` takes every trick."""
    players = len(game.names) - len(game.broke) - len(deal.get("sitting_out", ()))
    game.deal(bourre_deck([TOP_SPADES] + [""] * (players - 1), "2s"), **deal)
    play(game, ",".join(["stay"] * stayers + ["pass"] * (players - stayers)))
    while game.turn is not None:
        game.play(game.legal_moves()[0])


def with_widow(**house):
    game = cc.new_game("bourre-family", players=3, dealer=2, **house)
    game.deal(bourre_deck(["2h 3h 4h 5h 6h", "7h 8h 9h Th Jh", "? ? ? ? 2s"], stock=TOP_SPADES))
    return game


def test_the_widow_is_sold_once_and_its_buyer_speaks_again():
    game = with_widow()
    assert legal(game) == ["pass", "widow"]
    assert refusal(game, "stay") == "You need a trump to stay, and you have none."
    game.play("widow")
    assert (game.turn, game.pot, game.scores[0]) == (0, 20, 190)
    assert text(game.view(0).hand) == TOP_SPADES
    game.play("stay")
    assert legal(game) == ["pass"]
    assert refusal(game, "widow") == "The widow has been sold already."


def test_a_later_seat_may_buy_the_widow_but_not_with_a_trump():
    game = with_widow()
    game.play("pass")
    assert "widow" in legal(game)
    game.play("pass")
    assert refusal(game, "widow") == "You hold a trump, so you may not buy the widow."


def test_the_widow_needs_its_whole_price():
    assert refusal(with_widow(chips=9), "widow").endswith("you don't have the chips.")
    assert "widow" in legal(with_widow(chips=10))


def test_the_widow_depends_on_how_many_are_dealt_in():
    for sitting_out, for_sale in ([], False), ([3], True):
        game = cc.new_game("bourre-family", players=6)
        game.deal(sitting_out=sitting_out)
        assert game.view(None).widow_for_sale is for_sale


def test_a_dealer_who_turns_an_ace_must_stay_and_alone_does_not_draw():
    game = cc.new_game("bourre-classic", players=2, dealer=1)
    game.deal(bourre_deck(["", "? ? ? ? As"]))
    game.play("pass")
    assert refusal(game, "pass") == "You turned up an ace as dealer, so you must stay."
    game.play("stay")
    assert (game.turn, game.scores, game.pot) == (None, (99, 101), 0)


def test_drawing_at_once_comes_before_the_next_declaration():
    game = cc.new_game("bourre-classic", players=3, dealer=2, seed=1, max_draw=1)
    game.deal()
    game.play("stay")
    assert (game.turn, len(game.legal_moves())) == (0, 6)
    assert "at most 1" in refusal(game, f"draw {text(game.view(0).hand[:2])}")
    game.play("draw")
    assert (game.turn, game.view(None).phase) == (1, "declare")


def test_an_empty_stock_is_refilled_without_the_cards_being_thrown():
    game = cc.new_game("booray", players=8, dealer=7)
    game.deal(DECK, reshuffle=DECK[::-1])
    play(game, ",".join(["stay"] * 8))
    thrown = []
    for seat in range(3):
        thrown.append(game.view(seat).hand)
        game.play(f"draw {text(thrown[-1])}")
    muck = sorted(thrown[0] + thrown[1])
    assert text(game.view(2).hand) == f"{text(muck[-4:])} As"
    assert [event.count for event in game.view(None).events if event.kind == "reshuffled"] == [10]


def test_when_all_pass_the_pot_carries():
    game = cc.new_game("booray", players=3)
    game.deal()
    play(game, "pass, pass, pass")
    game.deal()
    assert (game.pot, game.scores) == (6, (98, 98, 98))


def test_the_limit_caps_the_win_and_the_penalty():
    game = cc.new_game("booray", players=3, dealer=2, ante=5, pot_limit=4, stay_fee=1)
    sweep(game, stayers=2)
    assert (game.scores, game.pot) == ((98, 90, 95), 17)


def test_a_short_stack_pays_what_it_has_and_earns_no_waiver():
    game = cc.new_game("booray", players=3, dealer=2, chips=3)
    sweep(game, stayers=2)
    assert game.sheet[0].scores == (5, 0, 2)
    assert (game.over, game.scores, game.pot, game.winners) == (True, (6, 0, 3), 0, (0,))


def test_a_waiver_keeps_a_player_with_no_chips_in_for_one_deal():
    game = cc.new_game("booray", players=3, dealer=2, chips=4, until="last_standing")
    sweep(game, stayers=2)
    assert (game.scores, game.broke) == ((6, 0, 3), frozenset())
    game.deal(sitting_out=[1])
    play(game, "pass, pass")
    assert game.broke == {1}
    game.deal()
    assert (game.dealer, game.view(None).dealt_in) == (2, (0, 2))


def test_the_first_deal_passes_over_a_dealer_who_sits_out():
    game = cc.new_game("booray", dealer=4)
    game.deal(sitting_out=[4, 0])
    assert (game.dealer, game.turn, game.view(4).hand) == (1, 2, ())


def test_a_deal_to_one_player_is_refused():
    game = cc.new_game("booray", players=3)
    with pytest.raises(cc.IllegalMoveError, match="needs two players"):
        game.deal(sitting_out=[0, 1])


def test_doubling_ends_the_game():
    game = cc.new_game("booray", players=3, dealer=2, chips=4, ante=2, until="doubled")
    sweep(game, stayers=1)
    assert (game.scores, game.winners) == ((8, 2, 2), (0,))


def test_odd_chips_of_the_last_pot_go_from_the_dealers_left():
    game = cc.new_game("booray", players=4, dealer=1, penalty=5)
    sweep(game, stayers=2, sitting_out=[0])
    assert game.scores == (100, 99, 102, 94)
    game.end()
    assert (game.scores, game.pot, game.winners) == ((100, 100, 104, 96), 0, (2,))


def test_if_all_are_broke_all_share():
    game = cc.new_game("booray", players=2, chips=1)
    game.deal()
    play(game, "pass, pass")
    assert (game.scores, game.winners) == ((1, 1), (0, 1))


def test_four_card_hands_have_four_tricks():
    game = cc.new_game("booray", players=2, hand_size=4, seed=2)
    game.deal()
    play(game, "stay, stay")
    finish_hand(game, random.Random(0))
    assert sum(game.view(None).tricks_won) == 4


@pytest.mark.parametrize(
    ("hand", "move", "why"),
    [
        ("4h Kh 2d", "4h", "You must beat the Q♥: play your K♥."),
        ("4h 5h 2d", "2d", "You must follow suit with hearts: play your 4♥ or 5♥."),
        ("4s 2d", "2d", "You have no hearts, so you must trump: play your 4♠."),
        ("4h", "Ad", "You don't have the A♦."),
        ("4h", "stay", "It is your turn to play a card."),
    ],
)
def test_a_refusal_says_why(hand, move, why):
    game = cc.new_game("booray", players=2, dealer=1)
    game.deal(bourre_deck(["Qh", hand], "2s"))
    play(game, "stay, stay, draw, draw, Qh")
    assert refusal(game, move) == why


@pytest.mark.parametrize(("cinch", "why"), [("lead_ace", "lead the ace"), ("full", "a cinch")])
def test_a_cinch_is_named_as_the_reason(cinch, why):
    game = cc.new_game("booray", players=2, dealer=1, cinch=cinch)
    game.deal(bourre_deck(["2h Qs Ks As", ""], "2s"))
    play(game, "stay, stay, draw, draw")
    assert why in refusal(game, "2h")


def test_the_draws_act_as_a_tuple():
    game = cc.new_game("booray", players=2, seed=1)
    game.deal()
    play(game, "stay, stay")
    draws = game.legal_moves()
    assert len(set(draws)) == 32
    assert draws == tuple(draws)
    assert draws[-2:] == (draws[30], draws[31])
    assert all(move in draws for move in draws)
