"""Practice: a player's own mistakes, and drills."""
