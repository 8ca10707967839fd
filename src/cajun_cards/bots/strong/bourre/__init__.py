"""The strong player's Bourré."""
