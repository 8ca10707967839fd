"""The table in the browser: routes, the socket, templates and static files."""
