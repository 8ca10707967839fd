"""Pedro's lesson."""
