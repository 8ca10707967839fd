"""A program written against 0.1.0, which uses all of its docs/library.md. Never change it."""

import copy
import json
import pickle
import random

import cajun_cards as cc

DECK = [rank + suit for suit in "cdhs" for rank in "23456789TJQKA"]
VIEW = "seat rules dealer turn scores phase hand_number trump hand hand_sizes drawn trick winning"
VIEW += " tricks legal_moves events"
BOURRE = "pot penalty turned dealt_in stayed passed tricks_won widow_for_sale widow_buyer"
ADDED = {cc.BourreView: BOURRE, cc.PedroView: "bids bid bidder points buried pick to_keep"}
PHASES = "declare draw bid trump keep play between over"
MOVES = {
    **dict.fromkeys(("pass", "stay", "widow"), ""),
    **dict.fromkeys(("keep", "bury", "play"), "card"),
    "draw": "cards",
    "bid": "points double",
    "trump": "suit",
}
EVENTS = {
    **dict.fromkeys(("passed", "ante_waived", "choosing", "made_six"), "seat"),
    **dict.fromkeys(("played", "kept", "buried"), "seat card"),
    **dict.fromkeys(("dealt", "threw", "received"), "seat cards"),
    **dict.fromkeys(
        ("anted", "bought_widow", "stayed", "took_pot", "went_bourre", "shared_pot"), "seat chips"
    ),
    "hand_started": "number dealer seats",
    "drew": "seat count",
    "trick_won": "seat plays",
    "game_over": "winners reason",
    "trump_turned": "card",
    "reshuffled": "count",
    "pot_carried": "chips tied",
    "settled": "scores pot tricks winner bourre",
    "bid_made": "seat bid",
    "trump_named": "seat suit",
    "points_taken": "team card points",
    "scored": "scores bidder bid made points changes",
}


def has(value, names):
    return [getattr(value, name) for name in names.split()]


def refuses(error, call, *arguments, **keywords):
    try:
        call(*arguments, **keywords)
    except error as refusal:
        return isinstance(refusal, cc.CardsError) and isinstance(refusal, ValueError)
    return False


def cards_and_moves():
    card = cc.Card.parse("10♥")
    assert (card.rank, card.suit, card.symbol, str(card)) == (10, cc.Suit.HEARTS, "10♥", "Th")
    assert list("cdhs") == [cc.Suit.CLUBS, cc.Suit.DIAMONDS, cc.Suit.HEARTS, cc.Suit.SPADES]
    bid = cc.Move.parse("bid 14-28")
    assert (bid.kind, bid.points, bid.double, str(bid)) == ("bid", 14, True, "bid 14-28")
    assert str(cc.Move.parse("draw 9d 2c")) == "draw 2c 9d"
    assert pickle.loads(pickle.dumps(bid)) == bid == copy.copy(bid)


def one_game():
    names = ["Odile", "T-Boy", "Mémère"]
    game = cc.new_game("booray", seed=1, dealer=2, names=names, players=3, ante=2)
    assert isinstance(game, cc.Game)
    game.deal(deck=" ".join(DECK), reshuffle=DECK, sitting_out=[1])
    assert (list(game.names), game.dealer, game.turn, game.rules.ante) == (names, 2, 0, 2)
    assert (list(game.scores), game.pot) == ([98, 100, 98], 4)
    assert [str(card) for card in game.view(0).hand] == ["2c", "4c", "6c", "8c", "Tc"]
    assert refuses(cc.IllegalMoveError, game.play, "bid 7")
    assert refuses(cc.NotationError, game.play, "fold")
    assert refuses(cc.RulesError, game.view, 3)
    before, twin = game.view(0), copy.deepcopy(game)
    game.play("stay")
    assert twin.view(0) == before == pickle.loads(pickle.dumps(before)) != game.view(0)
    assert json.loads(cc.dumps(game, finished_only=True))["hands"] == []
    assert cc.loads(cc.dumps(game)).view(0) == pickle.loads(pickle.dumps(game)).view(0)
    game.undo()
    assert game.view(0) == before
    game.play("stay")
    game.play(cc.Move.parse("pass"))
    game.end()
    assert (game.over, list(game.winners), list(game.scores)) == (True, [0], [102, 100, 98])
    assert refuses(cc.RecordError, cc.loads, "{}")
    assert refuses(cc.RulesError, cc.new_game, "poker")


def every_kind_of_thing():
    rng, phases, moves, events = random.Random(1), set(), set(), set()
    tables = [("bourre-family", {}), ("booray", {"players": 8}), *[("pedro", {})] * 8]
    for preset, house in tables * 3:
        game = cc.new_game(preset, hands=4, **house)
        while not game.over:
            game.deal(rng.sample(DECK, 52), None if preset == "pedro" else DECK)
            while game.turn is not None:
                legal = list(game.legal_moves())
                move = rng.choice(legal + [one for one in legal if one.kind == "stay"] * 4)
                phases.add(game.view(None).phase)
                moves.add(move.kind)
                has(move, MOVES[move.kind])
                game.play(move)
            for view in map(game.view, (0, 1, None)):
                assert isinstance(view, cc.View)
                has(view, f"{VIEW} {ADDED[type(view)]}")
                phases.add(view.phase)
                for event in view.events:
                    assert isinstance(event, cc.Event)
                    events.add(event.kind)
                    has(event, EVENTS.get(event.kind, ""))
    assert phases == set(PHASES.split())
    assert moves == set(MOVES), set(MOVES) - moves
    assert events >= set(EVENTS), set(EVENTS) - events


def bots_and_the_coach():
    for preset, chances in (("booray", {"pot", "tie", "bourre"}), ("pedro", {"made", "stands"})):
        game = cc.new_game(preset, seed=5)
        game.deal()
        view = game.view(game.turn)
        for level in ("random", "beginner", "regular", "expert"):
            first, second = (cc.bot(level, seed=1, effort=0.05).choose(view) for _ in "12")
            assert first == second
            assert first in view.legal_moves
        advice = cc.advise(view, effort=0.05)
        assert isinstance(advice, cc.Advice)
        assert list(advice.moves) == [advice.move]
        assert set(advice.chances) <= chances
        assert advice.reason in str(advice)
        assert advice.numbers in str(advice)
        while game.turn is not None:
            game.play(game.legal_moves()[-1])
        review = cc.review(game, hands=[1], effort=0.05)
        assert isinstance(review, cc.Review)
        assert {"decisions", "luck"} <= set(review.to_dict())
        has(review.luck[0], "hands dealt average rank")
        for decision in review.decisions:
            assert isinstance(decision, cc.Decision)
            assert decision.grade in ("best", "fine", "slip", "mistake")
            has(decision, "hand number seat move best loss verdict numbers advice")


class First:
    def choose(self, view):
        return view.legal_moves[0]


class Cheat:
    def choose(self, view):
        return cc.Move.parse("bid 7")


def matches():
    player: cc.Bot = First()
    bots = ["regular", lambda seed: player]
    report = cc.run_arena(
        "pedro", bots, games=4, hands=3, seed=1, effort=1.0, jobs=1, records=None, target=31
    )
    assert isinstance(report, cc.ArenaReport)
    assert report.low <= report.mean <= report.high
    assert (report.games, report.seed, "margin" in report.to_dict()) == (4, 1, True)
    try:
        cc.run_arena("booray", ["regular", lambda seed: Cheat()], games=10, seed=1, jobs=1)
    except cc.BotError as error:
        return has(error, "bot seat record")
    raise AssertionError("the arena took an illegal move")


for part in (cards_and_moves, one_game, every_kind_of_thing, bots_and_the_coach, matches):
    part()
print("It all works.")
