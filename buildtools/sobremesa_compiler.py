"""Compiles the engine into the checkout's cache, on every core, unless it is there already.

mypyc writes a C file for each module. They are compiled in a few units at once, and optimised
together when they are linked, so that a call from one module into another is still inlined.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from filelock import FileLock
from mypyc.build import mypycify
from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError
from sobremesa_engine import CACHE, ROOT, c_compiler, compiled_sources, engine_folder, step_file

_UNITS = 8
# So that going back to another branch compiles nothing
_ENGINES_KEPT = 5
_STEPS = ("translating it to C", "compiling the C", "optimising and linking, the longest step")
_C_FLAGS = [
    # Fused multiply-adds round differently, and bots must move alike on both builds.
    "-ffp-contract=off",
    # mypyc's error handling makes even one-line functions look too big to inline.
    "--param=max-inline-insns-auto=70",
    "--param=inline-unit-growth=60",
    "-fno-plt",
    # Nobody can act on a warning about generated code, and mypyc would make it an error.
    "-w",
]
# These run once, at import, and are the longest functions for gcc to optimise.
_RUN_ONCE = re.compile(
    r"^(?=char CPyDef_\w+top_level__\(void\) \{"
    r"|(?:static )?(?:int |PyObject \*)(?:CPyInit|CPyExec|CPyGlobalsInit|exec_)\w*\(.*\)\n\{)",
    re.MULTILINE,
)
_UNOPTIMISED = (
    '#if defined(__GNUC__) && !defined(__clang__)\n__attribute__((optimize("O0")))\n#endif\n'
)


def main() -> None:
    os.chdir(ROOT)
    folder = engine_folder()
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / "lock"):
        if not folder.exists():
            try:
                _compile(folder)
            except (BaseError, CCompilerError, OSError) as error:
                sys.exit(f"The compile failed. {error}")
            finally:
                _delete_old_engines()


def _compile(folder: Path) -> None:
    work = step_file(folder).parent
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir()
    # A compile that is killed leaves its scratch files where the next one clears them.
    os.environ["TMPDIR"] = str(work)
    flags = _flags_that_work(work)

    _report_step(folder, 1)
    library, *stubs = _translated(work)
    library.extra_compile_args += flags
    library.extra_link_args = [] if os.name == "nt" else library.extra_compile_args
    sources = list(map(str, library.sources))
    ours = [_read_c_file(it) for it in sources if Path(it).name.startswith("__native")]
    units = [_joined(work / f"unit{place}.c", ours[place::_UNITS]) for place in range(_UNITS)]
    units += [it for it in sources if not Path(it).name.startswith("__native")]

    _report_step(folder, 2)
    packages = _one_for_each_package(stubs, work)
    joined_stubs = [joined for joined, _ in packages]
    command = _builder(work, [library, *joined_stubs])
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        objects = threads.map(lambda unit: command.object_of(unit, library), units)
        library.sources, library.extra_objects = [], list(objects)
        list(threads.map(command.build_extension, joined_stubs))

    _report_step(folder, 3)
    command.build_extension(library)
    built = Path(command.build_lib)
    files = {
        name: os.path.relpath(command.get_ext_fullpath(extension.name), built)
        for extension, names in [*packages, (library, [library.name])]
        for name in names
    }
    (built / "modules.json").write_text(json.dumps(files), encoding="utf-8")
    if engine_folder() != folder:
        sys.exit("The engine's sources changed while they were being compiled.")
    built.rename(folder)


def _is_optimising() -> bool:
    """`CFLAGS=-O0` asks for a quick compile of a slower engine."""
    return "-O0" not in os.environ.get("CFLAGS", "").split()


def _report_step(folder: Path, number: int) -> None:
    step = f"step {number} of {len(_STEPS)}, {_STEPS[number - 1]}"
    step_file(folder).write_text(step, encoding="utf-8")
    print(f"Compiling the engine: {step}", flush=True)


def _translated(work: Path) -> list[Extension]:
    """Runs mypyc. Returns the library that holds all the code, and then each module's stub."""
    flags = ["--config-file=", f"--cache-dir={work / 'mypy'}", "--follow-imports=silent"]
    # What else is installed must not change the result, or slow the translation down.
    flags.append("--no-site-packages")
    extensions = mypycify(
        [*flags, *(path.relative_to(ROOT).as_posix() for path in compiled_sources())],
        opt_level="3" if _is_optimising() else "0",
        debug_level="0",
        group_name="sobremesa._engine",
        multi_file=True,
        target_dir=str(work / "c"),
    )
    extensions[0].include_dirs.append(str(work / "c" / "sobremesa"))
    extensions[0].extra_compile_args = list(extensions[0].extra_compile_args)
    return [each for each in extensions if isinstance(each, Extension)]


def _read_c_file(source: str) -> str:
    """Reads a C file, and marks the functions that run only once as not to be optimised."""
    return _RUN_ONCE.sub(lambda _: _UNOPTIMISED, Path(source).read_text(encoding="utf-8"))


def _joined(file: Path, texts: list[str]) -> str:
    file.write_text("\n".join(texts), encoding="utf-8")
    return str(file)


def _one_for_each_package(stubs: list[Extension], work: Path) -> list[tuple[Extension, list[str]]]:
    """Joins each package's stubs, since a hundred files would take as long as the library."""
    packages = defaultdict[str, list[Extension]](list)
    for stub in stubs:
        packages[stub.name.rpartition(".")[0].replace(".", "_")].append(stub)
    found = []
    for package, members in packages.items():
        texts = [Path(it).read_text(encoding="utf-8") for each in members for it in each.sources]
        texts = [re.sub(r"PyMODINIT_FUNC PyInit___init__.*", "", text) for text in texts]
        # setuptools exports the function that is named after the file.
        name = f"{package}.{members[0].name.rpartition('.')[2]}"
        joined = Extension(name, [_joined(work / f"{package}.c", texts)])
        found.append((joined, [each.name for each in members]))
    return found


def _flags_that_work(work: Path) -> list[str]:
    """Finds the C flags by building an empty extension, so a broken compiler fails at once."""
    code = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n"
    source = _joined(work / "probe.c", [code])

    def build(flags: list[str]) -> list[str]:
        probe = Extension("probe", [source], extra_compile_args=flags, extra_link_args=flags)
        _builder(work / "probe", [probe]).build_extension(probe)
        return flags

    if os.name == "nt":
        return build([])
    if not _is_optimising():
        return build(_C_FLAGS)
    about = subprocess.run([*c_compiler(), "--version"], capture_output=True).stdout
    try:
        # Each has its own name for optimising at link time on every core.
        return build([*_C_FLAGS, "-flto=thin" if b"clang" in about else "-flto=auto"])
    except CCompilerError:
        print("Trying again without optimising at link time.", flush=True)
        return build(_C_FLAGS)


class _Builder(build_ext):
    """Uses setuptools' compiler for single files, so that several can be compiled at once."""

    def build_extensions(self) -> None:
        """Does nothing, so that `run` only sets the compiler up."""

    def object_of(self, source: str, extension: Extension) -> str:
        (compiled,) = self.compiler.compile(
            [source],
            output_dir=self.build_temp,
            include_dirs=extension.include_dirs,
            extra_postargs=extension.extra_compile_args,
        )
        return str(compiled)


def _builder(work: Path, extensions: list[Extension]) -> _Builder:
    command = _Builder(Distribution({"ext_modules": extensions}))
    command.build_lib, command.build_temp, command.force = str(work / "lib"), str(work / "o"), True
    command.ensure_finalized()
    command.run()
    return command


def _delete_old_engines() -> None:
    folders = sorted(filter(Path.is_dir, CACHE.iterdir()), key=lambda it: -it.stat().st_mtime)
    kept = [each for each in folders if not each.suffix][:_ENGINES_KEPT]
    for each in set(folders) - set(kept):
        shutil.rmtree(each, ignore_errors=True)


if __name__ == "__main__":
    main()
