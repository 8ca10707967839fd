"""What any game here has: cards, moves, events, views, hands and house rules. It does no I/O."""
