"""Pedro's part in the pages. Its templates are in templates/pedro."""
