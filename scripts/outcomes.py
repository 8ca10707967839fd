"""Count how hands of Pedro end between strong players, for the expert's chances of the game.

It takes two minutes, and writes bots/expert/pedro/outcomes.npy.
"""

import numpy as np

import cajun_cards as cc
from cajun_cards.bots.expert.pedro.win_probability import OUTCOMES
from cajun_cards.games.pedro.bids import rank_of
from cajun_cards.games.pedro.deal import ALL_POINTS, SEATS
from cajun_cards.games.pedro.scoring import team_of

HANDS = 20_000


def main() -> None:
    counts, strong = np.zeros((2, ALL_POINTS + 1, ALL_POINTS + 1), np.float32), cc.bot("strong")
    for seed in range(HANDS):
        game = cc.new_game("pedro", seed=seed, dealer=SEATS - 1)  # so that team 0 bids first
        game.deal()
        while game.turn is not None and not (view := game.view(game.turn)).decided:
            game.play(strong.choose(view))
        view = game.view(None)
        bidders = team_of(view.bidder)
        counts[bidders, rank_of(view.bid), view.points[bidders]] += 1
    np.save(OUTCOMES, counts / HANDS)


if __name__ == "__main__":
    main()
