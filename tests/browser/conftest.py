import pytest
from faulty_proxy import FaultyProxy
from playwright.sync_api import expect
from staging import Site, chromium
from users import LONGEST_WAIT, PagePool, Users

from cajun_cards.server.settings import Limits
from cajun_cards.table.limits import Timeouts

expect.set_options(timeout=LONGEST_WAIT * 1000)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def page_pool(browser):
    return PagePool(browser)


@pytest.fixture(scope="session")
def shared_site(tmp_path_factory):
    # Every test comes from the same address, and on a busy machine any of them may be slow.
    limits = Limits(
        tables_an_hour=10_000, guest_tables=10_000, review_burst=10_000, pad_changes_a_second=10_000
    )
    timeouts = Timeouts(for_host=3600, for_move=3600)
    database = tmp_path_factory.mktemp("browser") / "tables.db"
    site = Site(database, limits=limits, timeouts=timeouts)
    yield site
    site.stop()


@pytest.fixture
def site(request, tmp_path):
    """The worker's server. A test that gives this fixture settings gets a server of its own."""
    if not hasattr(request, "param"):
        yield request.getfixturevalue("shared_site")
        return
    site = Site(tmp_path / "tables.db", **request.param)
    yield site
    site.stop()


@pytest.fixture
def users(page_pool, site):
    """People with browsers of their own. An error in any of their consoles fails the test."""
    users = Users(page_pool, site)
    yield users
    errors = users.errors()
    users.close()
    assert not errors


@pytest.fixture
def proxy(site):
    proxy = FaultyProxy(site.port)
    yield proxy
    proxy.close()
