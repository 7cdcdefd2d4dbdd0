"""A rule set as the box or board file that a lobby loads."""

from itertools import count
from pathlib import Path

import tomli_w

from sobremesa.core.game import Rules
from sobremesa.core.spec import OTHER_OPTIONS
from sobremesa.games import GAMES


def file_for(rules: Rules, aim: str) -> str:
    spec = GAMES[rules.game]
    (name,) = spec.file_options
    # All are written, so that none is left over from a table's earlier rules.
    others = dict(rules.options)
    table = {**others.pop(name), OTHER_OPTIONS: others}
    heading = f"# {spec.title}, tuned for {aim}. Load it in a lobby, or give it as --{name}."
    return f"{heading}\n\n{tomli_w.dumps(table)}"


def free_name(game: str) -> Path:
    names = (Path(f"{game}-tuned{f'-{it}' if it > 1 else ''}.toml") for it in count(1))
    return next(name for name in names if not name.exists())
