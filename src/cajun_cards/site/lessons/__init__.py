"""The first lessons' pages."""
