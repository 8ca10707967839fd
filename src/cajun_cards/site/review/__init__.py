"""Going over a game with the coach."""
