"""Pedro with every hand face up: exactly how many points team 0 takes with best play.

It asks "can team 0 take this many more?" by a depth-first search with a stack of its own, and
remembers what it learns of each position between tricks.
"""

from typing import Annotated

from cajun_cards.bots.jit import Array, Record, compiled
from cajun_cards.bots.jit.pedro import scoring, tricks
from cajun_cards.bots.states.pedro import state as pedro
from cajun_cards.bots.states.pedro.state import State
from cajun_cards.engine.bits import NO_CARD, RANKS, TWO, card_of, lowest
from cajun_cards.games.pedro.deal import HAND_SIZE, SEATS
from cajun_cards.games.pedro.int_rules import IntRules

_SLOTS = 8191
_UNDECIDED = -1

Plies = Annotated[Array[int], SEATS * HAND_SIZE + 2]


class Solver(Record):
    """The search's stack, and its transposition table."""

    rules: IntRules
    trump: int
    stake: int
    held: Annotated[Array[int], SEATS]
    beaters: Annotated[Array[int], 52]
    points: Annotated[Array[int], 52]

    # The position at each ply.
    turn: Plies
    down: Plies
    lead: Plies
    best: Plies
    winner: Plies
    pile: Plies
    need: Plies
    untried: Plies
    played: Plies

    deal: int
    """Counts the deals solved, so that what was learned of an earlier one is ignored."""
    key: Annotated[Array[int], _SLOTS]
    known: Annotated[Array[int], _SLOTS]
    """The deal, and the least and the most that team 0 can still take, packed."""


@compiled
def reset(solver: Solver, state: State) -> None:
    """Start on a new world. Positions that follow from it share what is learned."""
    solver.deal += 1
    solver.rules, solver.trump = state.rules, state.trump
    solver.stake = scoring.contested(state.rules, state.trump)
    for card in range(52):
        solver.beaters[card] = tricks.beaters(card, state.trump)
        solver.points[card] = scoring.points_in(1 << card & solver.stake, state.trump)


@compiled
def solve(solver: Solver, state: State) -> int:
    """Team 0's points at the end of the hand."""
    sure, cards = state.points[0], state.on_table
    deuce = 1 << card_of(state.trump, TWO) & ~solver.stake
    if state.on_table & deuce:
        sure += scoring.team_of(state.deuce_player) == 0
    if (state.held[0] | state.held[2]) & deuce:
        sure += 1
    for place in range(SEATS):
        cards |= state.held[place]
    least, most = 0, scoring.points_in(cards & solver.stake, state.trump)
    while least < most:
        need = (least + most + 1) // 2
        if _can_take(solver, state, need):
            least = need
        else:
            most = need - 1
    return sure + least


@compiled
def _can_take(solver: Solver, state: State, need: int) -> bool:
    s = solver
    for place in range(SEATS):
        s.held[place] = state.held[place]
    s.turn[0], s.down[0], s.lead[0], s.best[0] = state.turn, state.down, state.lead, state.best
    s.winner[0], s.need[0] = state.winner, need
    s.pile[0] = scoring.points_in(state.on_table & s.stake, s.trump)
    ply, fresh, answer = 0, True, _UNDECIDED
    while ply >= 0:
        turn = s.turn[ply]
        wanted = 1 - scoring.team_of(turn)
        if fresh:
            answer = _settled(s, ply) if s.down[ply] == 0 else _UNDECIDED
            if answer != _UNDECIDED:
                ply, fresh = ply - 1, False
                continue
            s.untried[ply] = _distinct(s, ply)
        else:
            s.held[turn] |= 1 << s.played[ply]
            if answer == wanted or not s.untried[ply]:
                if s.down[ply] == 0:
                    _remember(s, ply, answer)
                ply -= 1
                continue
        _play(s, ply, _likeliest(s, ply))
        ply, fresh = ply + 1, True
    return answer == 1


@compiled
def _key(s: Solver, ply: int) -> int:
    return (s.held[0] | s.held[1] | s.held[2] | s.held[3]) << 2 | s.turn[ply]


@compiled
def _settled(s: Solver, ply: int) -> int:
    """Between tricks: the answer, if it needs no search."""
    need, trumps = s.need[ply], tricks.trump_cards(s.trump)
    ours, theirs = (s.held[0] | s.held[2]) & trumps, (s.held[1] | s.held[3]) & trumps
    # A point card that no opponent can beat is as good as taken.
    safe = ours & s.beaters[pedro.strongest(theirs, s.trump)] if theirs else ours
    if scoring.points_in(safe & s.stake, s.trump) >= need:
        return 1
    lost = theirs & s.beaters[pedro.strongest(ours, s.trump)] if ours else theirs
    if scoring.points_in((ours | theirs) & ~lost & s.stake, s.trump) < need:
        return 0
    key = _key(s, ply)
    known = s.known[key % _SLOTS]
    if s.key[key % _SLOTS] != key or known >> 8 != s.deal:
        return _UNDECIDED
    return 1 if known >> 4 & 15 >= need else 0 if known & 15 < need else _UNDECIDED


@compiled
def _remember(s: Solver, ply: int, answer: int) -> None:
    key, need = _key(s, ply), s.need[ply]
    slot = key % _SLOTS
    known = s.known[slot] if s.key[slot] == key and s.known[slot] >> 8 == s.deal else 15
    least, most = (need, known & 15) if answer else (known >> 4 & 15, need - 1)
    s.key[slot], s.known[slot] = key, s.deal << 8 | least << 4 | most


@compiled
def _distinct(s: Solver, ply: int) -> int:
    """The legal cards, less any that would do just what a lower one does."""
    hand = s.held[s.turn[ply]]
    left = legal = tricks.legal_cards(s.rules, hand, s.trump, s.lead[ply])
    rivals = (s.held[0] | s.held[1] | s.held[2] | s.held[3]) & ~hand
    rivals |= 1 << s.best[ply] if s.down[ply] else 0
    last, off = NO_CARD, tricks.off_pedro(s.trump)
    left &= ~(1 << off)
    while left:
        card = lowest(left)
        left &= left - 1
        alike = (
            last != NO_CARD and last // RANKS == card // RANKS and s.points[last] == s.points[card]
        )
        if alike and not (s.beaters[last] ^ s.beaters[card]) & rivals:
            legal ^= 1 << card
        last = card
    return legal


@compiled
def _likeliest(s: Solver, ply: int) -> int:
    """The untried card most likely to be good enough, which is then counted as tried."""
    left, turn, down = s.untried[ply], s.turn[ply], s.down[ply]
    choice, most = lowest(left), -1000
    if left & left - 1:
        threats = 0
        for step in range(1, SEATS - down, 2):
            other, lead = s.held[(turn + step) % SEATS], s.lead[ply]
            threats |= tricks.legal_cards(s.rules, other, s.trump, lead)
        partners = down > 0 and scoring.team_of(s.winner[ply]) == scoring.team_of(turn)
        secure = partners and not s.beaters[s.best[ply]] & threats
        while left:
            card = lowest(left)
            left &= left - 1
            wins = (down == 0 or s.beaters[s.best[ply]] >> card & 1) and not s.beaters[
                card
            ] & threats
            cheap = s.beaters[card].bit_count()
            appeal = (
                30 * s.points[card] + 30 + cheap if wins or secure else cheap - 30 * s.points[card]
            )
            if appeal > most:
                choice, most = card, appeal
    s.untried[ply] ^= 1 << choice
    return choice


@compiled
def _play(s: Solver, ply: int, card: int) -> None:
    turn, down, then = s.turn[ply], s.down[ply], ply + 1
    s.held[turn] ^= 1 << card
    s.played[ply] = card
    takes = down == 0 or s.beaters[s.best[ply]] >> card & 1 != 0
    winner, pile = turn if takes else s.winner[ply], s.pile[ply] + s.points[card]
    if down == SEATS - 1:
        s.turn[then], s.down[then], s.lead[then], s.pile[then] = winner, 0, NO_CARD, 0
        s.need[then] = s.need[ply] - (pile if scoring.team_of(winner) == 0 else 0)
    else:
        s.turn[then], s.down[then], s.pile[then] = (turn + 1) % SEATS, down + 1, pile
        s.lead[then], s.best[then] = s.lead[ply] if down else card, card if takes else s.best[ply]
        s.winner[then], s.need[then] = winner, s.need[ply]
