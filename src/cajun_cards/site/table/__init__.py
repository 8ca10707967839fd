"""The table: its page, its socket, and the rooms in memory."""
