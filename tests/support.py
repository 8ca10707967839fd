"""Stacked decks, random play and random house rules, for any test."""

from hypothesis import settings
from hypothesis import strategies as st

import cajun_cards as cc

DECK = [rank + suit for suit in "cdhs" for rank in "23456789TJQKA"]
BOURRE_PRESETS = ["booray", "bourre-family", "bourre-classic"]
PEDRO_PRESETS = ["pedro", "pedro-thibodaux", "pedro-houma", "pedro-classic"]
PRESETS = BOURRE_PRESETS + PEDRO_PRESETS
BOURRE_OPTIONS = {
    "widow_for": "dealers_left",
    "dealer_antes": True,
    "trump_card": "named",
    "cinch": "run",
    "rebuy": True,
}
"""The settings that no preset uses, all at once."""
PEDRO_OPTIONS = {
    "must_trump": True,
    "first_lead": "trump",
    "twenty_eight": True,
    "ace_and_deuce": True,
    "going_out": "own_bid",
}


def stacked(top, spare=DECK):
    """A whole deck that starts with `top`. Each "?" takes the next unused card of `spare`."""
    unused = iter(dict.fromkeys(card for card in [*spare, *DECK] if card not in top))
    return [next(unused) if card == "?" else card for card in top] + list(unused)


def padded(cards, size):
    cards = cards.split()
    return cards + ["?"] * (size - len(cards))


def bourre_deck(hands, turned="", stock="", size=5):
    """A deck that deals `hands`, from the dealer's left, and goes on with `turned` and `stock`.

    A short hand is filled with the lowest unused clubs, then diamonds. If the dealer turns their
    own card, it is the last of their hand; a widow is the start of `stock`.
    """
    rounds = zip(*(padded(hand, size) for hand in hands), strict=True)
    return stacked([card for one in rounds for card in one] + f"{turned} {stock}".split())


def pedro_deck(hands, stock="", spare=DECK):
    """A deck that deals four `hands`, from the dealer's left, and leaves `stock` on top."""
    hands = [padded(hand, 9) for hand in hands]
    dealt = [card for at in (0, 3, 6) for hand in hands for card in hand[at : at + 3]]
    return stacked(dealt + stock.split(), spare)


def play(game, moves):
    """Make moves given as "stay, pass, draw 2c"."""
    for move in moves.split(","):
        game.play(move)


def bourre_at_first_lead(preset, trump, hands, **house):
    """Everyone stays and stands pat. The dealer is an extra, last seat, holding the trump three."""
    house |= {"need_trump": False, "widow": False, "trump_card": "dealer"}
    game = cc.new_game(preset, players=len(hands) + 1, dealer=len(hands), **house)
    game.deal(bourre_deck([*hands, f"? ? ? ? 3{trump}"]))
    while game.view(None).phase != "play":
        game.play("stay" if game.view(None).phase == "declare" else "draw")
    return game


def pedro_at_first_lead(trump, hands, **house):
    """Seat 0 has the bid at 7. Each of `hands` is a seat's six cards after the draw."""
    hands = [hand.split() for hand in hands]
    off = "5" + dict(zip("cdhs", "shdc", strict=True))[trump]
    trumps = [rank + trump for rank in "23456789TJQKA"] + [off]
    named = [card for hand in hands for card in hand]
    assert sorted(card for card in named if card in trumps) == sorted(trumps)
    dealt = [" ".join(card for card in hand if card in trumps) for hand in hands]
    stock = " ".join(card for card in named if card not in trumps)
    game = cc.new_game("pedro", dealer=3, **house)
    game.deal(pedro_deck(dealt, stock))
    play(game, f"bid 7, pass, pass, pass, trump {trump}")
    while game.view(None).phase == "keep":
        game.play(next(move for move in game.legal_moves() if str(move.card) in hands[3]))
    return game


def legal(game):
    return [str(move) for move in game.legal_moves()]


def text(cards):
    return " ".join(map(str, cards))


def finish_hand(game, rng):
    while game.turn is not None:
        game.play(rng.choice(game.legal_moves()))


def random_steps(game, rng):
    """Play a game out at random, pausing after each deal, move and end."""
    while not game.over:
        able = [seat for seat in range(len(game.names)) if seat not in game.broke]
        resting = game.rules.game == "bourre" and len(able) > 2 and rng.random() < 0.2
        game.deal(sitting_out=[rng.choice(able)] if resting else [])
        yield
        while game.turn is not None:
            moves = game.legal_moves()
            # Passing less often than chance would makes for full tables and empty stocks.
            game.play(rng.choice([move for move in moves if move.kind == "stay"] * 2 + [*moves]))
            yield
        if not game.over and rng.random() < 0.1:
            game.end()
            yield


def every_view(game):
    return [game.view(seat) for seat in (*range(len(game.names)), None)]


@st.composite
def bourre_rules(draw):
    trump_card = draw(st.sampled_from(["stock", "dealer", "named"]))
    switches = ("need_trump", "widow", "draw_at_once", "must_trump", "must_beat", "ante_waivers")
    switches += ("dealer_antes", "rebuy")
    return {
        "players": draw(st.integers(2, 8)),
        "hand_size": draw(st.sampled_from([5, 4])),
        "chips": draw(st.sampled_from([100, 12, 3, 1])),
        "ante": draw(st.integers(1, 5)),
        "trump_card": trump_card,
        "dealer_plays_ace": trump_card == "dealer" and draw(st.booleans()),
        "widow_price": draw(st.integers(0, 5)),
        "widow_for": draw(st.sampled_from(["anyone", "dealers_left"])),
        "stay_fee": draw(st.integers(0, 3)),
        "max_draw": draw(st.none() | st.integers(0, 5)),
        "cinch": draw(st.sampled_from(["none", "lead_ace", "run", "full"])),
        "penalty": draw(st.just("pot") | st.integers(0, 30)),
        "pot_limit": draw(st.none() | st.integers(1, 20)),
        "until": draw(st.sampled_from(["first_broke", "doubled", "last_standing"])),
        "hands": draw(st.integers(1, 4)),
        **{name: draw(st.booleans()) for name in switches},
    }


@st.composite
def pedro_rules(draw):
    doubles = draw(st.booleans())
    ace_and_deuce = doubles and draw(st.booleans())
    lowest_bids = st.integers(1, 13 if ace_and_deuce else 14)
    return {
        "min_bid": draw(lowest_bids),
        "forced_bid": draw(lowest_bids),
        "double_fourteen": doubles,
        "follow": draw(st.sampled_from(["strict", "or_trump", "free"])),
        "deuce": draw(st.sampled_from(["holder", "winner"])),
        "target": draw(st.sampled_from([52, 104, 10, 1])),
        "hands": draw(st.integers(1, 3)),
        "must_trump": draw(st.booleans()),
        "first_lead": draw(st.sampled_from(["any", "trump"])),
        "twenty_eight": doubles and draw(st.booleans()),
        "ace_and_deuce": ace_and_deuce,
        "going_out": draw(st.sampled_from(["bidders", "higher", "own_bid"])),
    }


def _games(preset, rules):
    seeds = st.integers(0, 2**32)
    return st.builds(lambda seed, house: cc.new_game(preset, seed=seed, **house), seeds, rules)


bourre_games = _games("booray", bourre_rules())
pedro_games = _games("pedro", pedro_rules())
games = bourre_games | pedro_games
"""New games, not yet dealt, under any house rules."""


def quick_examples(count):
    """Settings for a costly property: only so many examples in the quick run."""
    quick = settings.get_current_profile_name() == "quick"
    return settings(max_examples=count) if quick else settings()
