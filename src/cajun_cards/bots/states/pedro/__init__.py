"""Pedro's state."""
