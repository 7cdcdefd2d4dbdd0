"""The game that a table has chosen, and the options that its group plays each game with."""

from typing import Any, NamedTuple

from sobremesa.core.spec import GameSpec


class HouseRules(NamedTuple):
    spec: GameSpec
    options: dict[str, Any]
    of_other_games: dict[str, dict[str, Any]]
    """The options with which the group last had each other game."""

    def switched_to(self, spec: GameSpec, options: object) -> "HouseRules":
        return HouseRules(spec, spec.resolve(options), self.besides(spec.name))

    def options_for(self, spec: GameSpec, defaults: dict[str, Any]) -> dict[str, Any]:
        """Returns the options that the group last had for that game, or else the defaults."""
        if spec is self.spec:
            return self.options
        return spec.resolve(self.of_other_games.get(spec.name, defaults))

    def besides(self, game: str) -> dict[str, dict[str, Any]]:
        """Returns the options of every game that the group has had, but for that one."""
        everything = self.of_other_games | {self.spec.name: self.options}
        return {name: options for name, options in everything.items() if name != game}
