"""A table's book, and hands shared from it."""
