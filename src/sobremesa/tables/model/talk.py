"""What has been said at a table: chat, claims, and notes on what happened to its seats."""

import copy
from typing import Any, Self

from sobremesa.core.talk import Claim
from sobremesa.tables.model.members import Member


class Talk:
    def __init__(self) -> None:
        # Each has the keys that docs/http.md lists.
        self.lines: list[dict[str, Any]] = []
        self.claims: list[Claim] = []
        self.lines_in_lobby = 0

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.lines, twin.claims = self.lines.copy(), self.claims.copy()
        return twin

    def add(self, line: dict[str, Any]) -> Claim | None:
        """Adds a line. Returns its claim, if it has one that isn't a repeat of the last."""
        self.lines.append(line)
        if "subject" not in line:
            return None
        claim = Claim(line["seat"], line["at"], line["subject"], line["says"])
        is_repeat = claim in self.claims[-1:]
        self.claims.append(claim)
        return None if is_repeat else claim


def note_on_seat(old: Member, new: Member) -> dict[str, str] | None:
    """Returns what the table is told when a seat's member changes so, if anything."""
    if old.key != new.key:
        return {"note": "take_over", "other": old.name}
    if old.level != new.level:
        return {"note": "stand_in" if new.level else "return"}
    if old.name != new.name and not new.is_forgotten:
        return {"note": "renamed", "other": old.name}
    return None
