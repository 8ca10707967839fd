"""Positions to practice on: a player's own mistakes, and drills."""
