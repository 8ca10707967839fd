"""A hand of each game on plain integers, which both Python and compiled code can play out."""
