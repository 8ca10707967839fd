"""Bourré's part in the pages. Its templates are in templates/bourre."""
