import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that neither stop it nor need a known seed."""
    with Server(tmp_path_factory.mktemp("server"), "--no-rate-limits") as running:
        yield running


@pytest.fixture
def seeded(tmp_path):
    """Starts a server whose every table has the seed given."""
    servers = []

    def start(seed, **settings):
        folder = tmp_path / f"server-{len(servers)}"
        folder.mkdir()
        servers.append(Server(folder, seed=seed, **settings))
        return servers[-1]

    yield start
    for server in servers:
        server.__exit__()


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in ("server", "project"):
            item.add_marker(pytest.mark.one_build)
