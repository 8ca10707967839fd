"""The pocket's own pages: backups, erasing, and how to play with family."""
