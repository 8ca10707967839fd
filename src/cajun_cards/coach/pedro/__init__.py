"""What the coach knows of Pedro."""
