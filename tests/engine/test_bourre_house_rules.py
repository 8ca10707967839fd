"""Bourré's house rules that no preset uses, each from its own sentence."""

import pytest
from support import bourre_deck, legal, play
from test_bourre import TOP_SPADES, refusal, sweep, with_widow

import cajun_cards as cc
from cajun_cards.text.per_game import narrator_for


def story(game):
    return narrator_for(game.rules, game.names).story(game.view(None).events)


def test_only_the_dealers_left_may_buy_the_widow():
    game = with_widow(widow_for="dealers_left")
    assert (legal(game), game.view(None).widow_for_sale) == (["pass", "widow"], True)
    game.play("pass")
    assert (legal(game), game.view(None).widow_for_sale) == (["pass"], False)
    assert refusal(game, "widow") == "Only the player on the dealer's left may buy the widow."


def test_the_dealers_left_is_the_first_seat_dealt_in():
    game = cc.new_game("bourre-family", players=4, dealer=3, widow_for="dealers_left")
    game.deal(bourre_deck(["", "", "? ? ? ? 2s"], stock=TOP_SPADES), sitting_out=[0])
    assert (game.turn, legal(game)) == (1, ["pass", "widow"])


def test_the_dealer_antes_for_everyone_dealt_in():
    game = cc.new_game("booray", dealer=2, ante=3, dealer_antes=True)
    game.deal(sitting_out=[0])
    assert (game.scores, game.pot) == ((100, 100, 88, 100, 100), 12)
    assert story(game)[1] == "Player 3 anted 12 chips for the table."


def test_a_dealer_who_is_short_antes_what_they_have():
    game = cc.new_game("booray", dealer=2, chips=7, ante=3, dealer_antes=True)
    game.deal()
    assert (game.scores, game.pot) == ((7, 7, 0, 7, 7), 7)


@pytest.mark.parametrize(("excused", "left"), [(0, 94), (1, 98)])
def test_the_dealer_pays_no_ante_that_is_waived_and_still_pays_the_rest(excused, left):
    game = cc.new_game("booray", players=3, dealer=2, dealer_antes=True, penalty=4)
    game.deal(bourre_deck(["", "", TOP_SPADES], "2s"))
    play(game, "stay, pass, stay" if excused == 0 else "pass, stay, stay")
    while game.turn is not None:
        game.play(game.legal_moves()[0])
    game.deal()
    assert (game.dealer, game.scores[0], game.pot) == (0, left, 4 + 2)


def with_a_run(hands, turned="2s"):
    game = cc.new_game("booray", players=2, dealer=1, cinch="run")
    game.deal(bourre_deck(hands, turned))
    play(game, "stay, stay, draw, draw")
    return game


def test_a_first_leader_with_the_top_three_trumps_leads_them_in_order():
    game = with_a_run(["2h Js Qs Ks As", ""])
    for card in "As", "Ks", "Qs":
        assert legal(game) == [card]
        assert "must be led in that order" in refusal(game, "Js")
        game.play(card)
        game.play(game.legal_moves()[0])
    assert legal(game) == ["2h", "Js"]


@pytest.mark.parametrize(
    ("hands", "turned", "moves"),
    [
        (["2h 3h Js Ks As", ""], "2s", "As, 2c"),
        (["2h 3h Js Qs Ks", ""], "As", "2h, 2c"),
        (["2h 3h 4h 5h 6h", "2c 3c Qs Ks As"], "2s", "2h, As"),
        (["2h 3h 4h 5h 6h", "2c Ah Qs Ks As"], "2s", "2h, Ah"),
        (["2h 3h 4h 5h 6h", "2c Ah Qs Ks As"], "2s", "2h, Ah, As, 3h"),
    ],
    ids=["no queen", "ace turned", "trumped in", "led second", "led the ace second"],
)
def test_nobody_else_is_bound_to_a_run(hands, turned, moves):
    game = with_a_run(hands, turned)
    play(game, moves)
    assert legal(game) == [str(card) for card in game.view(game.turn).hand]


def test_the_dealer_names_trump_before_anyone_declares_and_may_still_pass():
    game = cc.new_game("booray", players=3, dealer=1, trump_card="named")
    game.deal()
    view = game.view(1)
    assert (game.turn, view.phase, view.trump, view.turned) == (1, "trump", None, None)
    assert (len(view.hand), legal(game)) == (5, ["trump c", "trump d", "trump h", "trump s"])
    assert refusal(game, "stay") == "You dealt, so it is your turn to name trump."
    game.play("trump hearts")
    assert (game.turn, game.view(0).trump, game.view(0).turned) == (2, "h", None)
    assert story(game)[-1] == "Player 2 named hearts as trump."
    assert refusal(game, "trump s") == "It is your turn to stay or pass."
    play(game, "stay, pass, pass")
    assert game.scores == (99, 99, 102)


@pytest.mark.parametrize("widow", ["", "2h 3h 4h 5h 6h"])
def test_with_a_named_trump_the_stock_starts_straight_after_the_hands_and_any_widow(widow):
    game = cc.new_game("booray", players=2, dealer=1, trump_card="named", widow=bool(widow))
    game.deal(bourre_deck(["2c", ""], stock=f"{widow} As"))
    play(game, "trump s, stay, stay, draw 2c")
    assert str(game.view(0).hand[-1]) == "As"


def test_a_named_trump_decides_who_may_stay_and_who_may_buy_the_widow():
    for suit, moves in ("h", ["pass", "stay"]), ("s", ["pass", "widow"]):
        game = with_widow(trump_card="named")
        game.play(f"trump {suit}")
        assert legal(game) == moves


def test_a_named_trump_is_refused_where_the_dealer_must_play_an_ace():
    with pytest.raises(cc.RulesError, match="dealer_plays_ace to no"):
        cc.new_game("bourre-classic", trump_card="named")


def cleaned_out(**house):
    """Seat 1 has gone bourré for more than it had, which leaves 2 in the pot."""
    game = cc.new_game("booray", **{"players": 3, "dealer": 2, "chips": 3, "rebuy": True} | house)
    sweep(game, stayers=2)
    return game


def test_a_player_with_no_chips_takes_a_fresh_stack_before_the_antes_and_owes_it():
    game = cleaned_out()
    assert (game.over, game.broke, game.scores, game.debts) == (False, set(), (5, 0, 2), (0, 0, 0))
    game.deal()
    assert (game.scores, game.debts, game.pot) == ((4, 2, 1), (0, 3, 0), 5)
    assert (game.view(0).debts, game.view(0).balances) == ((0, 3, 0), (4, -1, 1))
    assert story(game)[1] == "Player 2 ran out, and took 3 chips on credit."
    game.undo()
    assert game.debts == (0, 0, 0)


def test_nobody_rebuys_while_sitting_out_or_skipping_the_ante():
    game = cleaned_out()
    game.deal(sitting_out=[1])
    assert (game.scores[1], game.debts[1]) == (0, 0)
    game = cleaned_out(chips=4)
    game.deal()
    assert (game.view(None).dealt_in, game.scores[1], game.debts[1]) == ((1, 2, 0), 0, 0)


def test_debts_add_up_and_outlast_the_last_chip_on_the_table():
    game = cc.new_game("booray", players=2, chips=1, rebuy=True, until="last_standing")
    for _ in range(3):
        game.deal()
        play(game, "pass, pass")
    assert (game.over, game.scores, game.debts, game.pot) == (False, (0, 0), (2, 2), 6)


def test_with_rebuys_all_of_the_last_hand_share_the_last_pot():
    game = cleaned_out(hands=1)
    assert (game.over, game.scores) == (True, (6, 1, 2))


@pytest.mark.parametrize("until", ["first_broke", "doubled"])
def test_the_winners_and_doubling_go_by_chips_less_debt(until):
    game = cleaned_out(until=until)
    game.deal()
    play(game, "stay, pass, pass")
    assert (game.over, game.scores, game.balances) == (False, (4, 7, 1), (4, 4, 1))
    assert game.sheet[-1].changes == (-1, 4, -1)
    game.end()
    assert game.winners == (0, 1)


def test_doubling_still_ends_a_game_with_rebuys():
    game = cleaned_out(until="doubled", ante=2)
    assert (game.over, game.winners) == (True, (0,))


@pytest.mark.parametrize("preset", ["booray", "pedro"])
def test_without_rebuys_nobody_owes(preset):
    game = cc.new_game(preset)
    assert (game.debts, game.balances) == ((0,) * len(game.names), game.scores)
