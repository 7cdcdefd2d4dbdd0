"""A finished table's record."""

from typing import Any

from sobremesa.tables.errors import Conflict
from sobremesa.tables.model.table import Table


def record_of(table: Table) -> dict[str, Any]:
    if table.status != "over":
        raise Conflict("not_over", "The record holds every secret, so it waits for the end.")
    match, seats = table.started_match(), len(table.seats)
    # What was said in the lobby is left out, since seats moved there.
    said = table.talk.lines[table.talk.lines_in_lobby :]
    record = match.checkpoints[0].record() | {
        "moves": [move.text for move in match.moves],
        "names": [member.name for member in table.seats],
        "bots": [each.bot for each in match.occupancies[:seats]],
        "times": [move.seconds for move in match.moves],
        "talk": [line for line in said if "note" not in line],
    }
    if len(match.occupancies) > seats:
        record["played_by"] = [each._asdict() for each in match.occupancies]
    return record
