"""Reviews: fair, free of hindsight, and of finished hands only."""

import random
from math import comb
from statistics import mean

import pytest
from support import bourre_deck, finish_hand, pedro_deck, play

import cajun_cards as cc
from cajun_cards.coach import search
from cajun_cards.coach.luck import luck_of
from cajun_cards.coach.replay import finished_hands, positions, rewound, rewound_for
from cajun_cards.coach.reviews import finest
from cajun_cards.text.knowledge import knowledge
from cajun_cards.text.per_game import narrator_for


def played(preset, levels, hands, seed=4, **house):
    game = cc.new_game(preset, seed=seed, hands=hands, **house)
    bots = [cc.bot(level, seed=9, effort=0.3) for level in levels]
    while not game.over:
        game.deal()
        while game.turn is not None:
            game.play(bots[game.turn].choose(game.view(game.turn)))
    return game


@pytest.mark.parametrize(
    ("preset", "house"), [("booray", {"players": 4, "chips": 9999}), ("pedro", {"target": 500})]
)
def test_a_random_player_is_blamed_far_more_than_experts(preset, house):
    game = played(preset, ["random", "expert", "expert", "expert"], 6, **house)
    decisions = cc.review(game, effort=0.4).decisions
    losses = [sum(one.loss for one in decisions if one.seat == seat) for seat in range(4)]
    assert losses[0] > 8 * max(mean(losses[1:]), 0.2)
    for one in decisions:
        assert one.loss >= 0
        assert (one.grade == "best") == (one.move == one.best)
        assert one.best in rewound(game, one.hand, one.number).legal_moves()
        assert one.loss == 0 or one.grade != "best"


def bourre(own, rival, moves):
    game = cc.new_game("booray", dealer=1, players=2, max_draw=0)
    game.deal(bourre_deck([own, rival], "2s"))
    play(game, moves)
    finish_hand(game, random.Random(1))
    return game


def test_a_grade_owes_nothing_to_how_the_cards_lay():
    own = "Qs Js 9s Ah Kh"
    lucky, unlucky = (bourre(own, rival, "stay, stay") for rival in ("", "As Ks Ts 8s 7s"))
    assert lucky.scores[0] > 100 > unlucky.scores[0]
    first, second = (cc.review(game).decisions[0] for game in (lucky, unlucky))
    assert first == second
    assert (first.grade, first.loss) == ("best", 0)


def test_passing_a_sure_thing_costs_what_it_would_have_won():
    game = bourre("3c 4c 5d 6h 7h", "As Ks Qs Js Ts", "stay, pass")
    passing = cc.review(game).decisions[-1]
    assert (passing.seat, str(passing.best), passing.grade) == (1, "stay", "mistake")
    assert passing.loss == pytest.approx(
        2 + (2 - 1) / 2
    )  # the pot, and half a bourré less its waiver
    assert (
        passing.verdict == "A mistake. It gives up a sure pot. On average it costs about 3 chips."
    )


def test_a_big_loss_that_a_few_samples_leave_in_doubt_is_looked_at_longer(monkeypatch):
    game = cc.new_game("pedro", dealer=3)
    game.deal(pedro_deck(["Ah Kh 9h 3h Kc 8c 7d 3s 4s", "", "", ""]))
    play(game, "bid 8, pass, pass, pass")
    monkeypatch.setattr(search, "_ROUNDS", (0, 0.35))
    monkeypatch.setattr(search, "_SETTLED", 0)
    monkeypatch.setattr(search, "BEYOND_NOISE", 8)
    inquiry, clubs = search.Inquiry(game.view(0), 1), (cc.Move.parse("trump c"),)
    assert not inquiry.shortfall(inquiry.brief.option(clubs))
    assert inquiry.shortfall(inquiry.option(clubs)) >= 1


def test_moves_that_cannot_differ_are_never_blamed():
    for card in ("As", "Ks", "Qs", "Js", "Ts"):
        game = cc.new_game("bourre-family", dealer=1, players=2, max_draw=0, widow=False)
        game.deal(bourre_deck(["As Ks Qs Js Ts", "? ? ? ? 2s"]))
        play(game, f"stay, stay, draw, draw, {card}")
        finish_hand(game, random.Random(1))
        own = [one for one in cc.review(game).decisions if one.seat == 0]
        assert [one.loss for one in own] == [0] * 5


def test_a_move_that_mattered_is_praised_and_one_that_did_not_is_not():
    game = bourre("3c 4c 5d 6h 7h", "As Ks Qs Js Ts", "stay, stay")
    own = [one for one in cc.review(game, effort=0.2).decisions if one.seat == 1]
    assert own[0].verdict == "Well done. Passing, the next best, would have cost about 3 chips."
    assert finest(own) is own[0]
    assert not any(one.merit or "Well done" in one.verdict for one in own[1:])


def choices_in(game):
    """By the number of each move that had a choice, whether the hand was decided by then."""
    steps = enumerate(positions(game.rules, finished_hands(game)[0]), 1)
    return {at: hand.decided for at, (hand, _) in steps if len(hand.legal) > 1}


def test_moves_with_nothing_left_to_play_for_are_not_graded():
    games = (played("pedro", ["regular"] * 4, 1, seed=seed) for seed in range(99))
    game = next(one for one in games if any(choices_in(one).values()))
    graded = [one.number for one in cc.review(game, effort=0.01).decisions]
    assert graded == [at for at, decided in choices_in(game).items() if not decided]


def test_a_retry_is_in_the_seat_that_is_asked_for():
    game = cc.new_game("booray", dealer=2, players=3, max_draw=0)
    game.deal(bourre_deck(["", "", ""], "2s"))
    play(game, "stay, pass, stay")
    finish_hand(game, random.Random(1))
    seats = [rewound_for(game, 1, 3, seat) for seat in (None, 0, 1)]
    # A seat that has passed goes back to when it did.
    assert [(again.turn, seat) for again, seat in seats] == [(2, 2), (2, 0), (1, 1)]
    with pytest.raises(cc.CardsError, match="seat"):
        rewound_for(game, 1, 3, 3)


def test_how_often_such_cards_come_is_what_fair_deals_give():
    game = bourre("As Ks Qs Js Ts", "3c 4c 5d 6h 7h", "pass, pass")
    best, worst = luck_of(game.rules, finished_hands(game))
    assert worst.rarity == pytest.approx(comb(36, 5) / comb(51, 5))  # no trump, and no ace
    assert worst.how_often == "Cards no better than these come in about 1 hand in 5."
    assert best.rarity == pytest.approx(comb(9, 2) / comb(51, 5))  # the top three, and two more
    assert best.how_often == "Cards at least this good come in about 1 hand in 50,000."


def test_a_live_hand_is_out_of_reach():
    game = bourre("As", "Ks", "pass, pass")
    game.deal()
    game.play("stay")
    assert {one.hand for one in cc.review(game).decisions} == {1}
    assert cc.review(game).luck[0].hands == 1
    for ask in (lambda: cc.review(game, hands=[2]), lambda: rewound(game, 2, 1)):
        with pytest.raises(cc.RulesError, match="no finished hand 2: only hand 1 is"):
            ask()


def test_a_retry_has_the_same_cards_and_stakes_and_then_new_decks():
    game = played("bourre-family", ["regular"] * 5, 4)
    again = rewound(game, 3, 2)
    for move in finished_hands(game)[2].moves[1:]:
        again.play(move)
    assert again.sheet == game.sheet[:3]
    again.deal()
    assert [*again.history()][3].decks.deck != finished_hands(game)[3].decks.deck


@pytest.mark.parametrize("preset", ["booray", "bourre-family", "pedro"])
def test_the_averages_are_those_of_fair_deals(preset):
    lucks = []
    for seed in range(40):
        game = cc.new_game(preset, seed=seed, **{"target": 9999} if preset == "pedro" else {})
        for _ in range(12):
            game.deal()
            while game.turn is not None:
                game.play(game.legal_moves()[0])
        lucks += luck_of(game.rules, finished_hands(game))
    for name in lucks[0].dealt:
        dealt, average = (
            mean(one[name] for one in row)
            for row in zip(*((luck.dealt, luck.average) for luck in lucks), strict=True)
        )
        assert dealt == pytest.approx(average, rel=0.07)
    assert 0.12 < mean(luck.verdict == "Good cards" for luck in lucks) < 0.28  # a fifth


def test_what_a_seat_knew_names_no_card_of_another_hand_as_held():
    game = cc.new_game("pedro", dealer=3)
    game.deal(pedro_deck(["Ah Kh Qh Jh Th 9h", "8h 7h 6h 5h 5d 4h", "", ""]))
    play(game, "bid 7, pass, pass, pass, trump h")
    while game.view(0).phase == "keep":
        game.play(game.legal_moves()[0])
    game.play("Ah")
    knew = knowledge(game.view(1), narrator_for(game.rules, game.names))
    assert knew["Own cards"] == "8♥ 7♥ 6♥ 5♥ 5♦ 4♥"
    assert knew["Cards played"] == "A♥"
    assert knew["Trumps not yet seen"] == "K♥ Q♥ J♥ 10♥ 9♥ 3♥ 2♥"
    assert knew["Said aloud"].startswith("Player 1 bid 7. Player 2 passed.")
