"""Puts the web client, and the compiled engine if there is one, into the package."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from setuptools import Distribution
from setuptools.command.build_py import build_py
from sobremesa_client import build_client

_engine: Path | None = None


@contextmanager
def packing(engine: Path | None) -> Iterator[None]:
    global _engine
    _engine = engine
    try:
        yield
    finally:
        _engine = None


class Package(Distribution):
    def has_ext_modules(self) -> bool:
        """Marks a wheel with an engine as being for one platform and Python."""
        return _engine is not None


class BuildPackage(build_py):
    def run(self) -> None:
        super().run()
        package = Path("src" if self.editable_mode else self.build_lib, "sobremesa")
        build_client(package / "server" / "static")
        if _engine is not None:
            shutil.copytree(_engine, package / "_compiled")
