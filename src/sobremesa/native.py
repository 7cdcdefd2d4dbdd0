"""Loads the engine's modules compiled if it can, and otherwise leaves them to load as source.

A wheel holds the compiled engine in `_compiled`. `scripts/play` names one in SOBREMESA_ENGINE.
"""

import importlib
import json
import logging
import os
import sys
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

# It uses librt, whose version the compiled code checks, and no other module of ours.
_TRIED_FIRST = "sobremesa.core.shared_log"


class _Finder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files: dict[str, str] = json.loads((folder / "modules.json").read_bytes())

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        file = self._files.get(name)
        return None if file is None else spec_from_file_location(name, self._folder / file)


def _load(folder: Path) -> bool:
    finder = None
    try:
        finder = _Finder(folder)
        sys.meta_path.insert(0, finder)
        importlib.import_module(_TRIED_FIRST)
    except (ImportError, OSError, ValueError, AttributeError) as error:
        sys.meta_path[:] = [each for each in sys.meta_path if each is not finder]
        logging.getLogger(__name__).warning(
            "Sobremesa's compiled engine can't be loaded (%s), so it runs interpreted, and slower. "
            "To mend that, delete %s and install Sobremesa again.",
            error,
            folder,
        )
        return False
    return True


_folder = Path(os.environ.get("SOBREMESA_ENGINE") or Path(__file__).with_name("_compiled"))
IS_COMPILED = _folder.is_dir() and _load(_folder)
