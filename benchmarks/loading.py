"""How long a table takes to replay from its log, for a game of Pedro and one ten times as long."""

import random
import time

import cajun_cards as cc
from cajun_cards.table import entries as log
from cajun_cards.table.state import Table


def log_of(hands: int) -> list[log.Entry]:
    game, rng = cc.new_game("pedro", seed=1, dealer=0, target=10**9, hands=hands), random.Random(1)
    seats = [log.Seat(bot="regular", name=name) for name in "ABCD"]
    entries = [log.Ruled.by(game.rules), log.Seated(seats=seats), log.Started(dealer=0)]
    while not game.over:
        game.deal()
        entries.append(log.Dealt.of(game.latest.decks, ()))
        while game.turn is not None:
            move = rng.choice(game.legal_moves())
            game.play(move)
            entries.append(log.Moved(moves=[str(move)], member=None))
    return entries


if __name__ == "__main__":
    for hands in (300, 3000):
        entries = log_of(hands)
        start = time.process_time()
        Table.replayed("", enumerate(entries, 1))
        print(f"{hands:,} hands, {len(entries):,} entries: {time.process_time() - start:.2f} s")
