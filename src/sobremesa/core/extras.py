"""Dependencies that come with an optional extra."""

from collections.abc import Iterator
from contextlib import contextmanager

from sobremesa.core.errors import SobremesaError


class MissingExtra(SobremesaError, ImportError):
    pass


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Wraps the imports of that extra's packages."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = (
            f"{purpose} needs the package {error.name}. "
            f'In your clone of Sobremesa, run: pip install ".[{extra}]"'
        )
        raise MissingExtra("missing_extra", message, extra=extra) from None
