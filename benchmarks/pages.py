"""Every other page in Chromium, at the usual size and at ten times that."""

from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks import rig
from benchmarks.rig import Tab
from svmviz.lessons.course import built_in
from svmviz.ui.pages import duality, kernels, primal_or_dual
from tests.browser import chromium

SIZES = (200, 2000)
IDEAS = {"duality": duality, "kernels": kernels, "primal-or-dual": primal_or_dual}
SURFACE = "document.querySelector('.chart:not([data-notice])')"
# Back and Forward open a link without loading the app again.
FOLLOW = "link => { history.pushState({}, '', link); dispatchEvent(new PopStateEvent('popstate')) }"


def switch(tab, link):
    """From following a link to its picture."""
    script = f"probe.acted = performance.now(); ({FOLLOW})({link!r})"
    return tab.time(lambda: tab.page.evaluate(script), pause=800)


def first_surface(tab):
    """From opening the saddle to its surface, which must first fetch Plotly and set up WebGL."""
    picture = switch(tab, "/duality?view=saddle")
    surface = tab.page.wait_for_function(f"{SURFACE} && performance.now() - probe.acted")
    result = f"picture {picture:.0f} ms; surface {surface.json_value():.0f} ms"
    return {"what": "The first 3-D view", "result": result}


def measure():
    with sync_playwright() as playwright, rig.ours() as server:
        with Tab(chromium.launch(playwright), server) as tab:
            tab.arrive("/")
            yield first_surface(tab)
            for page, module in IDEAS.items():
                times = {}
                for view in module.IDEAS:
                    kernel = "linear" if page == "duality" else "rbf"
                    link = f"/{page}?view={view}&data=moons&kernel={kernel}"
                    switch(tab, f"{link}&n=20")  # imports what the view needs
                    times[view] = [switch(tab, f"{link}&n={n}") for n in SIZES]
                listed = (f"{view} {few:.0f}, {many:.0f}" for view, (few, many) in times.items())
                yield {"what": f"/{page}: ms at 200, 2,000 points", "result": "; ".join(listed)}
            cards = [
                switch(tab, f"/lessons?lesson={name}&card={len(lesson.cards)}")
                for name, lesson in built_in().items()
            ]
            result = f"median {median(cards):.0f} ms; slowest {max(cards):.0f} ms"
            yield {"what": "/lessons: each lesson's last card", "result": result}
        yield {
            "what": "Server memory after all of those",
            "result": f"{rig.megabytes(server):.0f} MB",
        }
