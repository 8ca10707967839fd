"""What the instinct notices in Bourré: one hand, and what everyone can see."""

from cajun_cards.bots.expert.bourre import table as bourre
from cajun_cards.bots.expert.bourre.table import DECLARING, DRAWING, PLAYING, WIDOW, Table
from cajun_cards.bots.expert.policy import Mind, begin, conclude, note, only, option, trait
from cajun_cards.bots.jit import compiled
from cajun_cards.bots.sampling.constraints import TWOS, highest_ranks
from cajun_cards.engine.bits import (
    ACE,
    KING,
    QUEEN,
    RANKS,
    SUIT_CARDS,
    above,
    highest,
    lowest,
    suit_of,
)
from cajun_cards.games.bourre import settlement, tricks


@compiled
def weigh(table: Table, hand: int, mind: Mind) -> None:
    """The odds of each move for the place whose turn it is, if it holds `hand`."""
    legal = 0b11
    if table.phase != DRAWING:
        playing = table.phase == PLAYING
        legal = bourre.legal_cards(table, hand) if playing else bourre.declarations(table, hand)
    if not legal & legal - 1:
        only(mind, lowest(legal))
        return
    begin(mind, table.phase)
    note(
        mind,
        _share_of_pot(table, settlement.penalty_due(table.pot, table.penalty, table.pot_limit)),
        9,
    )
    note(mind, 2 * int(table.must_trump) + int(table.must_beat), 4)
    note(mind, table.cinch, 3)
    if table.phase == PLAYING:
        _cards(table, hand, legal, mind)
    else:
        _before_play(table, hand, mind)
        if table.phase == DECLARING:
            _declarations(table, legal, mind)
        else:
            _draws(table, hand, mind)
    conclude(mind)


@compiled
def thrown(hand: int, trump: int, count: int) -> int:
    """A hand's worst cards: the low plain ones, and then the low trumps."""
    keep = hand.bit_count() - count
    kept = highest_ranks(hand & SUIT_CARDS[trump], keep)
    return hand & ~(kept | highest_ranks(hand & ~SUIT_CARDS[trump], keep - kept.bit_count()))


@compiled
def _share_of_pot(table: Table, owed: int) -> int:
    """What paying would cost, in quarters of the prize."""
    prize = max(1, settlement.winnings(table.pot, table.pot_limit))
    return (4 * settlement.payment(owed, table.chips[table.turn]) + prize // 2) // prize


@compiled
def _turned_card(table: Table, hand: int, out: int) -> int:
    """Whether a rival may hold the turned card, and if so, whether it beats our best trump."""
    dealer = table.places - 1
    rival = table.turn != dealer and (table.stayers >> dealer & 1 or table.declared < table.places)
    if not (table.dealers_card and rival and out >> table.turned & 1):
        return 0
    beats_us = int(table.turned > highest(hand & SUIT_CARDS[table.trump]))
    return 1 + beats_us + 2 * min((above(table.turned) & out).bit_count() // 2, 3)


@compiled
def _before_play(table: Table, hand: int, mind: Mind) -> None:
    trumps, plain = hand & SUIT_CARDS[table.trump], hand & ~SUIT_CARDS[table.trump]
    out = SUIT_CARDS[table.trump] & ~hand & ~table.gone
    note(mind, trumps.bit_count(), 6)
    for _ in range(3):
        note(mind, 1 + (above(highest(trumps)) & out).bit_count() if trumps else 0, 13)
        trumps &= ~(1 << highest(trumps)) if trumps else 0
    for rank in range(QUEEN, ACE + 1):
        note(mind, (plain & TWOS << rank).bit_count(), 4)
    note(mind, (plain & TWOS << KING & plain >> 1).bit_count(), 2)
    rivals = table.stayers & ~(1 << table.turn)
    note(mind, 4 * min(rivals.bit_count(), 5) + min(table.places - table.declared, 3), 24)
    note(mind, rivals.bit_count(), 8)
    note(mind, table.places - table.declared, 9)
    note(mind, int(rivals & (1 << table.turn) - 1 == 0), 2)
    kept = most_kept = 0
    for place in range(table.places):
        if table.have_drawn >> place & 1:
            kept += table.hand_size - table.drawn[place]
            most_kept = max(most_kept, 1 + table.hand_size - table.drawn[place])
    note(mind, kept, 10)
    note(mind, most_kept, 7)
    note(mind, _turned_card(table, hand, out), 9)
    note(mind, table.max_draw, 6)
    note(mind, 2 * int(table.hand_size == 4) + int(table.need_trump), 4)


@compiled
def _declarations(table: Table, legal: int, mind: Mind) -> None:
    note(mind, _share_of_pot(table, 4 * table.stay_fee), 8)
    note(mind, _share_of_pot(table, 4 * table.widow_price), 8)
    note(mind, table.places, 9)
    note(mind, int(table.draw_at_once), 2)
    for move in range(WIDOW + 1):
        if legal >> move & 1:
            option(mind, move)
            trait(mind, move, 3)


@compiled
def _draws(table: Table, hand: int, mind: Mind) -> None:
    last = 0
    for count in range(min(table.max_draw, table.hand_size) + 1):
        cards = thrown(hand, table.trump, count)
        option(mind, cards)
        trait(mind, count, 6)
        # What each further card costs or gains builds up, so the best card thrown stands for all.
        best = lowest(cards ^ last)
        trait(
            mind, 1 + best % RANKS + RANKS * int(suit_of(best) == table.trump) if count else 0, 27
        )
        worst = lowest(thrown(hand, table.trump, count + 1) ^ cards) if cards != hand else 0
        trait(
            mind,
            1 + worst % RANKS + RANKS * int(suit_of(worst) == table.trump) if cards != hand else 0,
            27,
        )
        last = cards


@compiled
def _cards(table: Table, hand: int, legal: int, mind: Mind) -> None:
    trump, turn, down, players = table.trump, table.turn, table.down, table.stayers.bit_count()
    trumps, unseen = SUIT_CARDS[trump], ~hand & ~table.gone & ~table.on_table
    beaters = tricks.beaters(table.best, trump) if down else -1
    most = without = kept = dangers = 0
    other = turn
    for step in range(1, players):
        other = bourre.next_stayer(table, other)
        most, without = max(most, table.won[other]), without + int(table.won[other] == 0)
        if not table.out_of_trumps >> other & 1:
            kept = max(kept, 1 + table.hand_size - table.drawn[other])
            dangers += step < players - down
    masters = 0
    for suit in range(4):
        top = highest(SUIT_CARDS[suit] & (unseen | hand))
        masters += suit != trump and top >= 0 and hand >> top & 1 != 0

    note(mind, players - 2, 6)
    note(mind, 4 * int(down == 0) + min(players - down - 1, 3), 8)
    note(mind, 4 * (hand.bit_count() - 2) + min(table.won[turn], 3), 16)
    note(mind, 4 * min(table.won[turn], 3) + min(most, 3), 16)
    note(mind, without, 4)
    note(mind, 1 + table.won[table.winner] if down else 0, 5)
    note(
        mind,
        1 + int(suit_of(table.lead) == trump) + int(suit_of(table.best) == trump) if down else 0,
        4,
    )
    note(mind, 1 + (above(table.best) & unseen).bit_count() if down else 0, 7)
    note(mind, 5 * (hand.bit_count() - 2) + min((hand & trumps).bit_count(), 4), 20)
    note(mind, tricks.sure_tricks(hand, trump, table.gone | table.on_table), 4)
    note(mind, 1 + (above(highest(hand & trumps)) & unseen).bit_count() if hand & trumps else 0, 8)
    note(mind, (trumps & unseen).bit_count(), 13)
    note(mind, (table.stayers & ~table.out_of_trumps & ~(1 << turn)).bit_count(), 4)
    note(mind, dangers, 4)
    note(mind, kept, 7)
    note(mind, masters, 3)
    note(mind, _turned_card(table, hand, trumps & unseen), 9)
    left = legal
    while left:
        card = lowest(left)
        left &= left - 1
        same, is_trump = SUIT_CARDS[suit_of(card)], int(suit_of(card) == trump)
        wins = beaters >> card & 1
        cheapest = hand & same & (beaters if wins else -1) & (1 << card) - 1 == 0
        option(mind, card)
        trait(mind, 12 * is_trump + min((above(card) & unseen).bit_count(), 11), 24)
        trait(mind, 8 * is_trump + 4 * wins + 2 * int(cheapest) + int(above(card) & hand == 0), 16)
        trait(mind, 0 if is_trump else (hand & same).bit_count(), 4)
        trait(mind, 0 if is_trump else 1 + ((table.gone & same).bit_count() + 1) // 2, 5)
