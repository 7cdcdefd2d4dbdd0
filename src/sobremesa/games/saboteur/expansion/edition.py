# Compiled by mypyc.
"""Saboteur 2's parts."""

from sobremesa.games.saboteur.edition import BASE_GAME, Edition
from sobremesa.games.saboteur.expansion.box import SABOTEUR_2_BOX, packed_base_first
from sobremesa.games.saboteur.expansion.formats.position import read_position, write_position
from sobremesa.games.saboteur.expansion.formats.text import ExpansionText
from sobremesa.games.saboteur.expansion.formats.view_json import ExpansionViewWriter
from sobremesa.games.saboteur.expansion.formats.view_reader import ExpansionViewReader
from sobremesa.games.saboteur.expansion.model.state import empty_state
from sobremesa.games.saboteur.expansion.rules.legal import ExpansionLegality
from sobremesa.games.saboteur.expansion.rules.notation import ExpansionNotation
from sobremesa.games.saboteur.expansion.rules.rounds import ExpansionRounds
from sobremesa.games.saboteur.expansion.rules.turns import ExpansionTurns
from sobremesa.games.saboteur.expansion.sampler import sample_state
from sobremesa.games.saboteur.model.setup import Setup
from sobremesa.games.saboteur.pieces.cards import CARDS

_NOTATION = ExpansionNotation(len(CARDS))
EXPANSION = Edition(
    import_path=f"{__name__}:EXPANSION",
    box=SABOTEUR_2_BOX,
    pack_deck=packed_base_first,
    empty_state=empty_state,
    notation=_NOTATION,
    legality=ExpansionLegality(),
    turns=ExpansionTurns(ExpansionRounds()),
    sample=sample_state,
    view_writer=ExpansionViewWriter(),
    view_reader=ExpansionViewReader(_NOTATION),
    write_position=write_position,
    read_position=read_position,
    text=ExpansionText(),
)


def is_expansion(setup: Setup) -> bool:
    return setup.rules.game == "saboteur2"


def edition_of(setup: Setup) -> Edition:
    return EXPANSION if is_expansion(setup) else BASE_GAME
