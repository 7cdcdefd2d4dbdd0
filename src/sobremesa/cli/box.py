"""`sobremesa box`: a game's whole box, as a file to start from."""

from typing import Annotated

import typer

from sobremesa.cli import flags
from sobremesa.games import spec_of


def box(
    game: flags.Game,
    players: Annotated[
        int | None, typer.Option(help="Also fix the counts that depend on the players.")
    ] = None,
) -> None:
    """Print a game's box, or its board, as a file to change."""
    spec = spec_of(game)
    count = spec.checked_players(spec.suggested_players if players is None else players)
    if spec.box is None:
        print(spec.file_option("board").sample, end="")
        return
    print(f"# The box of {spec.title}, as it is printed for {count} players.")
    print(f"# Change a count, then try it: sobremesa simulate {game} --box default --box FILE")
    print("# Lines that you leave as they are may be deleted.")
    text = spec.box.as_toml(spec.box.contents(count, spec.resolve({})), bool(players))
    if any(line.startswith("# ") and " = " in line for line in text.splitlines()):
        print("# A count behind a # follows the players and the rules. Remove the # to fix it.")
    print(f"\n{text}", end="")
