"""When the engine is compiled again, and what happens when the compiled one can't be loaded."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from sobremesa import native
from tests.support.catalogues import ROOT

PLAY = """
import sobremesa
game = sobremesa.new_game("campo", 2, 1)
game.play(game.legal_moves()[0])
print(sobremesa.native.IS_COMPILED, len(game.record()["moves"]))
"""
# As after an upgrade: librt works as before from Python, and its C interface has another version.
ANOTHER_LIBRT = """
import ctypes, librt.vecs
pointer_in = ctypes.pythonapi.PyCapsule_GetPointer
pointer_in.restype, pointer_in.argtypes = ctypes.c_void_p, [ctypes.py_object, ctypes.c_char_p]
abi_version = ctypes.CFUNCTYPE(ctypes.c_int)(lambda: 999)
first = ctypes.c_void_p.from_address(pointer_in(librt.vecs._C_API, b"librt.vecs._C_API"))
first.value = ctypes.cast(abi_version, ctypes.c_void_p).value
"""


def python(script, cwd=None, **environment):
    command = [sys.executable, "-c", script]
    return subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True, check=True
    )


def test_only_a_change_to_the_engine_s_own_sources_compiles_it_again(tmp_path):
    for name in ("src", "buildtools", "docs", "web/src"):
        shutil.copytree(
            ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__", "*.egg-info")
        )

    def folder_after_changing(*names):
        for name in names:
            with (tmp_path / name).open("a") as file:
                file.write("\n")
        script = "import sobremesa_engine; print(sobremesa_engine.engine_folder())"
        return python(script, cwd=tmp_path / "buildtools").stdout

    first, package = folder_after_changing(), "src/sobremesa"
    others = [f"{package}/{it}" for it in ("server/app.py", "tables/registry.py", "cli/serve.py")]
    assert folder_after_changing(*others, "docs/http.md", "web/src/main.tsx") == first
    own = [f"{package}/{it}" for it in ("games/gus/legal.py", "core/errors.py", "bots/tactics.py")]
    own.append("buildtools/sobremesa_compiler.py")
    assert len({first, *map(folder_after_changing, own)}) == 1 + len(own)


@pytest.mark.skipif(not native.IS_COMPILED, reason="this build is interpreted")
def test_a_librt_that_does_not_match_leaves_it_interpreted():
    assert python(PLAY).stdout == "True 1\n"
    done = python(ANOTHER_LIBRT + PLAY)
    assert (done.stdout, "ABI version conflict" in done.stderr) == ("False 1\n", True)


def test_a_damaged_engine_leaves_it_interpreted(tmp_path):
    (tmp_path / "shared_log.so").write_text("Not a library")
    (tmp_path / "modules.json").write_text(
        json.dumps({"sobremesa.core.shared_log": "shared_log.so"})
    )
    done = python(PLAY, SOBREMESA_ENGINE=str(tmp_path))
    assert (done.stdout, f"delete {tmp_path} and" in done.stderr) == ("False 1\n", True)
