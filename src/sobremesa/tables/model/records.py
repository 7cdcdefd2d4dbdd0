"""A finished table's record."""

from collections.abc import Callable
from typing import Any

from sobremesa.tables.errors import Conflict
from sobremesa.tables.model.table import Table
from sobremesa.tables.pacing import paged_if_long

LINES_A_PAGE, _MOVES_A_PAGE = 100, 2000


def record_of(
    table: Table, paged: Callable[[list[Any], int], Any] = paged_if_long
) -> dict[str, Any]:
    """By default, long lists are `Paged`."""
    if table.status != "over":
        raise Conflict("not_over", "The record holds every secret, so it waits for the end.")
    # What was said in the lobby is left out, since seats moved there.
    talk = [line for line in table.talk[table.talk_before_start :] if "note" not in line]
    record = table.copies[0].record() | {
        "moves": paged([move.text for move in table.moves], _MOVES_A_PAGE),
        "names": [member.name for member in table.seats],
        "bots": [stint.bot for stint in table.stints[: len(table.seats)]],
        "times": paged([move.seconds for move in table.moves], _MOVES_A_PAGE),
        "talk": paged(talk, LINES_A_PAGE),
    }
    if len(table.stints) > len(table.seats):
        record["played_by"] = [stint._asdict() for stint in table.stints]
    return record
