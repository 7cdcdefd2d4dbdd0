import pytest

from sobremesa.bots import hard
from tests.support.play import BRIEF_SEARCH
from tests.support.postgres import Postgres
from tests.support.push_service import PushService
from tests.support.server import Server


@pytest.fixture(autouse=True)
def brief_search(request, monkeypatch):
    """`hard` takes a fraction of its rollouts, unless its strength or a server's hint is tested."""
    if not any(map(request.node.get_closest_marker, ["strength", "browser"])):
        monkeypatch.setattr(hard, "EFFORT", BRIEF_SEARCH)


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


@pytest.fixture
def push_service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.one_build)])
def database(request, tmp_path):
    """The path or URL of a new database, of each kind in turn."""
    if request.param == "sqlite":
        return tmp_path / "tables.sqlite3"
    return request.getfixturevalue("postgres").new_database()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in ("server", "hosting", "project"):
            item.add_marker(pytest.mark.one_build)
        marks = {mark.name for mark in item.iter_markers()}
        is_light = "one_build" not in marks or item.path.parent.name == "server"
        if is_light and marks.isdisjoint({"browser", "install", "strength", "slow"}):
            item.add_marker(pytest.mark.quick)
