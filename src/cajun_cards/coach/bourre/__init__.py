"""What the coach knows of Bourré."""
