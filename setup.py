"""Hooks the client's build and the optional compiled engine into setuptools."""

import sys
from pathlib import Path

from setuptools import setup

sys.path.insert(0, str(Path(__file__).parent / "buildtools"))

from sobremesa_client import BuildWithClient
from sobremesa_native import OptionalBuildExt, native_extensions

setup(
    cmdclass={"build_py": BuildWithClient, "build_ext": OptionalBuildExt},
    ext_modules=native_extensions(),
)
