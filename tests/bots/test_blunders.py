"""Moves that a person would call stupid are made by neither `strong`, `expert` nor the hint."""

import json
from pathlib import Path

import pytest
from support import bourre_deck, pedro_at_first_lead, pedro_deck, play

import cajun_cards as cc
from cajun_cards.bots.exact import objections
from cajun_cards.bots.exact.reasons import Reason
from cajun_cards.coach.grades import grade_move
from cajun_cards.coach.study import Estimate, Option, Study
from cajun_cards.engine.cards import parse_deck
from cajun_cards.engine.hand import Decks, Opening
from cajun_cards.engine.moves import PASS

FOLDER = Path(__file__).with_name("blunders")
AUDITED = [json.loads(line) for line in (FOLDER / "audited.jsonl").read_text().splitlines()]
RIGHT = {
    "dealer-jumps-the-bid": "bid 9",
    "last-hand-sure-win": "pass",
    "last-hand-sure-loss": "bid 14-28",
    "lets-a-pedro-go": "Ah",
}


def position(name):
    game = cc.loads((FOLDER / f"{name}.json").read_text())
    return game.view(game.turn)


def choices(view):
    bots = [cc.bot("strong"), *(cc.bot("expert", seed=seed, effort=0.2) for seed in range(3))]
    return {str(bot.choose(view)) for bot in bots} | {str(cc.advise(view, effort=0.1).move)}


@pytest.mark.parametrize(("name", "right"), RIGHT.items())
def test_the_right_move_is_made(name, right):
    assert choices(position(name)) == {right}


def audited(found):
    game = cc.new_game(found["preset"], **found["house"])
    opening = Opening(found["number"], 0, tuple(found["scores"]), found["pot"])
    hand = game.variant.hand(game.rules, opening, Decks(*map(parse_deck, found["decks"])))
    for move in found["moves"]:
        hand.play(hand.turn, cc.Move.parse(move))
    return hand.view(hand.turn)


@pytest.mark.parametrize("found", AUDITED, ids=[one["kind"] for one in AUDITED])
def test_what_an_audit_found_is_not_done_again(found):
    bots = [cc.bot("expert", seed=seed) for seed in range(3)]
    bots += [cc.bot("strong")] * (found["level"] == "strong")
    assert found["wrong"] not in {str(bot.choose(audited(found))) for bot in bots}


def test_a_duck_that_keeps_the_pot_from_the_nearest_rival_is_a_candidate():
    view = audited(json.loads((FOLDER / "a-duck-steers-the-pot.json").read_text()))
    assert (len(view.legal_moves), objections(view)) == (2, {})


@pytest.mark.parametrize(
    ("name", "move", "fault"),
    [
        ("dealer-jumps-the-bid", "bid 13", "A higher bid scores no more"),
        ("last-hand-sure-win", "bid 8", "It passes up a sure way to win the game."),
        ("last-hand-sure-loss", "pass", "It loses the game"),
    ],
)
def test_the_coach_blames_what_the_rules_rule_out(name, move, fault):
    view = position(name)
    decision = grade_move(view, cc.Move.parse(move), 4, effort=1)
    assert decision.is_blamed
    assert fault in decision.verdict
    assert not any(one.equal for one in cc.advise(view, effort=0.3).others)


@pytest.mark.parametrize("standing", [10, 11, 12])
def test_a_high_bid_is_not_topped_on_a_fair_hand(standing):
    game = cc.new_game("pedro", dealer=3)
    game.deal(pedro_deck(["", "", "", "Ah Qh 8h 6h 4s 7s 9s 8d Jd"]))
    play(game, f"bid {standing}, pass, pass")
    assert choices(game.view(3)) == {"pass"}


def test_a_nine_may_be_topped_on_a_hand_that_is_worth_as_much():
    game = cc.new_game("pedro", dealer=3)
    game.deal(pedro_deck(["", "", "", "9d Kd 4h 9h Th 3s 6s Ks As"]))
    play(game, "bid 9, pass, pass")
    left = [str(move) for move in game.legal_moves() if move not in objections(game.view(3))]
    assert left == ["pass", "bid 10"]


def test_a_good_hand_does_not_jump_past_nine():
    game = cc.new_game("pedro", dealer=3)
    game.deal(pedro_deck(["Ah Kh Qh Jh 9h 8h 3c 4c 6s", "", "", ""]))
    left = [str(move) for move in game.legal_moves() if move not in objections(game.view(0))]
    assert left == ["pass", "bid 6", "bid 7", "bid 8", "bid 9", "bid 14-28"]


def test_a_pedro_that_is_the_top_trump_may_be_kept_to_catch_the_other():
    game, regular = cc.new_game("pedro", seed=133, hands=5), cc.bot("regular")
    game.deal()
    while len((view := game.view(game.turn)).hand) > 2 or len(view.trick) < 3:
        game.play(regular.choose(view))
    assert [str(one.card) for one in view.trick] == ["9c", "Qd", "7c"]
    assert (str(view.trump), [str(move) for move in view.legal_moves]) == ("s", ["5s", "Ts"])
    assert objections(view) == {}


@pytest.mark.parametrize(
    ("follow", "ours", "theirs", "thrown"),
    [
        ("free", "8h", "8c", ["3d"]),
        ("strict", "8h", "8c", ["3d", "6c"]),
        ("strict", "8c", "8h", ["3d"]),
    ],
)
def test_a_high_plain_card_is_not_thrown_where_a_low_one_would_do(follow, ours, theirs, thrown):
    hands = ["As Ah Kh Qh Jh Th", f"Kd 3d Qc 6c 7c {ours}", f"9h 7h 6h 5h 2s {theirs}"]
    game = pedro_at_first_lead("h", [*hands, "4h 3h 2h 5d 6s 7s"], first_lead="any", follow=follow)
    game.play("As")
    left = {str(move) for move in game.legal_moves() if move not in objections(game.view(1))}
    assert left - {"8h"} == {*thrown}
    assert choices(game.view(1)) <= left


def test_the_ace_of_trumps_stays_when_that_is_free():
    game = cc.new_game("booray", players=8, dealer=7, penalty=90)
    game.deal(bourre_deck([""] * 7 + ["As 2h 3h 4h 6h"], "2s"))
    play(game, ", ".join(["stay"] * 7))
    assert choices(game.view(7)) == {"stay"}


def test_the_leader_passes_a_fair_hand_where_that_wins_the_game():
    game = cc.new_game("booray", players=3, dealer=2, hands=3)
    for moves in ("stay, pass, pass", "pass, pass, stay"):
        game.deal()
        play(game, moves)
    game.deal(bourre_deck(["", "Ks Qh Js Ah Ad", ""], "2s"))
    play(game, "stay")
    assert game.scores == (103, 97, 97)
    assert choices(game.view(0)) == {"pass"}


def test_it_stays_on_nothing_where_only_the_pot_can_win_the_game():
    game = cc.new_game("booray", players=3, dealer=0, hands=3)
    for moves in ("pass, pass, stay", "pass, pass, pass"):
        game.deal()
        play(game, moves)
    game.deal(bourre_deck(["", "", "2c 4c 3d 6d 4h"], "2s"))
    play(game, "pass, stay")
    assert (game.scores, game.pot) == ((100, 97, 97), 6)
    assert choices(game.view(2)) == {"stay"}


def view_after(game, scores, deck, moves):
    """The first hand, dealt by the last seat at these scores."""
    opening, deck = Opening(1, game.rules.players - 1, scores), parse_deck(deck)
    hand = game.variant.hand(game.rules, opening, Decks(deck, deck))
    for move in filter(None, moves.split(", ")):
        hand.play(hand.turn, cc.Move.parse(move))
    return hand.view(hand.turn)


@pytest.mark.parametrize(
    ("scores", "house", "moves", "is_struck"),
    [
        ((45, 20), {}, "pass, pass, bid 13", True),
        ((45, 40), {}, "pass, pass, bid 12", True),
        ((45, 20), {}, "pass, pass, bid 11", False),
        ((45, 20), {}, "pass, bid 12, pass", False),
        ((20, 0), {"hands": 1}, "pass, pass, bid 12", False),
    ],
    ids=["thirteen", "twelve", "eleven", "partner's", "a set is not enough"],
)
def test_a_poor_hand_plays_to_set_a_very_high_bid_even_late(scores, house, moves, is_struck):
    deck = pedro_deck(["", "", "", "Qh 8h 6h 4s 7s 9s 8d Jd 3c"])
    view = view_after(cc.new_game("pedro", **house), scores, deck, moves)
    assert any(move not in objections(view) for move in view.legal_moves[1:]) != is_struck


@pytest.mark.parametrize(
    ("hands", "moves", "poorer"),
    [
        (["", "", "As Ks Qs 2h 3h"], "stay, pass", "pass"),
        (
            ["Ac Ad 4d 5d 6d", "", "As Ks 3s 2h 3h"],
            "stay, pass, stay, draw, draw, Ac",
            "Ks",
        ),
    ],
    ids=["declaring", "playing"],
)
@pytest.mark.parametrize(
    ("scores", "house", "is_struck"),
    [
        ((3, 200, 97), {}, False),
        ((3, 97, 200), {}, True),
        ((50, 153, 97), {}, True),
        ((3, 200, 97), {"until": "last_standing"}, True),
        ((3, 200, 97), {"rebuy": True}, True),
    ],
)
def test_chips_do_not_decide_where_a_bourre_would_end_the_game_as_a_loss(
    hands, moves, poorer, scores, house, is_struck
):
    game = cc.new_game("booray", players=3, hands=20, **house)
    view = view_after(game, scores, bourre_deck(hands, "2s"), moves)
    assert cc.Move.parse(poorer) in view.legal_moves
    assert (cc.Move.parse(poorer) in objections(view)) == is_struck


@pytest.mark.parametrize(("games", "is_behind"), [(0.1, True), (0, True), (-0.1, False)])
def test_a_move_that_gains_no_chips_is_not_blamed_if_it_wins_more_games(games, is_behind):
    behind = {"gain": Estimate(2), "game": Estimate(games)}
    option = Option((PASS,), {}, behind, False, Reason.NO_GAIN)
    assert Study(None, option, (option,), None, 0).is_behind(option) == is_behind


@pytest.mark.parametrize(
    ("moves", "proviso"), [("bid 7", ", if your partner passes too"), ("pass, pass, bid 7", "")]
)
def test_a_win_is_called_sure_only_if_partner_cannot_spoil_it(moves, proviso):
    game = cc.new_game("pedro", hands=1, double_fourteen=False)
    view = view_after(game, (0, 16), pedro_deck([""] * 4), moves)
    advice = cc.advise(view, effort=0.1)
    assert advice.move == PASS
    assert advice.reason.endswith(f"This is a sure way to win the game{proviso}.")


@pytest.mark.parametrize(
    ("moves", "proviso"), [("pass, bid 7", ", unless they bid too much"), ("pass, pass, bid 7", "")]
)
def test_a_game_is_called_lost_only_if_no_opponent_can_give_it_back(moves, proviso):
    scores = (0, 24) if proviso else (24, 0)
    view = view_after(cc.new_game("pedro", hands=1), scores, pedro_deck([""] * 4), moves)
    assert grade_move(view, PASS, 1, effort=0.1).advice.reason.endswith(f"the game{proviso}.")
