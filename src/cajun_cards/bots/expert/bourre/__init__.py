"""The expert at Bourré."""
