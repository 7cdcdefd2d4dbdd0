"""What the lab counts in Campo Explosivo."""

from collections import Counter

from sobremesa.core.figures import Count, Measure, NoRoles, TurnSample, one_of
from sobremesa.core.game import Game, Rules
from sobremesa.games.campo.cards import CARD_NAMES, SUIT
from sobremesa.games.campo.events import ENDING_NAMES
from sobremesa.games.campo.game import Campo

_PLAYS = ["peek", "token", *[name for name in CARD_NAMES if name != "suit"]]
_HAPPENINGS = {"turns": "turn", "explosions": "explosion", "suits spent": "suit"}
_HEADLINES = {
    ("endings", "stalemate"): "the share of stalemates",
    ("course", "turns"): "the number of turns",
}


class CampoFigures(NoRoles):
    headlines = _HEADLINES

    def turn_sample(self, game: Game) -> TurnSample:
        """Samples a turn. The lead is with whoever could survive the most explosions."""
        assert isinstance(game, Campo)
        public, hands = game.state.public, game.state.hands
        lives = [public.is_alive(seat) * (1 + it.count(SUIT)) for seat, it in enumerate(hands)]
        has_choice = game.to_move == public.active and len(game.legal_actions()) > 1
        return TurnSample(public.turn, lives, has_choice)

    def measures(self, rules: Rules) -> list[Measure]:
        return [
            Measure("endings", "How games ended", ENDING_NAMES, is_share=True),
            Measure("course", "In a game", [*_HAPPENINGS, "tiles turned up"]),
            Measure("plays", "Plays in a game", _PLAYS),
        ]

    def counts(self, game: Game) -> list[Count]:
        view = game.view(None).as_dict()
        seen = Counter(event["type"] for event in view["events"])
        return [
            *one_of("endings", ENDING_NAMES, view["events"][-1]["ending"]),
            *[Count("course", item, seen[kind]) for item, kind in _HAPPENINGS.items()],
            Count("course", "tiles turned up", len(view["face_up"])),
            *[Count("plays", play, seen[play]) for play in _PLAYS],
        ]
