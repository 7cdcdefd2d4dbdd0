# Compiled by mypyc.
"""What the search must know of the Güs."""

from typing import Final

from sobremesa.bots.gus.normal import normal_action
from sobremesa.bots.gus.value_features import scene_of
from sobremesa.bots.worlds import Model
from sobremesa.games.gus.game import knowledge_in

MODEL: Final = Model(
    normal_action,
    whose_turn=lambda view: knowledge_in(view)[0].active,
    features=lambda view: scene_of(*knowledge_in(view), view.seat or 0),
    is_out=lambda game, seat: False,
)
