"""Uses the app as a person would, through Playwright."""

import re
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

PATIENCE = 40_000
LINE_IS_OPEN = "document.querySelector('svmviz-stage').outbox.line.open"
expect.set_options(timeout=PATIENCE)


class App:
    """One tab. `errors` collects whatever its console complains of."""

    def __init__(self, page, url, frame=None):
        self.page, self.url, self.errors = page, url, []
        self.root = frame or page
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)
        self.stage = self.root.get_by_test_id("stage")
        self.summary = self.root.get_by_test_id("summary")
        self.caption = self.stage.locator(".caption")

    def _note(self, message):
        # Opened on an inner page, Streamlit first looks for its server under that page's path.
        probing = re.search(r"/_stcore/(health|host-config)$", message.location["url"])
        if message.type == "error" and not probing:
            self.errors.append(message.text)

    def open(self, address="/"):
        self.page.goto(self.url + address)
        return self.ready()

    def ready(self):
        expect(self.stage).to_have_attribute("data-painted", re.compile(r"^[1-9]"))
        return self.rest()

    def rest(self):
        """Wait until every gesture is answered and the page around the stage has caught up."""
        expect(self.stage).not_to_have_attribute("data-waiting", "")
        expect(self.stage).not_to_have_attribute("data-unsettled", "")
        expect(self.root.get_by_test_id("stApp")).to_have_attribute(
            "data-test-script-state", "notRunning"
        )
        return self

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.page.url).query))

    @property
    def painted(self):
        return int(self.stage.get_attribute("data-painted"))

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def pixel(self, x, y, panel="plane"):
        """Where a place in a panel's own units is on screen."""
        return self.stage.evaluate(
            "(stage, [name, x, y]) => stage.views.get(name).clientAt(x, y)", [panel, x, y]
        )

    def click(self, x, y, panel="plane", **options):
        self.page.mouse.click(*self.pixel(x, y, panel), **options)

    def drag(self, start, end, panel="plane", release=True):
        self.page.mouse.move(*self.pixel(*start, panel))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(*end, panel), steps=8)
        if release:
            self.page.mouse.up()

    def choose(self, label, option):
        self.root.get_by_role("combobox", name=label).click()
        self.root.get_by_role("option", name=option, exact=True).click()

    def type(self, label, text):
        field = self.root.get_by_role("textbox", name=label, exact=True)
        field.fill(text)
        field.press("Enter")

    def go(self, title):
        self.root.get_by_test_id("stHeader").get_by_role("link", name=title, exact=True).click()

    def says(self, text):
        expect(self.summary).to_contain_text(text)
