"""The database: tables' and pads' logs, migrations, backup and pruning."""
