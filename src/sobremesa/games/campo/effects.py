"""What a token or a card does to the field. It works on a seat's picture of the tiles too."""

from sobremesa.core.piles import replaced
from sobremesa.games.campo import actions
from sobremesa.games.campo.field import exchanged, with_cell
from sobremesa.games.campo.state import Tabletop
from sobremesa.games.campo.tiles import turned


def change_field(top: Tabletop, tiles: list[int], action: int) -> None:
    verb, seat = actions.verb_of(action), top.to_move
    target, detail = actions.target_of(action), actions.detail_of(action)
    if verb == actions.TOKEN or verb == actions.MINE:
        top.mined = with_cell(top.mined, target)
    elif verb == actions.SWAP_TILES:
        tiles[target], tiles[detail] = tiles[detail], tiles[target]
        top.face_up = exchanged(top.face_up, target, detail)
        top.mined = exchanged(top.mined, target, detail)
        top.looked = [exchanged(cells, target, detail) for cells in top.looked]
    elif verb == actions.ROTATE:
        tiles[target] = turned(tiles[target], detail)
    elif verb == actions.SWAP_PLACES:
        mine, theirs = top.pawns[seat], top.pawns[target]
        top.pawns = replaced(replaced(top.pawns, seat, theirs), target, mine)
    elif verb == actions.SABOTAGE:
        top.forced = replaced(top.forced, target, detail)
