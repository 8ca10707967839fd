"""The worked examples of the rules, each played from a stacked deck."""

import pytest
from support import (
    bourre_at_first_lead,
    bourre_deck,
    legal,
    pedro_at_first_lead,
    play,
    text,
)

import cajun_cards as cc
from cajun_cards.games.bourre.bank import Bank, first_opening
from cajun_cards.games.pedro.bids import bid_for, score_bid
from cajun_cards.games.presets import preset_rules


@pytest.mark.parametrize(
    ("preset", "house", "trump", "trick", "hand", "expected"),
    [
        ("booray", {}, "s", "Qh", "4h Jd Qd Kd Ad", "4h"),
        ("booray", {}, "s", "Qh", "4h Kh Qd Kd Ad", "Kh"),
        ("bourre-family", {}, "s", "Qh", "4h Kh Qd Kd Ad", "4h Kh"),
        ("booray", {}, "s", "5d", "9c 4s 8s Kh Ah", "4s 8s"),
        ("bourre-family", {}, "s", "5d", "9c 4s 8s Kh Ah", "9c Kh Ah 4s 8s"),
        ("booray", {}, "s", "5d 6s", "9c 4s 8s Kh Ah", "8s"),
        ("booray", {}, "s", "Qd 4s", "6d Ad 9s Kh Ah", "6d Ad"),
        ("booray", {}, "h", "9c 4h", "2h Js Qs Ks As", "2h"),
        ("booray", {"must_trump": False}, "h", "9c 4h", "2h Js Qs Ks As", "2h Js Qs Ks As"),
        ("booray", {"must_trump": False}, "h", "9c 4h", "5h Js Qs Ks As", "5h"),
        ("booray", {}, "s", "", "2h 3h Qs Ks As", "As"),
        ("bourre-classic", {}, "s", "", "2h 3h Qs Ks As", "Qs Ks As"),
        ("bourre-family", {}, "s", "", "2h 3h Qs Ks As", "2h 3h Qs Ks As"),
        ("bourre-classic", {}, "s", "", "8s 9s Ts Qs Ks", "Qs Ks"),
        ("bourre-classic", {}, "s", "", "2h 3h Js Ks As", "2h 3h Js Ks As"),
        ("bourre-classic", {}, "s", "", "2h 2s Js Qs Ks", "2h 2s Js Qs Ks"),
    ],
)
def test_bourre_legal_cards(preset, house, trump, trick, hand, expected):
    # Those who play ahead hold cards that leave them free to play the one in the example.
    fill = ["Tc Jc Qc Kc", "7h 8h 9h Th"]
    ahead = [f"{card} {rest}" for card, rest in zip(trick.split(), fill, strict=False)]
    game = bourre_at_first_lead(preset, trump, [*ahead, hand], **house)
    for card in trick.split():
        game.play(card)
    assert text(game.legal_moves()) == expected


def test_a_cinch_counts_tricks_already_won():
    game = bourre_at_first_lead("bourre-classic", "s", ["Ac 2h Js Qs As"])
    play(game, "Ac, 2c")
    assert legal(game) == ["As"]


@pytest.mark.parametrize(
    ("trump", "trick", "winner"), [("d", "6s 8s Ts Ks", "Ks"), ("h", "8d Td 3h 5h", "5h")]
)
def test_bourre_trick_winner(trump, trick, winner):
    fill = ["2s 3s 4s 5s", "2c 3c 4c 5c", "6c 7c 8c 9c", "Tc Jc Qc Kc"]
    hands = [f"{card} {rest}" for card, rest in zip(trick.split(), fill, strict=True)]
    game = cc.new_game("booray", players=4, dealer=3)
    game.deal(bourre_deck(hands, f"A{trump}"))
    play(game, "stay, stay, stay, stay, draw, draw, draw, draw")
    play(game, trick.replace(" ", ","))
    assert str(game.view(None).tricks[0].card) == winner


def pots(preset, players, hands):
    """For each hand's tricks, what its winner takes, and the pot after the next antes."""
    rules = preset_rules(preset).changed({"players": players})
    bank = Bank(rules, first_opening(rules, 0), [])
    bank = Bank(rules, bank.next_opening(()), [])
    bank.ante()
    for tricks in hands:
        before = list(bank.chips)
        line = bank.settle(range(len(tricks)), [*tricks, *[0] * (players - len(tricks))])
        won = 0 if line.winner is None else bank.chips[line.winner] - before[line.winner]
        bank = Bank(rules, bank.next_opening(()), [])
        bank.ante()
        yield won, bank.pot


def test_pots_carry_and_grow():
    hands = [(3, 1, 1, 0), (2, 2, 1, 0), (5, 0, 0)]
    assert list(pots("booray", 7, hands)) == [(7, 13), (0, 30), (30, 65)]
    assert list(pots("bourre-family", 5, [(3, 2, 0)])) == [(25, 50)]


@pytest.mark.parametrize(
    ("follow", "expected"),
    [("strict", "3c"), ("or_trump", "3c 6h"), ("free", "3c 6h 9s Ts Js Qs")],
)
def test_pedro_plain_lead(follow, expected):
    hands = ["Kc Ah Kh Qh Jh Th", "3c 6h 9s Ts Js Qs", "9h 8h 7h 5h 5d 4h", "3h 2h 2s 3s 4s 6s"]
    game = pedro_at_first_lead("h", hands, follow=follow)
    game.play("Kc")
    assert text(game.legal_moves()) == expected


def test_the_off_pedro_must_follow_a_trump_lead():
    hands = ["Ah Kh Qh Jh Th 9h", "Kc 5d 9d Ts Js Qs", "8h 7h 6h 5h 4h 3h", "2h 2s 3s 4s 6s 7s"]
    game = pedro_at_first_lead("h", hands)
    game.play("Ah")
    assert legal(game) == ["5d"]


def test_the_off_pedro_is_no_card_of_its_printed_suit():
    hands = ["Kh Ad Kd Qd Jd Td", "2c 5h 9s Ts Js Qs", "9d 8d 7d 6d 5d 4d", "3d 2d 2s 3s 4s 6s"]
    game = pedro_at_first_lead("d", hands)
    game.play("Kh")
    assert text(game.legal_moves()) == "2c 5h 9s Ts Js Qs"


@pytest.mark.parametrize(
    ("trump", "hands", "winner", "points"),
    [
        (
            "d",
            ["Kc Ad Kd Qd Jd Td", "9c 9d 8d 7d 6d 4d", "5h 3d 9s Ts Js Qs", "5d 2d 2s 3s 4s 6s"],
            "5d",
            (0, 10),
        ),
        (
            "h",
            ["Ah Kh Qh Jh Th 9h", "6h 8h 5h 5d 4h 3h", "7h 8s 9s Ts Js Qs", "2h 2s 3s 4s 6s 7s"],
            "Ah",
            (1, 1),
        ),
        (
            "h",
            ["Kc Ah Kh Qh Jh Th", "9c 9h 8h 7h 6h 5h", "3c 4h 3h Ts Js Qs", "5d 2h 2s 3s 4s 6s"],
            "5d",
            (0, 5),
        ),
    ],
)
def test_pedro_trick(trump, hands, winner, points):
    game = pedro_at_first_lead(trump, hands)
    play(game, ",".join(hand[:2] for hand in hands))
    view = game.view(None)
    assert (str(view.tricks[0].card), view.points) == (winner, points)


def test_ace_deuce_and_partners_pedro_make_seven():
    hands = ["Ah 2h 2c 3c 4c 6c", "Kh Qh Jh Th 5d 9h", "5h 3h 2s 3s 4s 6s", "8h 7h 6h 4h 7s 8s"]
    game = pedro_at_first_lead("h", hands)
    play(game, "Ah, 9h, 5h, 4h, 2h, Kh, 3h, 6h")
    while game.turn is not None:
        game.play(max(game.legal_moves(), key=lambda move: move.card.rank))
    assert game.scores == (7, 7)


@pytest.mark.parametrize(
    ("bid", "taken", "double", "expected"),
    [
        (7, 10, True, (10, 4)),
        (7, 6, True, (-7, 8)),
        (14, 14, True, (28, 0)),
        (14, 13, True, (-14, 1)),
        (13, 14, True, (14, 0)),
        (14, 14, False, (14, 0)),
    ],
)
def test_pedro_score(bid, taken, double, expected):
    rules = preset_rules("pedro").changed({"double_fourteen": double})
    assert score_bid(rules, bid_for(rules, bid), taken) == expected


def test_a_point_card_cannot_be_buried():
    hands = ["5d 2h 3h 5h Th Jh Ah", "Kh Qh 9h 8h 7h 6h", "4h 8s 9s Ts Js Qs", "2s 3s 4s 6s 7s 2c"]
    assert legal(pedro_at_first_lead("h", hands)) == ["bury 3h"]
