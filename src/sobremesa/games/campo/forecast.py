# Compiled by mypyc.
"""Where each step of the player to move would lead, by the tiles that one seat has seen."""

from typing import Any

from sobremesa.core.game import View
from sobremesa.games.campo.chain import explodes, landings
from sobremesa.games.campo.field import DIRECTION_NAMES, with_cell
from sobremesa.games.campo.game import knowledge_in
from sobremesa.games.campo.knowledge import Knowledge
from sobremesa.games.campo.legal import ways_to_go
from sobremesa.games.campo.state import TURN
from sobremesa.games.campo.tiles import UNSEEN, direction_of, length_of
from sobremesa.games.campo.turns import drops_a_token


def forecasts(view: View) -> dict[str, Any]:
    known = knowledge_in(view)
    public = known.public
    ways = ways_to_go(public, public.to_move) if public.phase == TURN and not public.moved else []
    return {"forecasts": {DIRECTION_NAMES[way]: _forecast(known, way) for way in ways}}


def _forecast(known: Knowledge, direction: int) -> dict[str, Any]:
    public, grid = known.public, known.public.setup.grid
    cell, steps, hops = public.pawns[public.to_move], 1, []
    mined = (
        with_cell(public.mined, cell) if drops_a_token(public, known.deck_size) else public.mined
    )
    for landing in landings(grid, known.tiles, mined, grid.onward(cell, direction)):
        path = [cell]
        for _ in range(steps):
            path.append(grid.onward(path[-1], direction))
        names = [grid.names[each] for each in path]
        hops.append({"path": names, "direction": DIRECTION_NAMES[direction]})
        tile = known.tiles[landing]
        cell, direction, steps = landing, direction_of(tile), length_of(tile)
    harmless = "unseen" if known.tiles[cell] == UNSEEN else "safe"
    ends = "mine" if explodes(known.tiles, mined, cell) else harmless
    return {"hops": hops, "cell": grid.names[cell], "ends": ends}
