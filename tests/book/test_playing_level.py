"""Which moves count toward a player's level, and which level they come to."""

import pytest
from book_support import Sunday

import cajun_cards as cc
from cajun_cards.practice.comparing import compare
from cajun_cards.practice.first_tries import FirstTries
from cajun_cards.practice.kinds import kind_of
from cajun_cards.practice.levels import (
    ENOUGH_HANDS,
    ComparedGame,
    ComparedHand,
    Standing,
    stretches,
)
from cajun_cards.table import entries as log
from cajun_cards.table import retry
from cajun_cards.table.state import Table

ANN, ALONE = -1, ["Ann", None, None, None]


def tries_in(entries, number=1, member=ANN):
    return FirstTries(enumerate(entries, 1)).of(number, member)


def moves_of(tries):
    return [(kind_of(view), str(move)) for view, move in tries.made]


def ann_bids(seats=ALONE):
    """A hand in which Ann takes the bid, and so has every kind of decision."""
    for seed in range(100):
        sunday = Sunday(seats=seats, seed=seed).hand()
        if len({kind for kind, _ in moves_of(tries_in(sunday.log))}) == 5:
            return sunday
    raise AssertionError


def her_steps(sunday):
    """The index in the log of each step in which she had a choice, and its kind."""
    for at, entry in enumerate(sunday.log):
        if entry.kind == "moved" and entry.member == ANN:
            game = Table("").after(sunday.log[:at]).game
            if game.legal_moves()[1:] and not game.decided:
                yield at, kind_of(game.view(0))


def cut_at(sunday, at):
    del sunday.log[at:]
    sunday.table = Table("").after(sunday.log)
    return sunday


@pytest.mark.parametrize(
    ("hinted", "lost"),
    [
        ("bidding", {"bidding", "naming trump"}),
        ("naming trump", {"naming trump"}),
        ("drawing", {"drawing"}),
    ],
)
def test_a_hint_takes_out_its_own_decision_and_those_that_it_gives_away(hinted, lost):
    sunday = ann_bids()
    whole = tries_in(sunday.log)
    sunday.log.insert(next(at for at, kind in her_steps(sunday) if kind == hinted), log.Hinted())
    left = tries_in(sunday.log)
    assert moves_of(left) == [one for one in moves_of(whole) if one[0] not in lost]
    assert (whole.share, left.share) == (1, len(left.made) / len(whole.made))


def test_a_hint_on_a_card_takes_out_that_card_and_nobody_elses():
    sunday = ann_bids(["Ann", "Bob", None, None])
    ann, bob = (moves_of(tries_in(sunday.log, member=one)) for one in (ANN, -2))
    at = next(at for at, kind in her_steps(sunday) if kind == "leading")
    ann.remove(("leading", *sunday.log[at].moves))
    sunday.log[at:at] = [log.Hinted(), log.Said(name="Bob", text="Well?")]
    assert [moves_of(tries_in(sunday.log, member=one)) for one in (ANN, -2)] == [ann, bob]


def test_the_move_that_was_taken_back_counts_and_the_rest_of_the_hand_does_not():
    sunday = ann_bids()
    cut_at(sunday, next(her_steps(sunday))[0])
    sunday.add(log.Moved(moves=["bid 14"], member=ANN)).take_back().hand().hand()
    assert moves_of(tries_in(sunday.log)) == [("bidding", "bid 14")]
    assert 0 < tries_in(sunday.log).share < 0.3
    assert tries_in(sunday.log, 2).share == 1


def test_a_deal_that_comes_again_counts_as_it_was_first_played():
    sunday = Sunday(seats=ALONE).hand()
    steps = sunday.table.steps.last.number
    first = [moves_of(tries_in(sunday.hand().log, number)) for number in (1, 2)]
    sunday.take_back(sunday.table.steps.last.number - steps + 1)
    sunday.hand().hand(cc.bot("random", seed=0))
    assert [moves_of(tries_in(sunday.log, number)) for number in (1, 2)] == first


def test_a_stand_in_s_moves_are_not_hers():
    sunday = ann_bids()
    whole = moves_of(tries_in(sunday.log))
    cut_at(sunday, next(at for at, kind in her_steps(sunday) if kind == "leading"))
    sunday.add(sunday.table.seated({0: sunday.table.seats[0].but(bot="regular")})).hand().hand()
    own = [one for one in whole if one[0] not in ("leading", "following")]
    assert (moves_of(tries_in(sunday.log)), tries_in(sunday.log).share) == (
        own,
        len(own) / len(whole),
    )
    assert tries_in(sunday.log, 2) == ([], 0)


def test_a_hand_that_is_tried_again_counts_for_nothing_and_the_next_is_new():
    game, again = cc.new_game("pedro", seed=0), Sunday()
    game.deal()
    cut_at(again, 0).add(*retry.entries_for(game, 0, "a key")).hand().hand()
    assert [tries_in(again.log, number, retry.PLAYER).share for number in (1, 2)] == [0, 1]


@pytest.mark.parametrize(
    ("seats", "allowed", "share"),
    [
        (ALONE, False, 0),
        (["Ann", "Bob", None, None], True, 0),
        (["Ann", "Bob", None, None], False, 1),
    ],
)
def test_an_old_hand_counts_only_if_hints_were_off(seats, allowed, share):
    sunday = Sunday(seats=seats).add(log.HintsAllowed(on=allowed)).hand()
    old = [one.but(rated=False) if one.kind == "dealt" else one for one in sunday.log]
    assert tries_in(old).share == share


@pytest.mark.parametrize("preset", ["booray", "pedro"])
def test_a_move_costs_what_the_same_move_of_a_level_s_does(preset):
    sunday = Sunday(preset, ALONE).hand().hand()
    hands = [compare(tries_in(sunday.log, number)) for number in (1, 2)]
    costs = [one for hand in hands for _, one in hand.costs]
    assert all(own == medium and min(easy, medium, hard) == 0 for own, easy, medium, hard in costs)
    assert sum(one[1] for one in costs) > sum(one[3] for one in costs)


def game_of(hands, share=1, began=0, **costs):
    """Each hand has the same costs: her own, and then Easy's, Medium's and Hard's."""
    return ComparedGame.of(began, [ComparedHand(share, [*costs.items()])] * hands)


@pytest.mark.parametrize(
    ("own", "level", "place"),
    [(0, 3, 3), (20, 3, 2.75), (40, 2, 2.25), (65, 2, 1.625), (100, 1, 0.75), (120, 0, 0)],
)
def test_the_nearest_level_is_named(own, level, place):
    overall = Standing.after([game_of(40, bidding=[own, 90, 50, 10])]).overall
    assert (overall.level, overall.place) == (level, place)


def test_levels_that_do_alike_at_a_kind_of_decision_are_not_told_apart():
    games = [
        game_of(40, bidding=[50, 90, 50, 0], drawing=[0, 9, 0, 0], following=[3, 3, 3, 3]),
        game_of(2, leading=[200, 200, 100, 0]),
    ]
    standing = Standing.after(games)
    spans = {kind: sums.span for kind, sums in standing.by_kind.items()}
    assert spans == {"bidding": (2, 2), "drawing": (2, 3), "leading": (1, 3), "following": (1, 3)}
    assert standing.weakest == "bidding"


def test_one_blunder_does_not_outweigh_an_evening():
    games = [game_of(40, bidding=[0, 90, 50, 0]), game_of(1, bidding=[9000, 0, 0, 0])]
    assert Standing.after(games).overall.level == 3


def test_a_hand_with_hints_counts_for_its_unaided_share():
    assert Standing.after([game_of(10), game_of(30, share=0.1)]).needed == ENOUGH_HANDS - 13
    assert Standing.after([game_of(ENOUGH_HANDS)]).needed == 0


def test_each_stretch_has_enough_hands():
    games = [game_of(25, began=-n, leading=[50 * (n > 1), 90, 50, 0]) for n in range(5)]
    found = [(one.began, one.hands, one.overall.level) for one in stretches(games)]
    assert found == [(-1, 50, 3), (-3, 50, 2)]
