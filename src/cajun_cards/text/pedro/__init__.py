"""Pedro's own words."""
