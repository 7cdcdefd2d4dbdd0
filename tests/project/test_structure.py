"""Promises about the source itself."""

import json
import re
from importlib import import_module
from pathlib import Path

import pytest

from sobremesa.bots import LEVELS
from sobremesa.core.errors import Refusal
from sobremesa.games import GAMES

ROOT = Path(__file__).parent.parent.parent
SOURCE, WEB = ROOT / "src" / "sobremesa", ROOT / "web" / "src"


def catalogue(name):
    messages = json.loads((WEB / "locales" / "en" / f"{name}.json").read_bytes())
    return (catalogue(messages["extends"]) if "extends" in messages else {}) | messages


def test_the_shared_code_names_no_game():
    shared = [SOURCE / part for part in ("core", "tables", "server", "cli")] + [WEB / "app"]
    files = [path for folder in shared for path in folder.rglob("*.*")]
    files = [path for path in files if path.suffix in (".py", ".ts", ".tsx", ".css")]
    files = [path for path in files if "static" not in path.parts]
    words = re.compile(
        rf"\b({'|'.join(GAMES)}|miner|maze|dwarf|nugget|crystal|pawn)s?\b", re.IGNORECASE
    )
    assert len(files) > 50
    assert [path.name for path in files if words.search(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("spec", GAMES.values(), ids=list(GAMES))
def test_the_client_has_words_for_all_that_a_game_can_send(spec):
    reasons = import_module(spec.deal.__module__.replace(".spec", ".reasons")).Reason
    assert issubclass(reasons, Refusal)
    wanted = {"title", "blurb", "credit"} | {f"reason.{reason}" for reason in reasons}
    wanted |= {f"preset.{name}" for name in spec.presets}
    wanted |= {f"option.{each.name}{end}" for each in spec.options for end in ("", ".about")}
    assert wanted - set(catalogue(spec.name)) == set()


def test_the_client_has_words_for_every_refusal_of_a_table():
    source = "".join(path.read_text(encoding="utf-8") for path in SOURCE.glob("tables/*.py"))
    codes = set(re.findall(r'raise \w+\(\s*"(\w+)"', source)) - {"bad_database"}
    wanted = {f"error.{code}" for code in codes} | {f"level.{level}" for level in LEVELS}
    assert len(codes) > 10
    assert wanted - set(catalogue("app")) == set()


@pytest.mark.parametrize("name", ["web/package-lock.json", "requirements/pins.txt"])
def test_lock_files_name_no_registry(name):
    text = (ROOT / name).read_text(encoding="utf-8")
    assert not re.search(r'"resolved"|--(extra-)?index|--find-links|file:', text)
