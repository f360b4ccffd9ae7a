"""The servers and the instrumented browser tab that the benchmarks share."""

import os
import subprocess
from pathlib import Path

from tests.browser.driver import App
from tests.browser.server import ROOT, Server

HERE = Path(__file__).parent


def ours():
    return Server()


def usual():
    return Server(HERE / "apps/usual.py")


def empty():
    os.environ["PYTHONPATH"] = str(ROOT)
    server = Server(HERE / "apps/empty.py")
    server.folder = ROOT  # for our settings
    return server


def megabytes(server):
    kilobytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])
    return int(kilobytes) * 1024 / 1e6


class Tab(App):
    """A new visitor with an empty cache. Times are the page's own, in milliseconds."""

    def __init__(self, browser, server, by_reruns=False):
        self.by_reruns = by_reruns
        context = browser.new_context(viewport={"width": 1366, "height": 768})
        context.add_init_script(path=HERE / "probe.js")
        super().__init__(context.new_page(), server.url)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.page.context.close()

    def arrive(self, address):
        """Open the address, and return the time to its first picture."""
        self.page.goto(self.url + address, wait_until="commit")
        first_picture = self._next_paint(0)
        if self.by_reruns:  # as behind a proxy that refuses the stage's own socket
            self.stage.evaluate("stage => stage.outbox.line.hangUp()")
        return first_picture

    def time(self, act, pause=450):
        """The time from an action to the picture that answers it."""
        self.page.wait_for_timeout(pause)
        self.page.evaluate("probe.painted.length = 0")
        act()
        return self._next_paint("probe.acted")

    def rate(self, act):
        """Pictures painted a second while `act` runs."""
        start = self.page.evaluate("probe.painted.length = 0, performance.now()")
        act()
        count, end = self.page.evaluate("[probe.painted.length, performance.now()]")
        return 1000 * count / (end - start)

    def _next_paint(self, since):
        self.page.wait_for_function("globalThis.probe?.painted.length", polling=50)
        return self.page.evaluate(f"probe.painted[0] - {since}")
