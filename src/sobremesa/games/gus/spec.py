"""The Güs' entry in the list of games."""

import tomllib
from importlib.resources import files
from typing import Any

from sobremesa.core.game import Game, Origin, View
from sobremesa.core.options import FileOption, Number, RuleWarning
from sobremesa.core.reading import Field
from sobremesa.core.shared_log import EMPTY
from sobremesa.core.spec import GameSpec
from sobremesa.games.gus.board import board_of
from sobremesa.games.gus.board_reading import checked_board
from sobremesa.games.gus.figures import GusFigures, RecipeDeck
from sobremesa.games.gus.game import Gus
from sobremesa.games.gus.position import read_position
from sobremesa.games.gus.stalls import DEFAULT_PATIENCE, stalling_counts
from sobremesa.games.gus.tensors import GusEncoder
from sobremesa.games.gus.text import GusText
from sobremesa.games.gus.turns import set_up
from sobremesa.games.gus.view_reader import options_shown, read_view

_BOARD_FILE = files(__package__).joinpath("board.toml").read_text("utf-8")
_FAIR_BOARD = checked_board(tomllib.loads(_BOARD_FILE))
# Its homes are evenly spaced, which makes some worth much more than others.
_UNEVEN_BOARD = _FAIR_BOARD | {"homes": [2, 7, 12, 17]}


def _deal(origin: Origin) -> Game:
    return Gus(origin, EMPTY, set_up(origin.rules, origin.seed))


def _lay_out(origin: Origin, position: Field) -> Game:
    return Gus(origin, EMPTY, read_position(origin.rules, origin.seed, position))


def _forced_move(view: View) -> str | None:
    moves = view.legal_moves
    return moves[0] if len(moves) == 1 else None


def _warnings(board: dict[str, Any]) -> list[RuleWarning]:
    counts = stalling_counts(board_of(board))
    if not counts:
        return []
    message = (
        f"On this board, games of {' or '.join(map(str, counts))} players often stall before every "
        "plant is healed. More crystals or cheaper recipes would help."
    )
    return [RuleWarning("board_stalls", message, {"players": list(counts)})]


GUS = GameSpec(
    name="gus",
    title="The Wonderful World of the Güs",
    credit="Published by Marbushka. This is an unofficial implementation, on a board of our own.",
    rules_version=1,
    min_players=2,
    max_players=4,
    suggested_players=3,
    options=(
        FileOption(
            "board",
            "The path, the forest, the die, the crystals and the recipes",
            default=_FAIR_BOARD,
            check=checked_board,
            warnings=_warnings,
            sample=_BOARD_FILE,
        ),
        Number(
            "patience",
            "The game is scored after so many turns with no plant healed",
            default=DEFAULT_PATIENCE,
            least=1,
            most=1000,
        ),
    ),
    presets={"fair": {"board": _FAIR_BOARD}, "uneven": {"board": _UNEVEN_BOARD}},
    text=GusText(),
    figures=GusFigures(),
    deck=RecipeDeck(),
    tunables={"board": ("default", "uneven")},
    encoder=GusEncoder,
    deal=_deal,
    seats_key="pawns",
    lay_out=_lay_out,
    options_shown=options_shown,
    read_view=read_view,
    earlier_defaults={"board": _UNEVEN_BOARD},
    pace=0.45,
    has_secrets=False,
    forced_move=_forced_move,
    feats={"plants": "heal ", "trades": "trade "},
)
