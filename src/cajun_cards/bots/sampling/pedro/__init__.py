"""Sampling the unseen cards of Pedro."""
