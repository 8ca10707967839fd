"""A pad, told only what people at a table would know, agrees with the engine."""

import csv
import io
import random
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import games, random_steps

import cajun_cards as cc
from cajun_cards.games.presets import preset_rules, start
from cajun_cards.pad import commands, setup
from cajun_cards.pad.bourre import BourreResult
from cajun_cards.pad.entries import read_entry
from cajun_cards.pad.lines import Ended, Played
from cajun_cards.pad.pedro import PedroResult
from cajun_cards.pad.settlement import payments
from cajun_cards.pad.sheet import csv_of
from cajun_cards.pad.state import Pad

THREE, FOUR = ["Ann", "Bob", "Cy"], ["Ann", "Bob", "Cy", "Di"]


def new_pad(rules, names, teams=("", "")):
    return Pad("").after([setup.begin(Pad(""), setup.checked(rules, names, teams))])


def written(pad, *results):
    for result in results:
        pad = pad.after([commands.write(pad, Played(result=result))])
    return pad


def corrected(pad, hand, result):
    line = result and Played(result=result)
    return pad.after([commands.correct(pad, pad.hands()[hand - 1], line)])


def scores(pad):
    return tuple(pad.now.shown.scores.values())


def result_of(game, by_team):
    view = game.view(None)
    if game.rules.game == "pedro":
        bidder = view.bidder % 2 if by_team else view.bidder
        return PedroResult(bidder=bidder, bid=view.bid.points, taken=view.points[bidder % 2])
    won = view.tricks_won if view.tricks else [game.rules.hand_size] * len(game.names)
    return BourreResult(
        tricks=[won[seat] if seat in view.stayed else None for seat in range(len(game.names))],
        sat_out=[*game.history()][-1].opening.sitting_out,
        widow=view.widow_buyer,
    )


@given(games, st.integers(0, 2**32), st.booleans())
def test_it_reaches_the_engines_scores(game, seed, by_team):
    is_pedro = game.rules.game == "pedro"
    by_team = by_team and is_pedro
    game = start(game.rules.changed({"hands": 3 * game.rules.hands}), seed=seed, dealer=0)
    pad = new_pad(game.rules, [] if by_team else game.names)
    for _ in random_steps(game, random.Random(seed)):
        if game.stopped:
            pad = pad.after([commands.write(pad, Ended())])
        elif game.turn is None:
            pad = written(pad, result_of(game, by_team))
        elif not any(log.moves for log in [*game.history()][-1:]):
            if is_pedro:
                assert pad.now.due == game.dealer
            else:
                bank = pad.now.next_bank([*game.history()][-1].opening.sitting_out)
                due = (bank.opening.dealer, bank.pot, bank.penalty)
                assert due == (game.dealer, game.pot, game.view(None).penalty)
        if game.turn is None:
            assert (scores(pad), pad.now.ending is not None) == (game.scores, game.over)
            debts = [account.bought - game.rules.chips for account in pad.now.accounts.values()]
            assert is_pedro or tuple(debts) == game.debts
    over = game.view(None).events[-1]
    winners = {pad.now.players[seat] for seat in over.winners}
    assert pad.now.ending == over.reason
    assert {*pad.now.shown.winners()} == (set() if winners == {*pad.now.players} else winners)


def tricks(text, **more):
    return BourreResult(tricks=[None if one == "-" else int(one) for one in text], **more)


@pytest.mark.parametrize(
    ("preset", "house", "result", "words"),
    [
        ("booray", {}, tricks("33-"), "6 tricks, and a hand has 5"),
        ("booray", {"hand_size": 4}, tricks("32-"), "5 tricks, and a hand has 4"),
        ("booray", {}, tricks("-3-"), "If Bob stayed alone, give them all 5"),
        ("booray", {}, tricks("32-", sat_out=[0]), "Ann sat out"),
        ("booray", {}, tricks("5--", sat_out=[1, 2]), "needs two players"),
        ("booray", {}, tricks("32-", widow=0), "no widow for sale"),
        ("bourre-family", {"chips": 7}, tricks("32-", widow=0), "Ann did not have the price"),
        ("pedro", {}, PedroResult(bidder=1, bid=7, taken=15), "only 14 points, not 15"),
        ("pedro", {}, PedroResult(bidder=1, bid=15, taken=7), "only 14 points, not 15"),
        ("pedro", {}, PedroResult(bidder=1, bid=0, taken=7), "at least 6"),
        ("pedro", {"forced_bid": 3}, PedroResult(bidder=1, bid=5, taken=7), "at least 6"),
        ("pedro", {"forced_bid": 9}, PedroResult(bidder=0, bid=6, taken=7), "at least 7"),
    ],
)
def test_the_impossible_is_refused_in_words(preset, house, result, words):
    pad = new_pad(preset_rules(preset).changed(house), FOUR if preset == "pedro" else THREE)
    with pytest.raises(cc.CardsError, match=words):
        written(pad, result)


def test_a_correction_carries_through_and_loses_no_later_hand():
    rules = preset_rules("booray").changed(
        {"chips": 4, "until": "last_standing", "ante_waivers": False}
    )
    pad = written(new_pad(rules, THREE), tricks("32-"), tricks("-23"), tricks("5--"))
    assert scores(pad) == (7, 1, 4)

    broken = corrected(pad, 1, tricks("320"))
    assert (scores(broken), len(broken.hands())) == ((6, 3, 0), 3)
    assert broken.error == "Cy was broke, and so was not dealt in."
    with pytest.raises(cc.CardsError, match="Hand 2 must be put right first"):
        written(broken, tricks("5--"))
    assert scores(corrected(broken, 2, None)) == (10, 2, 0)
    assert scores(corrected(broken, 1, tricks("32-"))) == (7, 1, 4)
    assert scores(broken.after([commands.undo(broken)])) == (7, 1, 4)


def test_a_correction_can_end_the_game_sooner_or_reopen_it():
    pad = new_pad(preset_rules("pedro").changed({"target": 20}), [])
    pad = written(pad, *[PedroResult(bidder=0, bid=7, taken=10)] * 2)
    assert (pad.now.ending, pad.now.winners()) == ("target", (0,))
    assert corrected(pad, 1, PedroResult(bidder=0, bid=7, taken=9)).now.ending is None
    sooner = corrected(pad, 1, PedroResult(bidder=1, bid=14, taken=14))
    assert (scores(sooner), sooner.error) == ((0, 28), "The game was over after hand 1.")


@pytest.mark.parametrize(
    "body",
    [
        '{"kind":"written","hand":1,"result":{"game":"poker"}}',
        '{"kind":"written","hand":1,"result":{"game":[]}}',
        '{"kind":"written","hand":1,"result":{"game":"pedro","tricks":[5]}}',
        '{"kind":"written","hand":1,"result":7}',
        '{"kind":"set_up","game":"poker","rules":{},"players":[]}',
    ],
)
def test_an_entry_of_no_known_game_is_not_read(body):
    with pytest.raises(ValueError, match="validation error"):
        read_entry(body)


@given(st.lists(st.integers(-9, 9), min_size=1, max_size=7))
def test_payments_square_everyone_in_few_steps(nets):
    nets.append(-sum(nets))
    left, paid = list(nets), payments(nets)
    for payer, payee, chips in paid:
        assert nets[payer] < 0 < min(chips, nets[payee])
        left[payer] += chips
        left[payee] -= chips
    assert not any(left)
    assert len(paid) <= max(0, sum(map(bool, nets)) - 1)


def test_forty_people_settle_up():
    nets = [2**n for n in range(39)]  # no smaller group comes to nothing
    assert payments([*nets, -sum(nets)]) == [(39, n, 2**n) for n in reversed(range(39))]


def test_those_who_can_settle_between_themselves_do():
    assert payments([-4, -3, -3, 6, 4]) == [(0, 4, 4), (1, 3, 3), (2, 3, 3)]


@pytest.mark.parametrize(
    ("typed", "worth"), [("0.25", "0.25"), ("$1", "1"), (" 5 ¢", "0.05"), (",1", "0.1"), ("", None)]
)
def test_a_chips_worth(typed, worth):
    assert commands.chip_value(typed) == (worth and Decimal(worth))


@pytest.mark.parametrize("typed", ["-1", "1e9", "0.005", "NaN", "a nickel"])
def test_what_is_no_amount(typed):
    with pytest.raises(cc.CardsError, match="is not an amount"):
        commands.chip_value(typed)


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("preset", ["booray", "pedro"])
def test_names_stay_text_in_a_spreadsheet(preset, separator):
    def noted(pad):
        return pad.after(
            [commands.write(pad, commands.adjustment(pad.now, {0: -1, 1: 1}, 0, "=1+1"))]
        )

    names = ["=1+1", "007", 'a","=1', "x;=1"]
    pad = new_pad(preset_rules(preset), names, ("@SUM(1)", "-2"))
    results = [PedroResult(bidder=seat, bid=7, taken=6) for seat in range(4)]
    text = csv_of(noted(written(pad, *results if preset == "pedro" else [tricks("320-")])), 1)
    cells = [cell for row in csv.reader(io.StringIO(text[1:]), delimiter=separator) for cell in row]
    assert text.startswith("\ufeffHand,")
    assert not [cell for cell in cells if cell.startswith(("=", "@", "+")) or cell in names]
    assert separator == ";" or any(cell.endswith(": =1+1") for cell in cells)
