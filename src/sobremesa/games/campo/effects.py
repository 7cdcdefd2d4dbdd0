# Compiled by mypyc.
"""What a token or a card does to the field. It works on a seat's picture of the tiles too."""

from sobremesa.core.piles import replaced
from sobremesa.games.campo import actions
from sobremesa.games.campo.field import exchanged, with_cell
from sobremesa.games.campo.state import PublicState
from sobremesa.games.campo.tiles import turned


def change_field(public: PublicState, tiles: list[int], action: int) -> None:
    verb, seat = actions.verb_of(action), public.to_move
    target, detail = actions.target_of(action), actions.detail_of(action)
    if verb == actions.TOKEN or verb == actions.MINE:
        public.mined = with_cell(public.mined, target)
    elif verb == actions.SWAP_TILES:
        tiles[target], tiles[detail] = tiles[detail], tiles[target]
        public.face_up = exchanged(public.face_up, target, detail)
        public.mined = exchanged(public.mined, target, detail)
        public.looked = [exchanged(cells, target, detail) for cells in public.looked]
    elif verb == actions.ROTATE:
        tiles[target] = turned(tiles[target], detail)
    elif verb == actions.SWAP_PLACES:
        mine, theirs = public.pawns[seat], public.pawns[target]
        public.pawns = replaced(replaced(public.pawns, seat, theirs), target, mine)
    elif verb == actions.SABOTAGE:
        public.forced = replaced(public.forced, target, detail)
