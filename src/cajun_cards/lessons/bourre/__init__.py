"""Bourré's lesson."""
