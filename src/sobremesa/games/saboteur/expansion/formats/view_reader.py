"""What Saboteur 2 adds to reading a view's JSON data."""

from typing import Any

from sobremesa.core.reading import Field
from sobremesa.games.saboteur.expansion.model.memory import remember
from sobremesa.games.saboteur.expansion.model.state import (
    CLEARED,
    GAVE,
    GOT,
    INSPECTED,
    STOLE,
    THEFTS,
    GivenHand,
    Verdict,
    expansion_public,
    has_memories,
)
from sobremesa.games.saboteur.expansion.rules import pay
from sobremesa.games.saboteur.formats.piece_reader import read_cards, read_roles
from sobremesa.games.saboteur.formats.view_reader import ViewReader
from sobremesa.games.saboteur.model.events import announce, confide
from sobremesa.games.saboteur.model.knowledge import Knowledge
from sobremesa.games.saboteur.model.setup import Setup
from sobremesa.games.saboteur.model.state import UNSEEN, Dwarf, PublicState, State
from sobremesa.games.saboteur.pieces.cards import CARD_NAMED, EFFECT_CARDS
from sobremesa.games.saboteur.pieces.grid import cell_at, parse_cell
from sobremesa.games.saboteur.pieces.roles import ROLE_NAMES


class ExpansionViewReader(ViewReader):
    def read_knowledge(self, empty: State, data: dict[str, Any]) -> Knowledge:
        known, view = super().read_knowledge(empty, data), Field(data, "view")
        public, me, setup = expansion_public(known.public), known.me, known.public.setup
        public.thieves = tuple(view.required("thieves").seats(setup.players))
        public.swapped = tuple(sorted(set(data.get("swapped", []))))
        public.spare_role_count = view.required("spare_role_count").number(0, len(setup.role_cards))
        if public.phase == THEFTS:
            if not public.outcomes:
                raise view.fault(
                    "a game that was laid out among its thefts doesn't show who finished."
                )
            public.picks_made = pay.thieves_in_order(public).index(public.to_move)
        if me is not None:
            remember(
                me,
                [seat for seat, role in enumerate(data["inspected"]) if role is not None],
                read_roles(setup, view.required("dropped_roles")),
                [_given_hand(setup, each) for each in data["given_hands"]],
                read_cards(setup, view.required("lost_cards")),
            )
        if has_memories(me):
            known.seen_roles = [
                UNSEEN if it is None else ROLE_NAMES.index(it) for it in data["inspected"]
            ]
        return known

    def read_event(self, public: PublicState, event: dict[str, Any]) -> None:
        name, seat, expanded = event["type"], event["seat"], expansion_public(public)
        if name == "clear":
            effect_of = {card: effect for effect, card in EFFECT_CARDS.items()}
            announce(public, CLEARED, seat, effect_of[CARD_NAMED[event["card"]].number])
        elif name == "steal":
            announce(public, STOLE, seat, event["target"])
            expanded.note_theft(seat, event["target"])
        else:
            super().read_event(public, event)
        if name == "reveal":
            expanded.verdicts = (*expanded.verdicts, _verdict_in(event))

    def read_secrets(self, public: PublicState, me: Dwarf, event: dict[str, Any]) -> None:
        if event["type"] == "inspect" and "saw" in event:
            confide(public, me, INSPECTED, ROLE_NAMES.index(event["saw"]))
        for key, kind in [("gave", GAVE), ("got", GOT)]:
            for card in event.get(key, ()):
                confide(public, me, kind, CARD_NAMED[card].number)
        super().read_secrets(public, me, event)


def _given_hand(setup: Setup, given: dict[str, Any]) -> GivenHand:
    cards = read_cards(setup, Field(given["cards"], "view.given_hands"))
    return GivenHand(given["holder"], cards, given["at_least"], given["at_most"])


def _verdict_in(event: dict[str, Any]) -> Verdict:
    routes = [[_cell_in(text) for text in event["routes"][it]] for it in ("any", "blue", "green")]
    return Verdict(
        routes[0],
        routes[1],
        routes[2],
        [ROLE_NAMES.index(role) for role in event["winning_roles"]],
        [*event["round_winners"]],
        [*event["trapped"]],
        event["share"],
        event["crystals"],
    )


def _cell_in(text: str) -> int:
    place = parse_cell(text)
    assert place is not None, text
    return cell_at(place[0], place[1])
