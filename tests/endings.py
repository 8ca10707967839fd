"""Games whose ends need explaining."""

from support import bourre_deck, pedro_deck, play

import cajun_cards as cc

BOTH_OUT = "Both teams went out, so the bidders win."
NAMES = ["Ann", "Bob", "Cy", "Di"]
ANY_DEAL = bourre_deck(["", "", ""], "2s")
LONE_ACE = pedro_deck(["Ah", "Kh Qh Jh Th 5d 5h", "", "2h"])
"""Ann has the ace of hearts, and every other point is Bob's or Di's."""


def stopped_with_a_pot():
    """Nobody stays, so 99 chips each and a pot of 3, which is then shared."""
    game = cc.new_game("booray", players=3, dealer=2, names=NAMES[:3])
    game.deal(ANY_DEAL)
    play(game, "pass, pass, pass")
    game.end()
    return game


def both_teams_out():
    """Ann and Cy bid, and win, with the lower score."""
    game = cc.new_game("pedro", dealer=3, names=NAMES, min_bid=1, target=1)
    game.deal(LONE_ACE)
    play(game, "bid 1, pass, pass, pass, trump h")
    while game.turn is not None:
        moves = game.legal_moves()
        game.play("Ah" if "Ah" in map(str, moves) else moves[-1])
    assert (game.winners, game.scores[0] < game.scores[1]) == ((0, 2), True)
    return game
