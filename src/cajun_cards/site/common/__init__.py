"""What every feature shares: security, limits, errors, the base page and the cards."""
