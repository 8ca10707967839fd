"""What the instinct notices in Pedro: one hand, and what everyone can see."""

from cajun_cards.bots.expert.pedro import table as pedro
from cajun_cards.bots.expert.pedro.table import BIDDING, DEALER, NAMING, PASS, PLAYING, Table
from cajun_cards.bots.expert.policy import Mind, begin, conclude, note, only, option, trait
from cajun_cards.bots.jit import compiled
from cajun_cards.engine.bits import ACE, RANKS, SUIT_CARDS, TWO, above, card_of, lowest
from cajun_cards.games.pedro import scoring, tricks
from cajun_cards.games.pedro.rules import HAND_SIZE, SEATS

_ACES = sum(1 << card_of(suit, ACE) for suit in range(4))


@compiled
def weigh(table: Table, hand: int, mind: Mind) -> None:
    """The odds of each move for the place whose turn it is, if it holds `hand`."""
    if table.phase == PLAYING:
        legal = pedro.legal_cards(table, hand)
        if legal & legal - 1:
            _cards(table, hand, legal, mind)
        else:
            only(mind, lowest(legal))
        return
    _suits(table, hand, mind)
    if table.phase == BIDDING:
        best = 0
        for suit in range(1, 4):
            best = suit if mind.odds[suit] > mind.odds[best] else best
        _bids(table, hand, best, mind)


@compiled
def _holding(hand: int, trump: int) -> tuple[int, int, int, int, int]:
    """A suit as trumps: its A K Q J as bits, its 10 and 2 as bits, its Pedros, length and spots."""
    ranks = hand >> RANKS * trump
    pedros = (hand & scoring.pedros(trump)).bit_count()
    length = (hand & tricks.trump_cards(trump)).bit_count()
    return (
        ranks >> 9 & 15,
        ranks >> 7 & 2 | ranks & 1,
        pedros,
        length,
        (ranks >> 4 & 15).bit_count(),
    )


@compiled
def _suits(table: Table, hand: int, mind: Mind) -> None:
    begin(mind, NAMING)
    note(mind, int(table.turn == DEALER), 2)
    note(mind, table.follow, 3)
    note(mind, int(table.holder_keeps_deuce), 2)
    note(mind, max(0, table.bid - 6) if table.phase == NAMING else 1, 9)
    for suit in range(4):
        honours, counters, pedros, length, spots = _holding(hand, suit)
        option(mind, suit)
        trait(mind, honours, 16)
        trait(mind, counters, 4)
        trait(mind, 8 * pedros + min(length, 7), 24)
        trait(mind, 3 * (honours >> 2) + pedros, 12)
        trait(mind, spots, 5)
    conclude(mind)


@compiled
def _bids(table: Table, hand: int, trump: int, mind: Mind) -> None:
    turn, least = table.turn, pedro.lowest_bid(table)
    honours, counters, pedros, length, spots = _holding(hand, trump)
    begin(mind, BIDDING)
    note(mind, honours, 16)
    note(mind, counters, 4)
    note(mind, 8 * pedros + min(length, 7), 24)
    note(mind, spots, 5)
    note(mind, (hand & _ACES).bit_count(), 4)
    note(mind, 3 * turn + (1 + ((turn - table.bidder) & 1) if table.bid else 0), 12)
    note(mind, max(0, least - 5), 10)
    note(mind, max(0, table.bids[turn - 2] - 5) if turn >= 2 else 0, 6)
    note(mind, table.follow, 3)
    note(mind, int(table.holder_keeps_deuce), 2)
    note(mind, int(table.double_fourteen), 2)
    for bid in range(PASS if pedro.may_pass(table) else least, scoring.ALL_POINTS + 1):
        if bid == PASS or bid >= least:
            option(mind, bid)
            trait(mind, bid, 15)
            trait(mind, 0 if bid == PASS else 1 + bid - least, 5)
    conclude(mind)


@compiled
def _cards(table: Table, hand: int, legal: int, mind: Mind) -> None:
    trump, turn, down = table.trump, table.turn, table.down
    trumps, pedros, stake = tricks.trump_cards(trump), scoring.pedros(trump), pedro.contested(table)
    out = trumps & ~table.gone & ~hand
    beaters = tricks.beaters(table.best, trump) if down else -1
    led = pedro.suit_in_play(table.lead, trump) if down else trump
    ours = int(down > 0 and scoring.team_of(table.winner) == scoring.team_of(turn))
    on_table = scoring.points_in(table.on_table & stake, trump)
    masters = hand & trumps & (tricks.beaters(pedro.strongest(out, trump), trump) if out else -1)
    role = (turn - table.bidder) % SEATS

    begin(mind, PLAYING)
    note(mind, 4 * down + 2 * ours + int(led == trump), 16)
    note(
        mind,
        5 * ours + (min((beaters & out).bit_count(), 3) if trumps >> table.best & 1 else 4)
        if down
        else 10,
        11,
    )
    note(mind, 4 * ours + (min(on_table, 1) if on_table < 5 else 1 + on_table // 5), 8)
    note(mind, (beaters & out & pedros).bit_count() if down else 3, 4)
    note(mind, 7 * (hand & pedros).bit_count() + (hand & trumps).bit_count(), 21)
    note(mind, masters.bit_count(), 5)
    note(mind, (hand & stake & ~pedros).bit_count(), 4)
    note(mind, out.bit_count(), 12)
    note(mind, (out & pedros).bit_count(), 3)
    note(mind, (out & stake & ~pedros).bit_count(), 4)
    note(mind, 4 * min(table.tricks, 4) + role, 20)
    note(mind, 2 * table.follow + int(led == trump), 6)
    bidders = scoring.team_of(table.bidder)
    note(mind, 5 * (role & 1) + _urgency(table.bid - table.points[bidders]), 10)
    note(mind, 5 * (role & 1) + _urgency(15 - table.bid - table.points[1 - bidders]), 10)
    for step in range(1, SEATS):
        other = (turn + step) % SEATS
        note(mind, _trumps_shown(table, other), 8)
        note(
            mind,
            2 * int(led != trump and table.voids[other] >> led & 1 != 0)
            + int(table.bids[other] != PASS),
            4,
        )

    left = legal
    while left:
        card = lowest(left)
        left &= left - 1
        stronger, suit = tricks.beaters(card, trump), pedro.suit_in_play(card, trump)
        option(mind, card)
        if suit == trump:
            kind = 2 if pedros >> card & 1 else 1 if stake >> card & 1 else 0
            trait(mind, 2 * kind + (beaters >> card & 1), 8)
            trait(mind, 6 * kind + min((stronger & out).bit_count(), 5), 24)
            trait(
                mind, int(card == card_of(trump, TWO)) + 2 * int(out & pedros & ~stronger != 0), 10
            )
            trait(
                mind, 2 * int(stronger & hand == 0) + int(hand & trumps & ~stronger == 1 << card), 8
            )
        else:
            same = SUIT_CARDS[suit] & ~trumps
            voids = (table.voids[(turn + 1) % SEATS] | table.voids[(turn + 3) % SEATS]) >> suit & 1
            trait(mind, 6 + (beaters >> card & 1), 8)
            trait(
                mind,
                18 + min(((above(card) & same & ~table.gone & ~hand).bit_count() + 1) // 2, 5),
                24,
            )
            trait(mind, 4 + min((hand & same).bit_count() - 1, 2) + 3 * voids, 10)
            trait(
                mind,
                4 + int(table.gone & same != 0) + 2 * (table.voids[(turn + 2) % SEATS] >> suit & 1),
                8,
            )
    conclude(mind)


@compiled
def _urgency(needed: int) -> int:
    """How many points a team still needs, in the steps that matter: Pedros are five."""
    return 0 if needed <= 0 else 1 if needed <= 2 else 2 if needed <= 5 else 3 if needed <= 8 else 4


@compiled
def _trumps_shown(table: Table, place: int) -> int:
    """0 for a place that is out of trumps; else about how many its draw leaves it with."""
    if table.voids[place] >> table.trump & 1:
        return 0
    if place == DEALER:
        return 6 + int(table.drawn[place] >= 5 + 2 * table.trumps_played[place])
    return max(1, min(5, 2 + HAND_SIZE - table.drawn[place] - table.trumps_played[place]))
