"""What to ask first about a family's Pedro."""

from cajun_cards.text.questions import Asked

QUESTIONS = {
    "min_bid": Asked(
        "Where does the bidding start?",
        "[Ah] [2h] and partner's [5h] make 7.",
        common=(6, 7, 8),
    ),
    "forced_bid": Asked(
        "If all pass, what must the dealer bid?",
        "Even with nothing better than [9c] [4d].",
        common=(6, 7, 8),
        follows="min_bid",
    ),
    "follow": Asked(
        "Must you follow a plain suit?",
        "[Kc] is led to [3c] [9s] and a trump [6h].",
        {
            "strict": "Yes: play the [3c]",
            "or_trump": "Follow or trump: [3c] or [6h]",
            "free": "No: play any of them (cutthroat)",
        },
    ),
    "double_fourteen": Asked(
        "Does a bid of all 14 score double?",
        "You make it on [Ah] [Kh] [Qh] [2h].",
        {True: "Yes: 28", False: "No: 14"},
    ),
    "deuce": Asked(
        "Who scores the 2 of trumps?",
        "Their [Ah] takes your [2h].",
        {"holder": "You: you held it", "winner": "They do: they won it"},
    ),
    "target": Asked(
        "What score wins the game?",
        "[5h] [5d] and the rest make 14 a hand.",
        common=(52, 62, 104),
    ),
}
