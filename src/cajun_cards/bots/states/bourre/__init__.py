"""Bourré's state."""
