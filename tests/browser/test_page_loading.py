"""Loading a page: how many requests it takes, and what happens when one fails."""

import re

import pytest
from playwright.sync_api import expect
from scenes import shuffled
from staging import seat_in


@pytest.fixture
def table(site):
    return site.stage("booray", ["Ann", "Bob"], deck=shuffled(1))


@pytest.fixture
def page(browser, site, table):
    with browser.new_context() as context:
        seat_in(context, site, next(iter(table.tokens.values())))
        yield context.new_page()


def expect_table(page):
    expect(page.locator("#hand playing-card")).to_have_count(5)
    expect(page.locator("#felt")).to_have_css("isolation", "isolate")
    expect(page.locator("#not-loaded")).to_be_hidden()


@pytest.mark.slow
def test_a_table_opens_in_ten_requests_and_again_in_three_besides_its_socket(page, proxy, table):
    first, again = (proxy.requests_to_open(page, f"/t/{table.code}") for _ in range(2))
    assert len(again) <= 3 < len(first) <= 10, (first, again)


@pytest.mark.parametrize("lost", ["site.js", "table.css", "*"])
def test_a_file_that_is_lost_is_asked_for_again(page, table, lost):
    page.route(f"**/static/*/{lost}", lambda route: route.fulfill(status=429))
    page.goto(table.url)
    page.evaluate("window.isSamePage = true")
    page.unroute_all()
    expect_table(page)
    assert page.evaluate("window.isSamePage")


def test_a_page_stops_asking_and_says_so(page, table):
    page.clock.install()
    page.route("**/site.js", lambda route: route.abort())
    page.goto(table.url)
    for _ in range(500):
        page.clock.run_for(20_000)
        if page.locator("#not-loaded").is_visible():
            break
    expect(page.locator("#not-loaded")).to_be_visible()
    page.clock.run_for(600_000)
    expect(page.locator("#site-script")).to_have_attribute("data-tries", "6")


def outdate(page, table, times):
    """Serve the table's page as it was before an upgrade, and return a list of those servings."""
    served = []

    def serve(route):
        served.append(route.request.url)
        answer = route.fetch()
        route.fulfill(response=answer, body=re.sub(r"/static/\w+/", "/static/0ld/", answer.text()))

    page.route(table.url, serve, times=times)
    page.goto(table.url, wait_until="commit")
    return served


def test_a_page_from_before_an_upgrade_reloads(page, table):
    outdate(page, table, times=1)
    expect_table(page)


def test_it_reloads_only_once(page, table):
    served = outdate(page, table, times=None)
    expect(page.locator("#site-script")).to_have_attribute("data-tries", re.compile("[2-6]"))
    assert len(served) == 2


def test_a_browser_that_is_too_old_is_told(page, table):
    page.add_init_script("CSS.supports = () => false")
    page.goto(table.url, wait_until="commit")
    expect(page.locator("h1")).to_have_text("This browser is too old for Cajun Cards")
    expect(page.locator("body")).to_have_css("background-color", "rgb(29, 92, 67)")
