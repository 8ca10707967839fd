"""The pages around the table, as HTML. Nothing here knows of HTTP."""
