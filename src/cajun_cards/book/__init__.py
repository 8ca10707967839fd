"""A table's book and a player's own record: all of it is worked out from logs."""
