"""The examples in the README and the docs run, and their links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

from tests.support.command import run

ROOT = Path(__file__).parent.parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
ENDINGS = {"simulate": "Games won, by seat", "tune": "The best candidates"}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_python_examples_print_what_they_say(page, capsys):
    names = {}
    for block in blocks(page, "python"):
        exec(block, names)
        assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*  # (.*)", block)


def test_the_readme_s_terminal_commands_work(tmp_path):
    lines = [line for block in blocks(PAGES[0], "sh") for line in block.splitlines()]
    commands = [shlex.split(line, comments=True) for line in lines]
    commands = [words[1:] for words in commands if words[0] == "scripts/play" and words[1:]]
    assert len(commands) >= 2
    for arguments in commands:
        code, output = run(*arguments, typed="1\n" * 5000, cwd=tmp_path)
        ending = ENDINGS.get(arguments[0], "Final scores")
        assert (code, ending in output) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
