"""What a table announces. A notice is stored as its code and names, so its words can change."""

from typing import Literal

NoticeCode = Literal[
    "came_to_watch",
    "renamed",
    "left",
    "took_seat",
    "handed_over",
    "stood_in",
    "stepped_away",
    "came_back",
    "nudged",
    "hints_on",
    "hints_off",
    "took_back",
    "refused_take_back",
    "refused_hand_over",
]

WORDS: dict[NoticeCode, str] = {
    "came_to_watch": "{0} came to watch.",
    "renamed": "{0} is now called {1}.",
    "left": "{0} left the table.",
    "took_seat": "{0} took {1}'s seat.",
    "handed_over": "{0}'s seat was handed over to {1}.",
    "stood_in": "{0} asked a computer player to play for {1}.",
    "stepped_away": "A computer player is playing for {0}.",
    "came_back": "{0} is back.",
    "nudged": "{0} nudged {1}.",
    "hints_on": "{0} turned hints on for everyone.",
    "hints_off": "{0} turned hints off for everyone.",
    "took_back": "{0} took back a move.",
    "refused_take_back": "{0} did not agree to take back a move.",
    "refused_hand_over": "{0} did not agree to give {1}'s seat to {2}.",
}
