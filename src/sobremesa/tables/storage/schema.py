"""The database's tables as they are today. A change here needs a migration."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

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

# A person is known by a key, the hash of their token.
PEOPLE = Table(
    "people",
    METADATA,
    Column("key", String(64), primary_key=True),
    Column("name", Text, nullable=False),
    Column("face", String(16)),
    Column("colour", String(16)),
)

# A holder may act as each key that it holds, and not the other way round.
KEYRINGS = Table(
    "keyrings",
    METADATA,
    Column("holder", String(64), primary_key=True),
    Column("key", String(64), primary_key=True, index=True),
)

# The rest, but for the reports, sums the logs up, and is written in their transactions.
GROUPS = Table(
    "groups",
    METADATA,
    # The code of its first table
    Column("id", String(16), primary_key=True),
    Column("current", String(16), nullable=False),
    Column("name", Text),
    Column("games", Integer, nullable=False),
    Column("played_at", Double),
)

# It outlives its table's log for as long as the group lives.
SUMMARIES = Table(
    "summaries",
    METADATA,
    Column("code", String(16), primary_key=True),
    Column("group_id", String(16), nullable=False),
    Column("number", Integer, nullable=False),
    Column("game", String(32), nullable=False),
    Column("status", String(16), nullable=False),
    Column("turn", String(64)),
    Column("ended_at", Double),
    Column("results", JSON, nullable=False),
    Index("ix_summaries_group", "group_id", "number"),
)

# Each person whose name is in a table's log
ATTENDEES = Table(
    "attendees",
    METADATA,
    Column("code", String(16), primary_key=True),
    Column("key", String(64), primary_key=True),
    Column("opened_at", Double, nullable=False),
    Column("is_listed", Boolean, nullable=False),
    # A `ListKind`
    Column("shelf", String(16)),
    Index("ix_attendees_listed", "key", "is_listed", "opened_at"),
    Index("ix_attendees_shelf", "key", "shelf", "opened_at"),
)

# Each person or bot that a group has had, as it last saw them
MEMBERS = Table(
    "members",
    METADATA,
    Column("group_id", String(16), primary_key=True),
    Column("key", String(64), primary_key=True, index=True),
    Column("name", Text, nullable=False),
    Column("face", String(16)),
    Column("colour", String(16)),
    Column("is_inside", Boolean, nullable=False),
)

STANDINGS = Table(
    "standings",
    METADATA,
    Column("group_id", String(16), primary_key=True),
    # `all_time`, or `tonight` for the group's last evening
    Column("period", String(16), primary_key=True),
    # Empty for all games together
    Column("game", String(32), primary_key=True),
    Column("key", String(64), primary_key=True),
    Column("games", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("feats", JSON, nullable=False),
)

# Each slow table that is not over. In its lobby nothing is due.
ALARMS = Table(
    "alarms",
    METADATA,
    Column("code", String(16), primary_key=True),
    Column("due_at", Double, index=True),
)

SECRETS = Table(
    "secrets",
    METADATA,
    Column("name", String(16), primary_key=True),
    Column("value", Text, nullable=False),
)

# Each browser that has asked for Web Push
SUBSCRIPTIONS = Table(
    "subscriptions",
    METADATA,
    # The hash of its endpoint
    Column("id", String(64), primary_key=True),
    Column("key", String(64), nullable=False, index=True),
    *[
        Column(it, Text, nullable=False)
        for it in ("endpoint", "p256dh", "auth", "language", "site")
    ],
    Column("seen_at", Double, nullable=False),
    # Until then a server is sending to it, or is waiting to try again.
    Column("free_at", Double, nullable=False),
    Column("failures", Integer, nullable=False),
)

NOTICES = Table(
    "notices",
    METADATA,
    Column("subscription", String(64), primary_key=True),
    Column("code", String(16), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("key", String(64), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("due_at", Double, nullable=False),
    Column("expires_at", Double, nullable=False),
)

# Only servers that share PostgreSQL write these, and no backup holds them.
REPORTS = Table(
    "reports",
    METADATA,
    Column("table_code", String(16), primary_key=True),
    Column("server", Integer, primary_key=True, autoincrement=False),
    Column("body", JSON, nullable=False),
)
