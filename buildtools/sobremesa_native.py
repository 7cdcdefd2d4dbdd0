"""The optional compiled engine. SOBREMESA_COMPILE=0 turns it off, and =1 insists on it."""

import os
import re
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

_MYPYC = "mypy>=2.5,<2.6"
_COMPILED_FOLDERS = ("core", "games", "bots")
_LEFT_INTERPRETED = {
    # These define exceptions and protocols, or run once a game at most: compiling gains nothing.
    *("__init__", "errors", "reasons", "options", "reading", "records", "spec", "position"),
    *("entrants", "extras", "figures", "files", "words", "pieces", "talk", "text", "maze_text"),
    *("board_file", "board_reading", "tactics", "review", "advice", "speech"),
    # These bots are quick enough as they are, and would lengthen the install by a fifth.
    *("easy", "hard", "sight", "impressions"),
}

_C_FLAGS = [
    # Fused multiply-adds round differently, and bots must move alike on both builds.
    "-ffp-contract=off",
    # mypyc's error handling makes even one-line functions look too big to inline.
    "--param=max-inline-insns-auto=70",
    "--param=inline-unit-growth=60",
    "-fno-plt",
]
_MODULE_BODY = re.compile(r"^(?=char CPyDef_\w+top_level__\(void\) \{)", re.MULTILINE)
_UNOPTIMISED = '#if !defined(__clang__)\n__attribute__((optimize("O0")))\n#endif\n'

_building_wheel = False


@contextmanager
def compiling() -> Iterator[None]:
    global _building_wheel
    _building_wheel = True
    try:
        yield
    finally:
        _building_wheel = False


def _insisted() -> bool:
    return os.environ.get("SOBREMESA_COMPILE") == "1"


def _wanted() -> bool:
    if os.environ.get("SOBREMESA_COMPILE") == "0" or sys.implementation.name != "cpython":
        return False
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        return False
    return _insisted() or _compiler_works()


def _compiler_works() -> bool:
    """Builds an empty extension, since a compiler without Python's headers is of no use."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except (BaseError, CCompilerError, OSError):
            return False
    return True


def mypyc_requirements() -> list[str]:
    return [_MYPYC] if _wanted() else []


def native_extensions() -> list[Extension]:
    if not (_building_wheel and _wanted()):
        return []
    try:
        from mypyc.build import mypycify
    except ImportError:
        # Only a build without isolation can lack it.
        if _insisted():
            raise
        return []

    sources = [
        path.as_posix()
        for folder in _COMPILED_FOLDERS
        for path in sorted(Path("src", "sobremesa", folder).rglob("*.py"))
        if path.stem not in _LEFT_INTERPRETED
    ]
    # Modules that aren't compiled may import packages that the build lacks.
    flags = ["--config-file=", "--cache-dir=build/mypy", "--follow-imports=silent"]
    extensions = mypycify(
        [*flags, *sources], opt_level="3", debug_level="0", group_name="sobremesa._engine"
    )
    built = [extension for extension in extensions if isinstance(extension, Extension)]
    if sys.platform != "win32":
        for extension in built:
            extension.extra_compile_args = [*extension.extra_compile_args, *_C_FLAGS]
            for source in extension.sources:
                _spare_module_bodies(Path(source))
    return built


def _spare_module_bodies(source: Path) -> None:
    """They run once, at import, and are the longest functions for gcc to optimise."""
    code = source.read_text(encoding="utf-8")
    if _UNOPTIMISED not in code and _MODULE_BODY.search(code):
        source.write_text(_MODULE_BODY.sub(lambda _: _UNOPTIMISED, code), encoding="utf-8")


class OptionalBuildExt(build_ext):
    """Builds every extension or none, since each module's stub needs the one shared library."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            if _insisted():
                raise
            print(f"Compiling failed, so the engine will be interpreted: {error}", file=sys.stderr)
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []
