"""What every host's page for backups shares. The routes are the host's own."""
