import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that neither stop it nor need a known seed."""
    with Server(tmp_path_factory.mktemp("server"), "--no-rate-limits") as running:
        yield running
