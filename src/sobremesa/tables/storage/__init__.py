"""The database: SQLite for one process, or PostgreSQL for any number."""
