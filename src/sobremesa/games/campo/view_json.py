# Compiled by mypyc.
"""A seat's knowledge as JSON data. docs/campo.md lists the keys."""

from typing import Any

from sobremesa.core.events import kind_of, payload_of, seat_of
from sobremesa.games.campo import actions, events
from sobremesa.games.campo.cards import CARD_NAMES, card_names
from sobremesa.games.campo.field import (
    DIRECTION_NAMES,
    NO_DIRECTION,
    NOWHERE,
    Grid,
)
from sobremesa.games.campo.knowledge import NOBODY, Knowledge
from sobremesa.games.campo.legal import ways_to_go
from sobremesa.games.campo.state import (
    OVER,
    PHASE_NAMES,
    TURN,
    PublicState,
    event_index_of,
    notes_since,
    secret_of,
)
from sobremesa.games.campo.tiles import TILE_NAMES, UNSEEN


def public_facts(public: PublicState, tiles: list[int]) -> dict[str, Any]:
    """Returns the keys that a view and a position share."""
    grid = public.setup.grid
    names = [None if tile == UNSEEN else TILE_NAMES[tile] for tile in tiles]
    return {
        "phase": PHASE_NAMES[public.phase],
        "to_move": None if public.phase == OVER else public.to_move,
        "active": public.active,
        "tiles": [names[first : first + grid.side] for first in range(0, len(names), grid.side)],
        "face_up": grid.names_of(public.face_up),
        "mined": grid.names_of(public.mined),
        "pawns": [None if cell == NOWHERE else grid.names[cell] for cell in public.pawns],
        "tokens": public.tokens.copy(),
        "forced": [None if way == NO_DIRECTION else DIRECTION_NAMES[way] for way in public.forced],
        "turn": public.turn,
        "quiet": public.quiet,
        "peeked": public.peeked,
        "moved": public.moved,
        "eventful": public.eventful,
        "dying": public.dying.copy(),
        "played": [card_names(public.played_by(seat)) for seat in range(public.setup.players)],
        "winners": public.winners.copy(),
    }


def has_left(public: PublicState, seat: int) -> bool:
    return not public.is_alive(seat) and seat not in public.dying


def scores_of(public: PublicState) -> list[int]:
    return [int(public.is_alive(seat)) for seat in range(public.setup.players)]


def facts(known: Knowledge) -> dict[str, Any]:
    public, grid = known.public, known.public.setup.grid
    gone = [has_left(public, seat) for seat in range(public.setup.players)]
    is_out = known.seat == NOBODY or gone[known.seat]
    ways = ways_to_go(public, public.to_move) if public.phase == TURN and not public.moved else []
    return {
        **public_facts(public, known.tiles),
        "looked": [grid.names_of(cells) for cells in public.looked],
        "steps": {
            DIRECTION_NAMES[way]: grid.names[grid.onward(public.pawns[public.to_move], way)]
            for way in ways
        },
        "hand": [] if is_out else card_names(known.hand),
        "hand_sizes": [0 if gone[seat] else size for seat, size in enumerate(known.hand_sizes)],
        "suits": [0 if gone[seat] else count for seat, count in enumerate(known.suits)],
        "deck_size": known.deck_size,
        "stalemate_at": public.stalemate_at(),
        "scores": scores_of(public),
    }


def events_since(known: Knowledge, since: int) -> list[dict[str, Any]]:
    grid = known.public.setup.grid
    told = [_public_side(grid, event) for event in known.public.events.since(since)]
    for note in notes_since(known.notes, since):
        event, secret = told[event_index_of(note) - since], secret_of(note)
        if event["type"] == "turn":
            event["card"] = CARD_NAMES[secret]
        else:
            event["saw"] = TILE_NAMES[secret]
    return told


def _public_side(grid: Grid, event: int) -> dict[str, Any]:
    kind, seat, payload = kind_of(event), seat_of(event), payload_of(event)
    if kind == events.MOVED:
        return {
            "type": actions.VERB_NAMES[actions.verb_of(payload)],
            "seat": seat,
            **_aim(grid, payload),
        }
    if kind == events.LANDED:
        return {"type": "land", "seat": seat, **_landing(grid, payload)}
    if kind == events.TURN_BEGAN:
        return {"type": "turn", "seat": seat, "drew": payload == 1}
    if kind == events.TOKEN_DROPPED or kind == events.EXPLODED:
        name = "explosion" if kind == events.EXPLODED else "drop"
        return {"type": name, "seat": seat, "cell": grid.names[payload]}
    if kind == events.GAME_ENDED:
        return {"type": "game_end", "seat": seat, "ending": events.ENDING_NAMES[payload]}
    name = "suit" if kind == events.SUIT_SPENT else "gone" if kind == events.GONE else "eliminated"
    return {"type": name, "seat": seat}


def _aim(grid: Grid, action: int) -> dict[str, Any]:
    verb, target, detail = (
        actions.verb_of(action),
        actions.target_of(action),
        actions.detail_of(action),
    )
    if verb == actions.END:
        return {}
    if verb == actions.GO:
        return {"direction": DIRECTION_NAMES[target]}
    if verb == actions.SWAP_TILES:
        return {"cells": [grid.names[target], grid.names[detail]]}
    if verb == actions.ROTATE:
        return {"cell": grid.names[target], "way": actions.WAY_NAMES[detail]}
    if verb == actions.SWAP_PLACES:
        return {"target": target}
    if verb == actions.SABOTAGE:
        return {"target": target, "direction": DIRECTION_NAMES[detail]}
    return {"cell": grid.names[target]}


def _landing(grid: Grid, payload: int) -> dict[str, Any]:
    start, direction, steps, tile, was_face_down = events.landing_parts(payload)
    path = [start]
    for _ in range(steps):
        path.append(grid.onward(path[-1], direction))
    return {
        "path": [grid.names[cell] for cell in path],
        "direction": DIRECTION_NAMES[direction],
        "cell": grid.names[path[-1]],
        "tile": tile,
        "turned_up": was_face_down,
    }
