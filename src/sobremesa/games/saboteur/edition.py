# Compiled by mypyc.
"""The parts in which an edition may differ, and the base game's."""

import json
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from sobremesa.core.boxes import BOX, Box
from sobremesa.core.game import Rules
from sobremesa.core.reading import Field
from sobremesa.core.text import GameText
from sobremesa.games.saboteur.formats.position import read_position, write_position
from sobremesa.games.saboteur.formats.text import SaboteurText
from sobremesa.games.saboteur.formats.view_json import ViewWriter
from sobremesa.games.saboteur.formats.view_reader import ViewReader
from sobremesa.games.saboteur.model.knowledge import Knowledge
from sobremesa.games.saboteur.model.setup import Pieces, Setup
from sobremesa.games.saboteur.model.state import State, empty_state
from sobremesa.games.saboteur.pieces.box import SABOTEUR_BOX, packed_deck
from sobremesa.games.saboteur.pieces.cards import BASE_COPIES
from sobremesa.games.saboteur.rules.legal import Legality
from sobremesa.games.saboteur.rules.notation import Notation
from sobremesa.games.saboteur.rules.rounds import Rounds
from sobremesa.games.saboteur.rules.turns import Turns
from sobremesa.games.saboteur.sampling.sampler import sample_state


@dataclass(eq=False)
class Edition:
    # Where it is defined, by which it is pickled
    import_path: str
    box: Box
    pack_deck: Callable[[list[int]], list[int]]
    empty_state: Callable[[Setup, str], State]
    notation: Notation
    legality: Legality
    turns: Turns
    sample: Callable[[Knowledge, str], State]
    view_writer: ViewWriter
    view_reader: ViewReader
    write_position: Callable[[State], dict[str, Any]]
    read_position: Callable[[State, Field], None]
    text: GameText

    def setup(self, rules: Rules) -> Setup:
        options = rules.options
        selfish, no_spare = options.get("selfish", False), options.get("no_spare_role", False)
        box = json.dumps(options[BOX]) if options[BOX] else "{}"
        return Setup(rules, _pieces_for(self, rules.players, selfish, no_spare, box))

    def __reduce__(self) -> tuple[Any, ...]:
        return pkgutil.resolve_name, (self.import_path,)


@lru_cache(maxsize=256)
def _pieces_for(edition: Edition, players: int, selfish: bool, no_spare: bool, box: str) -> Pieces:
    options = {"selfish": selfish, "no_spare_role": no_spare, BOX: json.loads(box)}
    contents = edition.box.contents(players, options)
    return Pieces(contents, edition.pack_deck(list(contents["cards"].values())))


_NOTATION = Notation(len(BASE_COPIES))
BASE_GAME = Edition(
    import_path=f"{__name__}:BASE_GAME",
    box=SABOTEUR_BOX,
    pack_deck=packed_deck,
    empty_state=empty_state,
    notation=_NOTATION,
    legality=Legality(),
    turns=Turns(Rounds()),
    sample=sample_state,
    view_writer=ViewWriter(),
    view_reader=ViewReader(_NOTATION),
    write_position=write_position,
    read_position=read_position,
    text=SaboteurText(),
)
