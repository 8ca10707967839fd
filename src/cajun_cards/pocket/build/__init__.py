"""`cajun pocket`: writing the pocket as a folder of static files."""
