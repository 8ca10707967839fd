"""What each browser is told of a table."""
