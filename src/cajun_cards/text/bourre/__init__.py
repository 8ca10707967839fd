"""Bourré's own words."""
