"""The site's host in a browser, where it needs no server and no signal. See docs/pocket.md."""
