"""Promises about the source itself."""

import re
from importlib.metadata import requires
from pathlib import Path

import pytest

from sobremesa.games import GAMES

ROOT = Path(__file__).parent.parent.parent
SOURCE, WEB = ROOT / "src" / "sobremesa", ROOT / "web" / "src"


def test_the_shared_code_names_no_game():
    shared = {WEB / "app", *SOURCE.iterdir()} - {SOURCE / "games", SOURCE / "bots"}
    files = [path for folder in shared for path in folder.rglob("*.*")]
    files = [path for path in files if path.suffix in (".py", ".ts", ".tsx", ".css")]
    files = [path for path in files if "static" not in path.parts]
    words = re.compile(
        rf"\b({'|'.join(GAMES)}|miner|maze|dwarf|nugget|crystal|pawn)s?\b", re.IGNORECASE
    )
    assert len(files) > 50
    assert [path.name for path in files if words.search(path.read_text(encoding="utf-8"))] == []


def test_librt_is_held_to_the_version_that_the_engine_is_compiled_for():
    (librt,) = [each for each in requires("sobremesa") if each.startswith("librt")]
    assert "<" in librt


@pytest.mark.parametrize("name", ["web/package-lock.json", "requirements/pins.txt"])
def test_lock_files_name_no_registry(name):
    text = (ROOT / name).read_text(encoding="utf-8")
    assert not re.search(r'"resolved"|--(extra-)?index|--find-links|file:', text)
