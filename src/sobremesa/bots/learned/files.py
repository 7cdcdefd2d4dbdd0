"""The trained weights that ship with the package."""

import json
from functools import cache
from importlib.resources import files

from sobremesa.bots.learned.network import Network


@cache
def network_named(name: str) -> Network:
    text = files("sobremesa.bots.learned").joinpath("weights", f"{name}.json").read_text()
    return Network(json.loads(text))
