"""The site's addresses."""
