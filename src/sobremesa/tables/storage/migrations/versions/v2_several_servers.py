"""What each server knows of who is at a table, and an index to find the recently active ones."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_index("ix_log_at", "log", ["at"])
    op.create_table(
        "reports",
        sa.Column("table_code", sa.String(16), primary_key=True),
        sa.Column("server", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("body", sa.JSON, nullable=False),
    )
