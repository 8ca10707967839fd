"""A hand of Pedro whose fourteen points all fall in its first two tricks."""

from support import pedro_deck

DECK = pedro_deck(
    ["Ah Kh Qh 9h 8h 7h", "5h 2h", "Jh 5d", "Th 3h"], stock="4h 6h As Ks Qs Js Ts 9s 8s 7s 6s 5s"
)
TO_LEAD = "bid 8, pass, pass, pass, trump h, keep 2s + keep 3s + keep 4s + keep Ad"
TO_CATCH = f"{TO_LEAD}, Ah, 5h, Jh"
"""Seat 3 must finish a trick in which seat 0 catches seat 1's Pedro."""
TO_DECIDE = f"{TO_CATCH}, Th, Kh, 2h, 5d"
"""Seat 3 must play its only legal card, the 3h. That leaves four tricks, and no points."""
DECIDED = f"{TO_DECIDE}, 3h"
