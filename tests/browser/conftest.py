import pytest
from playwright.sync_api import sync_playwright

from tests.support.browsing import PHONE, Person
from tests.support.chromium import Contexts, launch
from tests.support.local_server import LocalServer


# Not for the whole session, since no other test can run an event loop while Playwright does.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="package")
def contexts(browser):
    return Contexts(browser)


@pytest.fixture(scope="package")
def server_with_still_bots(tmp_path_factory):
    with LocalServer(tmp_path_factory.mktemp("server"), bot_delay=3600) as running:
        yield running


@pytest.fixture
def server(server_with_still_bots):
    """One server, whose bots never move. Its one address lets the browser cache the client.

    A test that stops a server, moves its clock or needs its bots takes one from `seeded`.
    """
    server_with_still_bots.seed = 1
    return server_with_still_bots


@pytest.fixture
def person(contexts, seeded):
    """Makes people with browsers of their own. Any console error of theirs fails the test.

    It asks for `seeded` so that servers stop after the pages, which would log the lost socket.
    """
    people = []

    def make(server, device=PHONE, **settings):
        people.append(Person(contexts, server, device, **settings))
        return people[-1]

    yield make
    errors = [error for each in people for error in each.errors]
    for each in reversed(people):
        each.leave()
    assert errors == []
