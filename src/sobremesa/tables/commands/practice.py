"""The log of a table at which one person plays on from a position, against bots."""

from typing import Any

from sobremesa.bots import checked_level
from sobremesa.tables.commands.joining import Joiner, introduction
from sobremesa.tables.commands.lobby import new_bot
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.table import Table


def practice_entries(
    position: dict[str, Any], seat: int, joiner: Joiner, level: str, blank: Table
) -> list[Entry]:
    spec = blank.spec
    options = Entry("options", {"options": spec.playable(position["options"])})
    entries = [options, Entry("settings", {"hints": True})]
    for each in range(len(position[spec.seats_key])):
        table = blank.after(*entries)
        person = Entry("join", introduction(table, joiner))
        entries.append(person if each == seat else new_bot(table, checked_level(level), {}))
    return [*entries, Entry("start", {"rules": spec.rules_version, "position": position})]
