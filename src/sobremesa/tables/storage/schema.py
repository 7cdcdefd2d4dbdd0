"""The database's tables as they are today. A change here needs a migration."""

from sqlalchemy import JSON, Column, Double, ForeignKey, Integer, MetaData, String, Table

METADATA = MetaData()

TABLES = Table(
    "tables",
    METADATA,
    Column("code", String(16), primary_key=True),
    Column("game", String(32), nullable=False),
    Column("seed", String(200), nullable=False),
    # Seconds since 1970, here and in the log
    Column("created_at", Double, nullable=False, index=True),
)

LOG = Table(
    "log",
    METADATA,
    Column("table_code", String(16), ForeignKey("tables.code"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("kind", String(16), nullable=False),
    Column("body", JSON, nullable=False),
    Column("at", Double, nullable=False, index=True),
)

# Only servers that share PostgreSQL write these, and no backup holds them.
REPORTS = Table(
    "reports",
    METADATA,
    Column("table_code", String(16), primary_key=True),
    Column("server", Integer, primary_key=True, autoincrement=False),
    Column("body", JSON, nullable=False),
)
