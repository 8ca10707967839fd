"""The score pad's pages."""
