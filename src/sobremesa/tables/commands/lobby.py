"""Setting a table up."""

from collections.abc import Mapping
from typing import Any

from sobremesa.bots import checked_level
from sobremesa.core.spec import GameSpec
from sobremesa.tables.commands.access import (
    require_current,
    require_host,
    require_host_in_lobby,
    table_full,
)
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.members import BOT_PREFIX
from sobremesa.tables.model.names import bot_name, checked_name
from sobremesa.tables.model.table import Table


def add_bot(table: Table, key: str | None, level: str, wins: Mapping[str, int]) -> Entry:
    """Seats a bot. One that has played with the group before comes back with its wins."""
    require_host_in_lobby(table, key)
    if len(table.seats) >= table.spec.max_players:
        raise table_full(table)
    return new_bot(table, checked_level(level), wins)


def new_bot(table: Table, level: str, wins: Mapping[str, int]) -> Entry:
    name = bot_name([member.name for member in table.roster.shown])
    earlier = wins.get(BOT_PREFIX + name, 0)
    seed = table.seed_for_next_entry()
    return Entry("bot", {"name": name, "level": level, "seed": seed, "wins": earlier})


def set_game(
    table: Table, key: str | None, spec: GameSpec, defaults: dict[str, Any]
) -> Entry | None:
    require_host_in_lobby(table, key)
    if spec is table.spec:
        return None
    return Entry("game", {"game": spec.name, "options": table.rules.options_for(spec, defaults)})


def set_options(table: Table, key: str | None, changes: dict[str, object]) -> Entry:
    require_host_in_lobby(table, key)
    return Entry("options", {"options": table.spec.playable(table.rules.options | changes)})


def set_settings(table: Table, key: str | None, changes: dict[str, object]) -> Entry:
    """Changes the settings. They are no rules of the game, so this works while it goes on."""
    require_host(table, key)
    if "locked" in changes:
        require_current(table)
    return Entry("settings", changes)


def name_group(table: Table, key: str | None, typed: str) -> Entry | None:
    require_host(table, key)
    require_current(table)
    name = checked_name(typed)
    return None if name == table.group.name else Entry("group_name", {"name": name})


def start(table: Table, key: str | None) -> Entry:
    require_host_in_lobby(table, key)
    table.spec.rules_for(len(table.seats), table.rules.options)
    return Entry("start", {"rules": table.spec.rules_version})
