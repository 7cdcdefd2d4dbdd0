"""What the search must know of the Güs."""

from typing import Final

from sobremesa.bots.gus.normal import normal_action
from sobremesa.bots.gus.value_features import scene_of
from sobremesa.bots.network import Features
from sobremesa.bots.worlds import Model
from sobremesa.core.chance import Chance
from sobremesa.core.game import View
from sobremesa.games.gus.game import knowledge_in


class GusModel(Model):
    def normal_action(self, view: View, chance: Chance) -> int:
        return normal_action(view, chance)

    def whose_turn(self, view: View) -> int:
        return knowledge_in(view)[0].active

    def features(self, view: View) -> Features:
        public, deck_size = knowledge_in(view)
        return scene_of(public, deck_size, view.seat or 0)


MODEL: Final = GusModel()
