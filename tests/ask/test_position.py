"""`position`: a view from what one player remembers."""

from dataclasses import replace
from itertools import repeat
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import games

import cajun_cards as cc
from cajun_cards.ask.calls import DrawOf
from cajun_cards.ask.question import Question, read_cards, read_moves
from cajun_cards.bots import LEVELS
from cajun_cards.games.presets import preset_rules
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.rules_link import path_of

NINE, FIVE, SIX = "Ah Kh Qh Jh 2h 5d 3c 4s 8s", "As Ks 9s Ad 3c", "Ah Kh 2h 5d Kc 9s"
WON = ["bid 7", "pass", "pass", "pass", "trump h"]


def test_pedro_from_a_hand_and_two_bids():
    view = cc.position("pedro", NINE, before=["pass", "bid 7"], scores=(40, -7))
    assert (view.seat, view.turn, view.dealer, view.phase) == (0, 0, 1, "bid")
    assert view.hand == tuple(sorted(map(cc.Card.parse, NINE.split())))
    assert [(seat, bid and bid.points) for seat, bid in view.bids] == [(2, None), (3, 7)]
    assert view.scores == (40, -7)
    assert [str(move) for move in view.legal_moves[:2]] == ["pass", "bid 8"]


def test_bourre_from_a_hand_and_the_turned_card():
    view = cc.position("booray", FIVE, turned="4s", players=5, before=["stay"])
    assert (view.turn, view.dealer, view.stayed, view.trump) == (0, 3, (4,), "s")
    assert (view.pot, view.scores, str(view.turned)) == (5, (99,) * 5, "4s")
    rich = cc.position("booray", FIVE, turned="4s", players=3, pot=40, scores=[7, None, 0])
    assert (rich.pot, rich.penalty, rich.scores) == (40, 40, (7, 99, 0))


def test_cards_and_moves_are_read_as_people_type_them():
    typed = cc.position("pedro", "a♥, K♥\ufe0f qH,jh 2♡ 5D 3c 4s 8S", before="Pass, BID 7")
    cards = [cc.Card.parse(one) for one in NINE.split()]
    assert typed == cc.position("pedro", cards, before=[cc.Move.parse("pass"), "bid 7"])
    assert str(cc.position("booray", "10h 9h 8h 7h 6h", turned="10♠").turned) == "Ts"


def test_a_bid_may_be_given_as_it_is_spoken():
    assert read_moves("pass, 7, 14-28") == read_moves("pass, bid 7, bid 14-28")


def test_a_named_game_goes_by_its_rules_or_its_link():
    rules = preset_rules("pedro").changed({"min_bid": 8})
    link = f"https://cards.example{path_of(NamedGame(rules, 'Camp'))}"
    assert (
        cc.position(link, NINE) == cc.position(rules, NINE) == cc.position("pedro", NINE, min_bid=8)
    )


def decisions(game, rng):
    """Each decision of a first hand that can be asked about, and its question."""
    game.deal()
    said, anted = [], game.view(None)
    while game.turn is not None and not (view := game.view(game.turn)).trick:
        seats, is_pedro = game.rules.players, game.rules.game == "pedro"
        if view.phase == "play" and not is_pedro:
            return
        move = rng.choice(game.legal_moves()[: rng.choice([2, 99])])
        if view.phase != "keep":
            turned = getattr(view, "turned", None)
            scores = (anted.scores * 2)[view.seat % len(anted.scores) :][: len(anted.scores)]
            pot = getattr(anted, "pot", None)
            yield view, Question(NamedGame(game.rules), view.hand, (*said,), turned, scores, pot)
            said.append(move)
        game.play(move)
        if is_pedro and move.kind == "trump":
            drawn = game.view(None).drawn
            said += [DrawOf(drawn[(game.dealer + step) % seats]) for step in (1, 2, 3)]


def public(view):
    """What a view says, from its own seat's point of view."""
    seats = view.rules.players

    def from_me(values):
        return [values[(view.seat + step) % len(values)] for step in range(len(values))]

    return (
        (view.phase, view.hand, tuple(view.legal_moves), view.trump, getattr(view, "pot", 0)),
        ((view.dealer - view.seat) % seats, from_me(view.drawn), from_me(view.scores)),
        [
            (event.kind, (event.seat - view.seat) % seats, getattr(event, "bid", None))
            for event in view.events
            if event.kind in ("passed", "stayed", "bid_made", "bought_widow", "drew", "anted")
        ],
    )


@given(games, st.integers(0, 99))
def test_any_real_decision_can_be_asked_and_the_unseen_cards_bear_on_nothing(game, seed):
    rng = Random(seed)
    for real, question in decisions(game, rng):
        view = question.posed().view
        assert public(view) == public(real)
        assert question.posed(rng.sample(range(52), 52)).view == view
        forgotten = tuple(DrawOf(None) if one.kind == "draw" else one for one in question.said)
        vague = replace(question, said=forgotten, scores=(), pot=None)
        assert vague.posed(rng.sample(range(52), 52)).view == vague.posed().view
        assert vague.posed().view.hand == real.hand


HARD_TO_FILL = [
    ("booray", "As Ks Qs Js Ts", ["stay"] * 7, {"turned": "2s", "need_trump": True, "players": 8}),
    ("bourre-classic", FIVE, ["stay", "draw 5"] * 5 + ["stay"], {"turned": "Ah"}),
    ("bourre-classic", "As 2d 3d 4d 5d", ["pass"] * 6, {"turned": "As"}),
    ("bourre-family", FIVE, ["widow", "stay", "pass"], {"turned": "4s"}),
    ("bourre-family", FIVE, ["pass", "widow"], {"turned": "4s"}),
    ("booray", FIVE, [], {"trump_card": "named"}),
    ("booray", FIVE, ["trump s", "stay", "stay", "draw ?"], {"trump_card": "named", "players": 2}),
    ("pedro", "Ah Ad As 2h 2d 2s 3c 4c 5c", ["bid 14"], {"ace_and_deuce": True}),
    (
        "pedro",
        SIX,
        ["bid 14-28", "bid 28-56", "pass", "pass", "trump h"],
        {"ace_and_deuce": True, "twenty_eight": True},
    ),
    ("pedro", NINE, WON, {}),
    ("pedro", "Ah Kh Qh Jh 9h 8h 7h", WON, {}),
    ("pedro", "Ah Kh Qh Jh 9h 8h 7h", [*WON, "bury 7h"], {}),
    ("pedro", "Ac Kc Qs Js 9d 8d", [*WON, "draw 6", "draw 6", "draw 4"], {}),
    ("pedro", SIX, ["pass"] * 3 + ["bid 6", "trump h", "draw 6", "draw 6", "draw 4"], {}),
    ("pedro", NINE, ["bid 7"], {"scores": (-(10**6), 51), "hands": 1}),
    ("booray", FIVE, ["stay"], {"turned": "4s", "pot": 10**9, "scores": [0, 1, 2, 3, 10**12]}),
]


@pytest.mark.parametrize(("preset", "hand", "before", "more"), HARD_TO_FILL)
def test_every_bot_and_the_coach_take_a_position(preset, hand, before, more):
    view = cc.position(preset, hand, before=before, **more)
    for level in LEVELS:
        assert cc.bot(level, seed=1, effort=0.01).choose(view) in view.legal_moves
    assert cc.advise(view, effort=0.01).move in view.legal_moves


def lead(*draws):
    return Question(
        NamedGame(preset_rules("pedro")), read_cards(SIX), read_moves([*WON, *draws])
    ).posed()


def test_what_was_filled_in_is_never_told_as_the_askers_own():
    vague = lead("draw ?", "draw 5")
    assert vague.view.drawn == (2, 5, 4, 5)
    assert vague.assumed == ["The score was 0 to 0.", "You drew 2.", "Your partner drew 4."]
    assert vague.story == (
        "You held A♥ K♥ 5♦ 2♥ 9♠ K♣. You bid 7. The second player passed. Your partner passed. "
        "The dealer passed. You named hearts. The second player drew 5."
    )
    assert lead("draw 3", "draw 5", "draw 4").assumed == ["The score was 0 to 0."]


def test_the_lowest_plain_cards_stand_in_for_those_thrown():
    [thrown] = [one.cards for one in lead().view.events if one.kind == "threw"]
    assert " ".join(map(str, thrown)) == "2c 3c 2d 3d 2s"


SPADES = {"turned": "4s"}
REFUSED = [
    ("pedro", "Ah ah", [], {}, "The A♥ is named twice."),
    ("pedro", "Ah Zh", [], {}, "'zh' is not a card"),
    ("pedro", 9, [], {}, "A hand is cards"),
    ("pedro", SIX, [], {}, "dealt 9 cards, and this is 6"),
    ("pedro", NINE, ["bid 7", "bid 6"], {}, "second player cannot have bid 6. The bid stands at 7"),
    ("pedro", NINE, ["bid 5"], {}, "first player cannot have bid 5. The lowest bid is 6"),
    ("pedro", NINE, ["bid 15"], {}, "cannot have bid 15. There are only 14"),
    ("pedro", NINE, ["pass"] * 4, {}, "cannot have passed. The others passed"),
    ("pedro", NINE, repeat("pass"), {}, "cannot have passed. The bidding was over"),
    ("pedro", NINE, ["stay"], {}, "cannot have stayed. It was time to bid"),
    ("pedro", NINE, 7, {}, "The moves are a list"),
    ("pedro", NINE, [7], {}, "A move is text"),
    ("pedro", NINE, [], SPADES, "The 4♠ cannot have been turned up"),
    ("pedro", NINE, [], {"pot": 5}, "no pot in Pedro"),
    ("pedro", NINE, [], {"scores": (10, 52)}, "At 52 the game was over"),
    ("pedro", NINE, [], {"scores": (1, 2, 3)}, "Give 2 scores"),
    ("pedro", NINE, [], {"scores": (1.5, 2)}, "whole number, not 1.5"),
    ("pedro", NINE, [], {"scores": 30}, "The scores are a list"),
    ("pedro", NINE, [], {"min_bit": 7}, "Did you mean min_bid?"),
    ("pedro", "Ah Ad As Ac 3h 3d 3s 3c 4c", ["bid 14"], {"ace_and_deuce": True}, "bid 14-28. It"),
    ("pedro", "Ah Kh Qh 2c 3c 4c 5c 6c 7c", WON, {}, "After the draw you hold 6 cards"),
    ("pedro", SIX, [*WON, "draw 1"], {}, "You cannot have drawn 1. That does not fit the 4 trumps"),
    ("pedro", SIX, [*WON, "draw 2", "draw 0", "draw 0"], {}, "12 trumps. You hold 4"),
    ("pedro", SIX, [*WON, "draw 6", "draw 6", "draw 5"], {}, "drawn 5. The most .* was 4"),
    ("pedro", SIX, [*WON, "Ah"], {}, "cannot have played the A♥"),
    ("booray", FIVE, [], {}, "which card was turned up"),
    ("booray", "As Ks", [], SPADES, "5 cards, and this has 2"),
    ("booray", FIVE, [], {"turned": "As"}, "cannot hold the A♠: it was turned up, and is nobody's"),
    ("bourre-family", FIVE, [], {"turned": "As"}, "cannot hold the A♠.* the dealer's"),
    ("bourre-family", FIVE, ["pass"] * 4, SPADES, "the turned 4♠ must be in your hand"),
    ("bourre-family", FIVE, ["stay"] * 5, {"turned": "4h"}, "You cannot have stayed. You need a"),
    ("bourre-family", FIVE, ["widow", "stay", "widow"], SPADES, "widow has been sold"),
    ("bourre-family", FIVE, ["stay"] * 4 + ["widow", "stay"], SPADES, "dealer cannot have bought"),
    ("booray", FIVE, ["widow"], SPADES, "You cannot have bought the widow. There is no widow"),
    ("booray", FIVE, ["stay", "draw 2"], SPADES, "second player cannot have drawn 2"),
    ("booray", FIVE, ["stay"] * 5 + ["draw 4"], SPADES | {"max_draw": 3}, "drawn 4. The most"),
    ("booray", FIVE, ["pass"] * 4 + ["stay"], SPADES, "the hand is over"),
    ("booray", FIVE, ["stay"] * 5 + ["draw"] * 5, SPADES, "no further than the draw"),
    ("booray", FIVE, ["stay"], {"trump_card": "named"}, "First the dealer names trump"),
    ("booray", FIVE, [], SPADES | {"pot": 4}, "the antes alone come to 5"),
    ("booray", FIVE, [], SPADES | {"scores": [-1] * 5}, "cannot be -1"),
    ("booray", FIVE, [], SPADES | {"pot": 10**5000}, "so long a number"),
]


@pytest.mark.parametrize(
    ("preset", "hand", "before", "more", "words"), REFUSED, ids=range(len(REFUSED))
)
def test_an_impossible_position_is_refused_by_name(preset, hand, before, more, words):
    with pytest.raises(cc.CardsError, match=words):
        cc.position(preset, hand, before=before, **more)
