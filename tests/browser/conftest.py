import pytest
from playwright.sync_api import sync_playwright

from tests.support.browsing import PHONE, Person, launch


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def person(browser, seeded):
    """Makes people with browsers of their own. Any console error of theirs fails the test.

    It asks for `seeded` so that servers stop after the pages, which would log the lost socket.
    """
    people = []

    def make(server, device=PHONE, **settings):
        people.append(Person(browser, server, device, **settings))
        return people[-1]

    yield make
    errors = [error for each in people for error in each.errors]
    for each in people:
        each.context.close()
    assert errors == []
