"""What the search must know of Campo Explosivo."""

from typing import Final

from sobremesa.bots.campo.normal import normal_action
from sobremesa.bots.campo.risks import risks_of
from sobremesa.bots.campo.value_features import scene_of
from sobremesa.bots.network import Features
from sobremesa.bots.worlds import Model
from sobremesa.core.chance import Chance
from sobremesa.core.game import Game, View
from sobremesa.games.campo.game import knowledge_in
from sobremesa.games.campo.state import DYING


class CampoModel(Model):
    def normal_action(self, view: View, chance: Chance) -> int:
        return normal_action(knowledge_in(view), chance)

    def whose_turn(self, view: View) -> int:
        return knowledge_in(view).public.active

    def features(self, view: View) -> Features:
        return scene_of(knowledge_in(view), risks_of(knowledge_in(view)))

    def result(self, game: Game, seat: int) -> float | None:
        if game.is_over:
            return super().result(game, seat)
        public = knowledge_in(game.view(None)).public
        return None if public.phase == DYING or public.is_alive(seat) else 0.0


MODEL: Final = CampoModel()
