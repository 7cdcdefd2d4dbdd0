# Compiled by mypyc.
"""What the search must know of Campo Explosivo."""

from typing import Final

from sobremesa.bots.campo.normal import normal_action
from sobremesa.bots.campo.risks import risks_of
from sobremesa.bots.campo.value_features import scene_of
from sobremesa.bots.worlds import Model
from sobremesa.core.game import Game
from sobremesa.games.campo.game import knowledge_in
from sobremesa.games.campo.state import DYING


def _is_out(game: Game, seat: int) -> bool:
    public = knowledge_in(game.view(None)).public
    return public.phase != DYING and not public.is_alive(seat)


MODEL: Final = Model(
    normal_action=lambda view, chance: normal_action(knowledge_in(view), chance),
    whose_turn=lambda view: knowledge_in(view).public.active,
    features=lambda view: scene_of(knowledge_in(view), risks_of(knowledge_in(view))),
    is_out=_is_out,
)
