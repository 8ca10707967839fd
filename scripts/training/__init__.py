"""Training the strong player's network. `scripts/train.py` runs it."""
