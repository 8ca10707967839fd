"""What to ask first about a family's Bourré, in the order of a hand."""

from cajun_cards.text.questions import Asked

QUESTIONS = {
    "ante": Asked(
        "What does everyone put in?",
        "Even if you fold [2c] [4d]. A nickel is 5.",
        common=(1, 5, 10, 25),
    ),
    "trump_card": Asked(
        "How is trump made?",
        "A [7s] face up makes spades trump.",
        {
            "stock": "Turn the next card off the deck",
            "dealer": "Turn the dealer's last card",
            "named": "The dealer names it",
        },
    ),
    "need_trump": Asked(
        "Do you need a trump to stay in?",
        "[7s] is turned. You hold no spade.",
        {True: "Yes: you must pass", False: "No: you may stay"},
    ),
    "widow": Asked(
        "Is there a spare hand to buy?",
        "No trump? Swap [3c] [8d] and all for it.",
        {True: "Yes: the widow", False: "No"},
    ),
    "widow_for": Asked(
        "Who may buy the spare hand?",
        "You speak third, on [3c] [8d] and no trump.",
        {"anyone": "Anyone, in turn", "dealers_left": "Only the dealer's left"},
    ),
    "widow_price": Asked(
        "What does the spare hand cost?",
        "The same, be it [As] [Ks] or [2c] [3d].",
        common=(1, 5, 10),
        follows="ante",
    ),
    "must_trump": Asked(
        "Out of the suit, must you trump?",
        "[4h] trumps [9c]. You hold [2h] [Ks].",
        {True: "Yes: the [2h]", False: "No: either"},
    ),
    "must_beat": Asked(
        "Must you win a trick if you can?",
        "[Qh] is led. You hold [4h] [Kh].",
        {True: "Yes: the [Kh]", False: "No: either"},
    ),
    "penalty": Asked(
        "What does going bourré cost?",
        "You stay on [9s] [4s] and take no trick.",
        {"pot": "You match the pot"},
        common=(10, 25, 50),
    ),
}
