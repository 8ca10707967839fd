import pytest
from drivers import Person, firefox, webkit


@pytest.fixture(scope="session", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        yield driver


@pytest.fixture
def person(driver, site):
    person = Person(driver, site)
    person.visit("/healthz")
    driver.execute_script("""localStorage["cajun.table"] = '{"pace": "quick"}'""")
    yield person
    driver.get("about:blank")
