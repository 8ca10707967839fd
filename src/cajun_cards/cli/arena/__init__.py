"""`cajun arena`: the command, and the report that it prints."""
