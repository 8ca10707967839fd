"""Score pads, for games played with real cards. It knows nothing of HTTP."""
