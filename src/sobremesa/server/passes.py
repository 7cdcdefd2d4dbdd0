"""A way back for someone whose browser knew the server at another address.

A pass makes whoever opens it that person, once. So there is none for anyone who has been seen at
the present address. Passes are kept in memory, since a restart changes the address again.
"""

from dataclasses import dataclass

from sobremesa.server.addresses import Address
from sobremesa.tables.errors import NotFound
from sobremesa.tables.model.members import Member
from sobremesa.tables.tokens import fresh_token


@dataclass
class Pass:
    key: str
    code: str
    """The code of the table that it was made at."""
    used_by: str | None = None
    is_announced: bool = False


class Passes:
    def __init__(self, address: Address) -> None:
        self._address = address
        self._url: str | None = None
        self._seen: set[str] = set()
        self._passes: dict[str, Pass] = {}

    def notice(self, key: str) -> None:
        if self._address.changing_site() is not None:
            self._follow_the_address()
            self._seen.add(key)

    def may_be_stranded(self, member: Member) -> bool:
        self._follow_the_address()
        return self._url is not None and member.is_inside and member.key not in self._seen

    def issue(self, key: str, code: str) -> str:
        """Returns the secret of a pass for that person. Asking again gives the same one."""
        for secret, each in self._passes.items():
            if each.key == key:
                return secret
        self._passes[secret := fresh_token()] = Pass(key, code)
        return secret

    def find(self, secret: str, holder: str) -> Pass:
        """Returns the pass with that secret, unless someone else has used it."""
        self._follow_the_address()
        found = self._passes.get(secret)
        if found is None or (found.key in self._seen and found.used_by != holder):
            message = "That link has been used, or is too old. Ask the host for a new one."
            raise NotFound("no_such_pass", message)
        return found

    def redeem(self, secret: str, holder: str) -> Pass:
        found = self.find(secret, holder)
        found.used_by = holder
        self._seen.add(found.key)
        return found

    def _follow_the_address(self) -> None:
        if self._url != self._address.changing_site():
            self._url, self._seen, self._passes = self._address.changing_site(), set(), {}
