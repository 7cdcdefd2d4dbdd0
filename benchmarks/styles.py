"""The ways in which a seat is played, in the benchmarks and in training."""

import contextlib
from collections.abc import Iterator

import sobremesa
from benchmarks.released import released
from benchmarks.strangers import STRANGERS, strangers_move
from sobremesa import Claim, Game, View
from sobremesa.bots import LEVELS, hard
from sobremesa.bots.saboteur.normal import by_rules_of_thumb, worth_of
from sobremesa.games.saboteur.game import knowledge_in
from sobremesa.games.saboteur.model.state import DIG
from sobremesa.games.saboteur.pieces.roles import SABOTEUR

OLD = "released-"
# `network` is `hard` with no search, and `hostile` is a saboteur who never lies low.
_SHARED = [*LEVELS, "network", "hostile"]
STYLES = [*_SHARED, *STRANGERS, *(OLD + style for style in _SHARED)]


def take_a_turn(game: Game, style: str, seed: str, talk: list[Claim] | None) -> None:
    """With no talk, nobody speaks."""
    seat = game.to_move
    if talk is None and len(legal := game.legal_actions()) == 1:
        game.apply(legal[0])
    elif style.startswith(OLD):
        move, said = released().turn(game, style.removeprefix(OLD), seed, talk)
        game.play(move)
    else:
        game.play(_move_of(style, game.view(seat), seed, talk or []))
        speaker = sobremesa.bot("random" if style == "random" else "normal", seed)
        said = [] if talk is None else speaker.speak(game.view(seat), talk)
    if talk is not None:
        talk += said


def _move_of(style: str, view: View, seed: str, talk: list[Claim]) -> str:
    if style == "network":
        with _no_search():
            return sobremesa.bot("hard", seed).choose(view, talk)
    if style in STRANGERS:
        return strangers_move(style, view, seed)
    if style == "hostile":
        known = knowledge_in(view)
        if known.me is not None and known.me.role == SABOTEUR and known.public.phase == DIG:
            mine = by_rules_of_thumb(known, talk)
            mine.exposure = 1.0
            return view.move_text(max(view.legal_actions(), key=lambda it: worth_of(mine, it)))
    return sobremesa.bot(style if style in LEVELS else "normal", seed).choose(view, talk)


@contextlib.contextmanager
def _no_search() -> Iterator[None]:
    effort, hard.EFFORT = hard.EFFORT, 0.0
    try:
        yield
    finally:
        hard.EFFORT = effort
