"""Alembic migrations, run when a store opens. A released one is never edited."""
