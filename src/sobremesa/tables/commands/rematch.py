"""The log that the group's next table begins with. Everyone's token works there too."""

from collections.abc import Mapping
from typing import Any

from sobremesa.tables.commands.joining import as_joiner, introduction
from sobremesa.tables.commands.lobby import new_bot
from sobremesa.tables.errors import Conflict
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.members import Member
from sobremesa.tables.model.roster import Roster
from sobremesa.tables.model.table import Table

# So many removed people are kept out. Of more, the earliest may come back.
MAX_KEPT_OUT = 100


def opening_entries(
    table: Table, blank: Table, options: dict[str, Any], starts: bool, wins: Mapping[str, int]
) -> list[Entry]:
    """Returns the next table's log. Bots leave to fit its game, or come so that it can start."""
    if table.status != "over":
        raise Conflict("not_over", "A rematch waits for the end of this game.")
    spec, following, entries = blank.spec, blank.after(), []

    def add(entry: Entry) -> None:
        following.apply(entry)
        entries.append(entry)

    add(Entry("options", {"options": options}))
    add(Entry("settings", table.settings))
    other_rules = table.rules.besides(spec.name)
    add(Entry("series", {"games": table.group.earlier_games + 1, "rules": other_rules}))
    if table.group.name is not None:
        add(Entry("group_name", {"name": table.group.name}))
    roster = _next_roster(table, starts)
    roster.shed_bots(spec.max_players)
    seniority = sorted(roster.everyone, key=lambda each: each.rank)
    for member in roster.everyone:
        add(_arrival(following, member._replace(rank=seniority.index(member))))
    if starts:
        while len(following.seats) < spec.min_players:
            add(new_bot(following, "normal", wins))
        spec.rules_for(len(following.seats), options)
        add(Entry("start", {"rules": spec.rules_version}))
    return entries


def _next_roster(table: Table, starts: bool) -> Roster:
    seated = [it._replace(wins=wins) for it, wins in zip(table.seats, table.tally, strict=True)]
    if table.settings["rotate"]:
        seated = seated[1:] + seated[:1]
    # In a lobby there is time to ask for a bot again.
    seated = [
        each._replace(level=None) if not starts and each.key in table.attendance.connected else each
        for each in seated
    ]
    roster = Roster()
    roster.seats = [each for each in seated if each.place == "playing"]
    rest = [
        each for each in table.roster.unseated + seated if each.place not in ("playing", "left")
    ]
    let_off = [each for each in rest if each.place == "removed"][:-MAX_KEPT_OUT]
    roster.unseated = [each._replace(level=None) for each in rest if each not in let_off]
    return roster


def _arrival(following: Table, member: Member) -> Entry:
    seed = following.seed_for_next_entry()
    bot = {} if member.level is None else {"level": member.level, "seed": seed}
    if member.key is None:
        return Entry("bot", {**member.profile._asdict(), "wins": member.wins, **bot})
    place = "wants_next" if member.place == "wants_now" else member.place
    person = introduction(following, as_joiner(member))
    return Entry("join", {**person, "place": place, "rank": member.rank, **bot})
