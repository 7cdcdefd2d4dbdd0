"""The few plays of tokens and cards that are worth a thought, out of the hundreds allowed."""

from sobremesa.bots.campo.risks import Risks
from sobremesa.games.campo import actions
from sobremesa.games.campo.field import holds
from sobremesa.games.campo.tiles import is_arrow


def plays_to_weigh(field: Risks, legal: list[int], seats: list[int]) -> list[int]:
    """Those that could change the next step of one of these seats."""
    near = {cell for seat in seats for cell in field.cells_that_matter_to(seat)}
    donors = near | _one_of_each_kind(field, near)
    plays = []
    for action in legal:
        verb, target = actions.verb_of(action), actions.target_of(action)
        if verb == actions.SWAP_TILES:
            other = actions.detail_of(action)
            matters = (target in near and other in donors) or (other in near and target in donors)
        elif verb == actions.ROTATE:
            matters = target in near and is_arrow(field.tiles[target])
        elif verb == actions.TOKEN or verb == actions.MINE:
            matters = target in near
        else:
            matters = verb == actions.SWAP_PLACES or (verb == actions.SABOTAGE and target in seats)
        if matters:
            plays.append(action)
    return plays


def _one_of_each_kind(field: Risks, near: set[int]) -> set[int]:
    public, kinds = field.public, {}
    for cell in field.grid.cells:
        if cell not in near:
            kinds[field.tiles[cell], holds(public.face_up, cell), holds(public.mined, cell)] = cell
    return set(kinds.values())
