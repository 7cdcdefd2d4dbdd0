"""Prints the server's OpenAPI document, and a JSON Schema for each game's folder, as JSON."""

import json
from collections import defaultdict
from typing import Any

from pydantic import TypeAdapter

from sobremesa.games.schemas import SCHEMAS, NoOverlays
from sobremesa.server.openapi import Api


def definitions_by_folder() -> dict[str, dict[str, Any]]:
    """An expansion's types go with its game's, which they build on."""
    folders: dict[str, dict[str, Any]] = defaultdict(dict)
    for schema in SCHEMAS.values():
        folder = schema.facts.__module__.split(".")[2]
        adapters = [(it, TypeAdapter[Any](it)) for it in schema if it is not NoOverlays]
        _, found = TypeAdapter.json_schemas([(it, "validation", each) for it, each in adapters])
        folders[folder] |= found["$defs"]
    return folders


if __name__ == "__main__":
    print(json.dumps({"api": Api().openapi(), "games": definitions_by_folder()}))
