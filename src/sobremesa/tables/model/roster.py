"""Who is at a table: in its seats, beside them, or at its door."""

from typing import Any

from sobremesa.bots import STAND_IN
from sobremesa.tables.errors import NotFound
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.looks import COLOURS, FACES, least_used
from sobremesa.tables.model.members import FORGOTTEN_NAME, WAITING, Member, Place


class Roster:
    def __init__(self) -> None:
        self.seats: list[Member] = []
        self.unseated: list[Member] = []
        # Once the cards are dealt, the seats are fixed.
        self.is_dealt = False

    def copy(self) -> "Roster":
        twin = Roster()
        twin.seats, twin.unseated = self.seats.copy(), self.unseated.copy()
        twin.is_dealt = self.is_dealt
        return twin

    @property
    def everyone(self) -> list[Member]:
        """Every member that the table has had, even those who have left."""
        return self.seats + self.unseated

    @property
    def insiders(self) -> list[Member]:
        """The people of the group."""
        return [each for each in self.everyone if each.is_inside]

    @property
    def bench(self) -> list[Member]:
        """Those with no seat who haven't left."""
        return [each for each in self.unseated if each.place != "left"]

    @property
    def shown(self) -> list[Member]:
        """Those whom a newcomer must not look or read like."""
        return self.seats + [it for it in self.unseated if it.place not in ("left", "removed")]

    def with_key(self, key: str | None) -> Member | None:
        return next((each for each in self.everyone if key and each.key == key), None)

    def with_id(self, member_id: int) -> Member:
        member = next((each for each in self.everyone if each.id == member_id), None)
        if member is None:
            raise no_such_player()
        return member

    def seat_of(self, member: Member) -> int | None:
        return next((seat for seat, each in enumerate(self.seats) if each.id == member.id), None)

    def seat_with(self, key: str | None) -> int | None:
        """Returns the seat whose secrets that person may see."""
        for seat, each in enumerate(self.seats):
            if each.key == key and each.is_inside:
                return seat
        return None

    def apply(self, entry: Entry, number: int) -> None:
        body = entry.body
        match entry.kind:
            case "join" | "bot":
                self._join(body, number)
            case "take_over":
                self._take_over(body, number)
            case "profile":
                member = self.with_key(body["token_hash"])
                assert member is not None
                self._put(self._told_apart(member._replace(**_profile_in(body))))
            case _:
                self._change(self.with_id(body["id"]), entry)

    def fit(self, capacity: int) -> None:
        """Gives the free seats to those who are waiting."""
        waiting = [each for each in self.unseated if each.place in WAITING]
        for member in waiting[: max(0, capacity - len(self.seats))]:
            self._move(member, "playing")

    def shed_bots(self, capacity: int) -> None:
        """Removes the last bots, until the people who are waiting would fit."""
        waiting = sum(each.place in WAITING for each in self.unseated)
        bots = [each for each in self.seats if each.key is None]
        while bots and len(self.seats) + waiting > capacity:
            self.seats.remove(bots.pop())

    def _change(self, member: Member, entry: Entry) -> None:
        body = entry.body
        match entry.kind:
            case "remove" if member.key is None:
                self.seats.remove(member)
            case "remove" | "place":
                self._move(member, body.get("place", "left"), body.get("seed"))
            case "forget":
                nameless = member._replace(name=FORGOTTEN_NAME, is_forgotten=True)
                self._move(nameless, "left", body["seed"])
            case "host":
                self._promote(member, before=self.with_id(body["before"]))
            case "stand_in":
                self._put(member._replace(level=body["level"], bot_seed=body["seed"]))
            case "return":
                self._put(member._replace(level=None, bot_seed=None, offered_by=None))
            case "offer":
                by = body.get("by", "host") if body["offered"] else None
                self._put(member._replace(offered_by=by))
            case _:
                raise ValueError(entry.kind)

    def _join(self, body: dict[str, Any], number: int) -> None:
        known = self.with_key(body.get("token_hash")) or Member(number, "", body.get("token_hash"))
        member = known._replace(
            **_profile_in(body),
            level=body.get("level"),
            bot_seed=body.get("seed"),
            wins=body.get("wins", known.wins),
            place=body.get("place", "playing"),
            rank=body.get("rank", number),
            offered_by=None,
            is_latecomer=self.is_dealt and self.seat_of(known) is None,
            is_forgotten=False,
            is_program="program" in body,
        )
        if self.seat_of(known) is not None and not member.is_inside:
            member = member._replace(level=known.level, bot_seed=known.bot_seed)
        self._put(self._told_apart(member))

    def _take_over(self, body: dict[str, Any], number: int) -> None:
        """Hands a seat to a newcomer. It keeps its id, and whoever had it gets a new one."""
        owner = self.with_id(body["id"])
        seat = self.seats.index(owner) if self.is_dealt else None
        known = self.with_key(body["token_hash"])
        if known is not None:
            self.unseated.remove(known)
        if owner.key is not None:
            place = "displaced" if owner.is_inside else owner.place
            stripped = owner._replace(level=None, bot_seed=None, offered_by=None)
            self.unseated.append(
                stripped._replace(id=number, rank=number + 1, place=place, lost_seat=seat)
            )
        rank = known.rank if known is not None and known.is_inside else number
        newcomer = Member(owner.id, key=body["token_hash"], rank=rank, **_profile_in(body))
        self._put(
            self._told_apart(
                newcomer._replace(wins=body.get("wins", 0), is_program="program" in body)
            )
        )

    def _move(self, member: Member, place: Place, seed: str | None = None) -> None:
        moved = member._replace(place=place)
        if not self.is_dealt:
            moved = moved._replace(level=None, bot_seed=None, offered_by=None)
        elif self.seat_of(member) is not None and not moved.is_inside:
            stand_in = member.level or STAND_IN, member.bot_seed or seed
            moved = moved._replace(level=stand_in[0], bot_seed=stand_in[1], offered_by=None)
        self._put(self._told_apart(moved) if place == "playing" and not self.is_dealt else moved)

    def _promote(self, member: Member, before: Member) -> None:
        order = sorted((it for it in self.everyone if it != member), key=lambda it: it.rank)
        order.insert(order.index(before), member._replace(is_latecomer=False))
        for rank, each in enumerate(order):
            self._put(each._replace(rank=rank))

    def _put(self, member: Member) -> None:
        """Stores a member in place of the one with that id, or else last."""
        has_seat = self.seat_of(member) is not None if self.is_dealt else member.place == "playing"
        own, other = (self.seats, self.unseated) if has_seat else (self.unseated, self.seats)
        other[:] = [each for each in other if each.id != member.id]
        index = next((at for at, each in enumerate(own) if each.id == member.id), len(own))
        own[index : index + 1] = [member]

    def _told_apart(self, member: Member) -> Member:
        """Gives a member looks of their own: no two seats share either, nor two people both."""
        others = [each for each in self.shown if each.id != member.id]
        seated = [each for each in self.seats if each.id != member.id]
        # Bots begin with the colours that people want least.
        colours = COLOURS if member.key else COLOURS[::-1]
        free = [it for it in colours if all(each.colour != it for each in seated)] or colours
        wanted = member.colour if member.colour in free else None
        colour = least_used(free, wanted, [each.colour for each in others])
        if member.key is None:
            return member._replace(colour=colour)
        barred = {each.face for each in others if each.colour == colour or each in seated}
        faces = [face for face in FACES if face not in barred] or list(FACES)
        liked = member.face if member.face in faces else None
        face = least_used(faces, liked, [each.face for each in others])
        return member._replace(face=face, colour=colour)


def no_such_player() -> NotFound:
    return NotFound("no_such_player", "That player is not at this table.")


def _profile_in(body: dict[str, Any]) -> dict[str, Any]:
    return {"name": body["name"], "face": body.get("face"), "colour": body.get("colour")}
