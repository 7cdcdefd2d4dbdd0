"""setuptools' build backend, asking for Node and mypyc only on machines that need them."""

import shutil
from pathlib import Path
from typing import Any

from setuptools import build_meta
from setuptools.build_meta import (
    build_editable,
    build_sdist,
    get_requires_for_build_sdist,
    prepare_metadata_for_build_editable,
    prepare_metadata_for_build_wheel,
)
from sobremesa_client import node_requirements
from sobremesa_native import compiling, mypyc_requirements

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
    "prepare_metadata_for_build_editable",
    "prepare_metadata_for_build_wheel",
]


def get_requires_for_build_wheel(config_settings: dict[str, Any] | None = None) -> list[str]:
    return node_requirements() + mypyc_requirements()


def get_requires_for_build_editable(config_settings: dict[str, Any] | None = None) -> list[str]:
    return node_requirements()


def build_wheel(
    wheel_directory: str,
    config_settings: dict[str, Any] | None = None,
    metadata_directory: str | None = None,
) -> str:
    # setuptools would pack whatever an earlier build left here, such as a stale extension.
    shutil.rmtree(Path("build"), ignore_errors=True)
    # Only a wheel is compiled: in an editable install, a stale .so would shadow an edited .py.
    with compiling():
        # The metadata is made afresh, since the prepared one describes an uncompiled wheel.
        return build_meta.build_wheel(wheel_directory, config_settings)
