import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.driver import App
from tests.browser.server import Server

LAPTOP = {"viewport": {"width": 1366, "height": 768}}


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def new_app(browser, server):
    """Opens fresh browsers, and fails the test on any console error or traceback in them."""
    apps, logged = [], len(server.log())

    def make(url=server.url, **options):
        apps.append(App(browser.new_context(**LAPTOP | options).new_page(), url))
        return apps[-1]

    yield make
    try:
        for app in apps:
            expect(app.page.get_by_test_id("stException")).to_have_count(0, timeout=1000)
            assert app.errors == []
        assert "Traceback" not in server.log()[logged:], server.log()[logged:]
    finally:
        for app in apps:
            app.page.context.close()


@pytest.fixture
def app(new_app):
    return new_app()
