"""Several servers on one PostgreSQL database. None leads, and none owns a table."""
