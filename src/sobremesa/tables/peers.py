"""The other servers that share the database."""

from sobremesa.tables.live.open_table import Report


class Peers:
    """There are none. `hosting.postgres` overrides this for a database that servers share."""

    exist = False

    async def start(self) -> None:
        """Returns once the others can tell that this server is alive."""

    async def stop(self) -> None:
        """Leaves this server's open tables for the others to take over."""

    async def reports_on(self, code: str) -> list[Report]:
        """Returns a report from each other server that has that table open."""
        return []

    def tell_of(self, code: str) -> None:
        """Says that the table has been opened or closed here, or that its report has changed."""
