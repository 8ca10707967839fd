"""Bourré: stay or pass, draw, and take the most tricks, or at least one."""
