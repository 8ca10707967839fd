"""The strong player's Pedro."""
