"""The expert at Pedro."""
