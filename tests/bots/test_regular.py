"""The rule-of-thumb bot: its table wisdom, its legality and its strength."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import BOURRE_PRESETS, PEDRO_PRESETS, bourre_deck, games, pedro_deck, play

import cajun_cards as cc
from cajun_cards.bots.regular import RegularBot
from cajun_cards.bots.regular.bourre.stay import odds

REGULAR = RegularBot()


def choice(game):
    return str(REGULAR.choose(game.view(game.turn)))


def bourre(hands, moves="", **house):
    """Spades are trump, and seat 0 speaks first."""
    game = cc.new_game("booray", seed=1, players=len(hands), dealer=len(hands) - 1, **house)
    game.deal(bourre_deck(hands, turned="6s"))
    if moves:
        play(game, moves)
    return game


def bourre_tricks(hands, moves="", **house):
    """Everyone has stayed and kept their cards."""
    start = ["stay"] * len(hands) + ["draw"] * len(hands)
    return bourre(hands, ",".join([*start, moves]).strip(","), **house)


def pedro_bidding(hands, moves="", **house):
    """Seat 0 speaks first."""
    game = cc.new_game("pedro", dealer=3, **house)
    game.deal(pedro_deck(hands))
    if moves:
        play(game, moves)
    return game


def pedro_tricks(hearts, moves="", plain=("", "", "", ""), **house):
    """Seat 0 has named hearts. Seats 0 to 2 hold the `hearts` given, and the dealer the rest.

    They draw their `plain` cards, and then clubs.
    """
    trumps = [rank + "h" for rank in "23456789TJQKA"] + ["5d"]
    held = [hand.split() for hand in hearts]
    drawn = [hand.split() for hand in plain]
    clubs = (rank + "c" for rank in "23456789TJQKA")
    stock = []
    for hand, cards in zip(held, drawn, strict=False):
        stock += cards + [next(clubs) for _ in range(6 - len(hand) - len(cards))]
    rest = [card for card in trumps if not any(card in hand for hand in held)]
    game = cc.new_game("pedro", dealer=3, **house)
    game.deal(pedro_deck([*hearts, " ".join(rest)], " ".join(stock + drawn[3])))
    play(game, "bid 7, pass, pass, pass, trump h")
    while game.view(None).phase == "keep":
        game.play(choice(game))
    if moves:
        play(game, moves)
    return game


def hand_by(game, bots):
    game.deal()
    while game.turn is not None:
        game.play(bots[game.turn].choose(game.view(game.turn)))
    return game.view(None)


# Bourré

RUBBISH = "2h 4h 7d 8c 9c"
MIDDLING = "Qs 2h 4h 7d 8c"


def at_five(hand, **house):
    """First to speak, at a table of five."""
    return bourre([hand, "", "", "", ""], **house)


def test_stays_on_good_trumps_and_passes_on_none():
    assert choice(at_five("As Js 9s 2h 4h")) == "stay"
    assert choice(at_five(RUBBISH)) == "pass"


def test_takes_a_pot_that_everyone_else_has_passed():
    assert choice(bourre(["", "", RUBBISH], "pass, pass", penalty=90)) == "stay"


def test_passes_a_middling_hand_when_everyone_has_stayed():
    hands = ["", "", "", "", MIDDLING]
    assert choice(bourre(hands, "pass, pass, pass, stay")) == "stay"
    assert choice(bourre(hands, "stay, stay, stay, stay")) == "pass"


@pytest.mark.parametrize(
    ("house", "expected"),
    [
        ({"penalty": 0}, "stay"),
        ({"penalty": 40}, "pass"),
        ({"penalty": 40, "ante": 40}, "stay"),
        ({"penalty": 40, "ante": 40, "pot_limit": 5}, "pass"),
        ({"penalty": 0, "stay_fee": 10}, "pass"),
        ({"penalty": 40, "chips": 1}, "stay"),
    ],
)
def test_weighs_the_pot_the_penalty_the_fee_and_its_stack(house, expected):
    assert choice(at_five(MIDDLING, **house)) == expected


def test_the_ace_of_trumps_fears_no_penalty():
    assert choice(at_five("As 2h 4h 7d 8c", penalty=99)) == "stay"


@pytest.mark.parametrize(("price", "expected"), [(1, "widow"), (40, "pass")])
def test_buys_the_widow_only_at_a_fair_price(price, expected):
    game = cc.new_game("bourre-family", dealer=4, widow_price=price)
    game.deal(bourre_deck([RUBBISH, "", "", "", "? ? ? ? 6s"]))
    assert choice(game) == expected


@pytest.mark.parametrize(("most", "expected"), [(None, "draw 9c Qd 3h"), (2, "draw 9c 3h")])
def test_throws_low_plain_cards(most, expected):
    assert choice(bourre(["2s Ah Qd 9c 3h", ""], "stay, stay", max_draw=most)) == expected


def test_wins_as_cheaply_as_it_can_when_last():
    assert choice(bourre_tricks(["9h", "Th Ah 2h"], "9h")) == "Th"
    assert choice(bourre_tricks(["9h", "3s Ks"], "9h")) == "3s"


def test_trumps_in_for_a_trick_when_it_need_not():
    game = bourre_tricks(["9h", "3s"], "9h", must_trump=False, must_beat=False)
    assert choice(game) == "3s"


def test_leads_a_trump_once_it_has_become_the_best():
    assert choice(bourre_tricks(["Ks 2s Ah", "As"])) == "Ah"
    assert choice(bourre_tricks(["Ks 2s Ah 9d", "As Th 2d 3d 4d"], "2s, As, Th, Ah")) == "Ks"


@pytest.mark.parametrize("preset", BOURRE_PRESETS)
def test_bourre_odds_match_what_happens_at_a_lively_table(preset):
    game = cc.new_game(preset, seed=2, chips=10**12, hands=200)
    stays = []
    while not game.over:
        game.deal()
        hoped = {}
        while game.turn is not None:
            view = game.view(game.turn)
            move = REGULAR.choose(view)
            if move.kind == "stay":
                hoped[view.seat] = odds(view)
            game.play(move)
        result = next(event for event in game.view(None).events if event.kind == "settled")
        stays += [
            (chances.win - (seat == result.winner), chances.bourre - (seat in result.bourre))
            for seat, chances in hoped.items()
        ]
    assert 0.3 < len(stays) / (200 * game.rules.players) < 0.7
    for errors in zip(*stays, strict=True):
        assert abs(sum(errors) / len(errors)) < 0.06


@pytest.mark.parametrize("preset", BOURRE_PRESETS)
def test_wins_chips_from_random_players(preset):
    game = cc.new_game(preset, seed=3, chips=10**6, pot_limit=50, hands=150)
    bots = [REGULAR] + [cc.bot("random", seed=seat) for seat in range(1, game.rules.players)]
    while not game.over:
        hand_by(game, bots)
    assert game.winners == (0,)


# Pedro's bidding

ACE_DEUCE = "Ah 2h 3c 4c 3d 4d 3s 4s 6s"
NOTHING = "3h 4h 3c 4c 3d 4d 3s 4s 6s"
SWEEP = "Ah Kh Qh Jh Th 2h"


def test_the_ace_and_deuce_are_worth_seven():
    game = pedro_bidding([ACE_DEUCE, "", "", ""])
    assert choice(game) == "bid 7"
    play(game, "bid 7, pass, pass, pass")
    assert choice(game) == "trump h"
    assert choice(pedro_bidding(["", ACE_DEUCE, "", ""], "bid 7")) == "pass"


def test_the_top_five_and_the_deuce_are_worth_fourteen_twenty_eight():
    assert choice(pedro_bidding([SWEEP, "", "", ""])) == "bid 14-28"


@pytest.mark.parametrize("house", [{"double_fourteen": False}, {"target": 10}])
def test_does_not_risk_fourteen_for_nothing(house):
    assert choice(pedro_bidding([SWEEP, "", "", ""], **house)) == "bid 8"


def test_passes_on_nothing_and_bids_the_least_when_forced():
    assert choice(pedro_bidding([NOTHING, "", "", ""])) == "pass"
    assert choice(pedro_bidding(["", "", "", NOTHING], "pass, pass, pass")) == "bid 6"


def test_outbids_a_partners_six_but_not_a_real_bid():
    assert choice(pedro_bidding(["", "", ACE_DEUCE, ""], "bid 6, pass")) == "bid 7"
    hands = ["", "", "Ah Kh Jh 8h 3c 4c 3d 4d 3s", ""]
    assert choice(pedro_bidding(hands, "bid 7, pass")) == "pass"
    assert choice(pedro_bidding(hands, "pass, bid 7")) == "bid 8"


def test_stretches_when_the_opponents_would_go_out():
    assert choice(pedro_bidding(["", ACE_DEUCE, "", ""], "bid 7", target=7)) == "bid 8"


# Pedro's play


def test_leads_the_ace_and_partner_drops_a_pedro_on_it():
    game = pedro_tricks(["Ah 2h 9h", "3h 4h 6h", "5h 7h Jh"])
    assert choice(game) == "Ah"
    play(game, "Ah, 3h")
    assert choice(game) == "5h"


def test_guards_a_pedro_from_the_opponents_ace():
    assert choice(pedro_tricks(["Ah 2h 9h", "5h Th Qh", "3h 4h 7h"], "Ah")) == "Qh"


def test_keeps_a_pedro_off_a_trick_that_partner_may_lose():
    assert choice(pedro_tricks(["Kh 2h 9h", "3h 4h 6h", "5h 7h Jh"], "Kh, 3h")) == "7h"


def test_knows_the_king_is_good_once_the_ace_has_gone():
    game = pedro_tricks(["Ah Kh 2h", "3h 4h 6h", "5h 5d 7h"], "Ah, 3h, 5d, 8h")
    assert choice(game) == "Kh"
    play(game, "Kh, 4h")
    assert choice(game) == "5h"


def test_catches_an_opponents_pedro():
    assert choice(pedro_tricks(["3h 2h 9h", "5h", "Ah 7h 4h Jh"], "3h, 5h")) == "Ah"


def test_stops_the_last_player_winning_with_a_pedro():
    assert choice(pedro_tricks(["3h 2h 9h", "4h 6h", "Ah 7h Th"], "3h, 4h")) == "7h"


def test_with_both_pedros_leads_a_plain_card():
    assert choice(pedro_tricks(["Ah 5h 5d 9h", "3h 4h 6h", "7h 8h"])) == "2c"


def last_to_partners_spade(hearts):
    """Seat 1, holding `hearts` and no spade, is last to a trick that its partner is winning."""
    hands, plain = ["Kh 2h 9h", hearts, "Ah 8h Th"], ("Ks", "", "Js", "As")
    return pedro_tricks(hands, "2h, 3h, Ah, 4h, Js, As, Ks", plain)


def test_last_to_a_plain_lead_wins_it_with_a_pedro():
    assert choice(last_to_partners_spade("5h 3h 6h")) == "5h"
    hands, plain = ["Kh 2h 9h", "5h 3h 6h", "Ah 8h Th"], ("As", "", "Js", "Ks")
    assert choice(pedro_tricks(hands, "2h, 3h, Ah, 4h, Js, Ks, As", plain)) == "5h"


def test_does_not_trump_partners_sure_trick():
    assert choice(last_to_partners_spade("7h 3h 6h")).endswith("c")


def test_buries_its_lowest_spare_trump():
    assert choice(pedro_tricks(["Ah Kh 9h 5h 4h 3h 2h", "6h 7h", "8h Th"])) == "bury 3h"


@pytest.mark.parametrize("preset", PEDRO_PRESETS)
def test_most_bids_are_made_and_games_end(preset):
    made = []
    for seed in range(10):
        game = cc.new_game(preset, seed=seed, hands=40)
        while not game.over:
            events = hand_by(game, [REGULAR] * 4).events
            made += [event.made for event in events if event.kind == "scored"]
        assert max(game.scores) >= game.rules.target
    assert sum(made) / len(made) > 0.6


def test_outplays_random_players_who_bid_only_when_forced():
    class Quiet:
        def choose(self, view):
            if view.phase == "bid":
                return view.legal_moves[0]
            return cc.bot("random", seed=4).choose(view)

    for seed in range(8):
        game = cc.new_game("pedro", seed=seed, hands=40)
        while not game.over:
            hand_by(game, [REGULAR, Quiet()] * 2)
        assert game.winners == (0, 2)


# Both games


@given(games, st.integers(0, 2**32))
def test_every_choice_is_legal_whatever_the_rules_and_the_company(game, seed):
    rng = Random(seed)
    while not game.over:
        game.deal()
        while game.turn is not None:
            view = game.view(game.turn)
            move = REGULAR.choose(view)
            assert move in view.legal_moves
            game.play(rng.choice([move, rng.choice(view.legal_moves)]))


def test_refuses_to_choose_out_of_turn():
    with pytest.raises(cc.IllegalMoveError, match="not this seat's turn"):
        REGULAR.choose(at_five(RUBBISH).view(1))
