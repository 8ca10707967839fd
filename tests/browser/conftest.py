import pytest
from bad_line import BadLine
from people import Crowd
from playwright.sync_api import expect
from staging import chromium

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def crowd(browser, site):
    """People with browsers of their own. An error in any of their consoles fails the test."""
    crowd = Crowd(browser, site)
    yield crowd
    errors = crowd.errors()
    crowd.go_home()
    assert not errors


@pytest.fixture
def bad_line(site):
    line = BadLine(site.port)
    yield line
    line.close()
