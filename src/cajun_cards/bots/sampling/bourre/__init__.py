"""Sampling the unseen cards of Bourré."""
