"""What one presenter sees in Chromium, beside the usual app and an empty stage."""

import time
from functools import partial
from statistics import median

import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks import rig
from benchmarks.rig import Tab
from svmviz.data.scene import Scene
from tests.browser import chromium

REPEATS = 15
# Moves a pointer or a slider on every display frame, from inside the page, for three seconds.
WAVE = """async (target, [kind, x, y]) => {
  const start = performance.now(), from = Number(target.value);
  for (let t = 0; t < 3000; t = (await new Promise(requestAnimationFrame)) - start) {
    if (kind === "point") {
      const place = { clientX: x + 60 * Math.sin(t / 300), clientY: y + 40 * Math.sin(t / 410) };
      target.dispatchEvent(new PointerEvent("pointermove", { isPrimary: true, ...place }));
    } else {
      target.value = from + x * (1 - Math.abs(((t / 750 + 1) % 4) - 2));
      target.dispatchEvent(new Event("input"));
    }
  }
}"""


def scene(n, seed=0, data="moons"):
    return f"?data={data}&n={n}&seed={seed}&kernel=rbf&gamma=1&C=10"


def redraw(browser, server):
    with Tab(browser, server) as tab:
        tab.arrive("/")
        box = tab.page.get_by_test_id("stSlider").bounding_box()
        places = box["x"] + box["width"] * (0.6 + 0.1 * (np.arange(REPEATS) % 2))
        click = partial(tab.page.mouse.click, y=box["y"] + 0.7 * box["height"])
        return median(tab.time(partial(click, x)) for x in places.tolist())


def placing(browser, server, by_reruns=False):
    with Tab(browser, server, by_reruns) as tab:
        tab.arrive(scene(300))
        tab.rest()
        pixels = [tab.pixel(x, -1.2) for x in np.linspace(-1.3, 2.3, REPEATS).tolist()]
        return median(tab.time(partial(tab.page.mouse.click, *pixel)) for pixel in pixels)


def nudging(browser, server, name):
    with Tab(browser, server) as tab:
        tab.arrive(scene(300))
        tab.stage.get_by_role("slider", name=name).focus()
        # Held as a finger holds it. After an instant release, Chromium delays the reply a frame.
        press = partial(tab.page.keyboard.press, "ArrowRight", delay=80)
        return median(tab.time(press) for _ in range(REPEATS))


def edits(browser, server):
    nudges = {f"Change {name}": nudging(browser, server, name) for name in "Cγ"}
    return {"Place a point": placing(browser, server), **nudges}


def dragging(browser, server, n, delay=0, by_reruns=False):
    """A point near the boundary, so that the solution really changes."""
    X = Scene.preset("moons").with_draw("n", n).points.X
    with Tab(browser, server, by_reruns) as tab:
        tab.arrive(scene(n))
        tab.page.wait_for_timeout(1500)
        tab.page.evaluate(f"probe.delay = {delay}")
        pixel = tab.pixel(*X[np.hypot(*(X - [0.5, 0.25]).T).argmin()].tolist())
        tab.page.mouse.move(*pixel)
        tab.page.mouse.down()
        return tab.rate(partial(tab.page.get_by_test_id("plane").evaluate, WAVE, ["point", *pixel]))


def scrubbing(browser, server, n, name):
    with Tab(browser, server) as tab:
        tab.arrive(scene(n))
        tab.page.wait_for_timeout(1500)
        slider = tab.stage.get_by_role("slider", name=name)
        return tab.rate(partial(slider.evaluate, WAVE, ["slider", 45, 0]))


def film_rates(browser, server, page, n):
    """Playing at once, while frames still stream in; playing again; and scrubbing."""
    with Tab(browser, server) as tab:
        tab.arrive(f"/{page}{scene(n)}&fps=60")
        playing = []
        for _ in range(2):
            tab.press("Play")
            playing.append(tab.rate(partial(tab.page.wait_for_timeout, 3000)))
            tab.press("Reset")
            tab.page.wait_for_timeout(1500)
        scrubber = tab.stage.get_by_role("slider", name="Position")
        middle = int(scrubber.get_attribute("max")) // 2
        scrubber.fill(str(middle))
        return *playing, tab.rate(partial(scrubber.evaluate, WAVE, ["slider", middle, 0]))


def opening(browser, server, title):
    times = []
    for seed in range(1, 6):
        with Tab(browser, server) as tab:
            tab.arrive(scene(300, seed))
            times.append(tab.time(partial(tab.go, title), pause=1500))
    return median(times)


def first_pictures(browser, make_server):
    """From starting the server to a picture, and from a new visitor's arrival to one."""
    cold, warm = [], []
    for _ in range(3):
        server = make_server()
        with Tab(browser, server) as tab:
            start = time.perf_counter()
            with server:
                cold.append(1000 * (time.perf_counter() - start) + tab.arrive("/"))
                tab.page.wait_for_timeout(2000)
                with Tab(browser, server) as visitor:
                    warm.append(visitor.arrive("/"))
    return median(cold), median(warm)


def against(what, mine, baseline):
    result = f"{mine:.0f} ms; baseline {baseline:.0f} ms: {baseline / mine:.1f}×"
    return {"what": what, "result": result}


def per_second(what, *rates):
    return {"what": what, "result": ", ".join(f"{rate:.0f}" for rate in rates) + " a second"}


def measure():
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        with rig.usual() as server:
            baseline = redraw(browser, server)
        with rig.empty() as server:
            floors, rerun_floor = edits(browser, server), placing(browser, server, by_reruns=True)
        with rig.ours() as server:
            app = (browser, server)
            for what, mine in edits(*app).items():
                row, floor = against(f"{what}, 300 points", mine, baseline), floors[what]
                yield row | {
                    "result": f"{row['result']}; empty trip {floor:.0f} ms: {mine / floor:.2f}×"
                }
            for n in (300, 2000):
                rates = dragging(*app, n), scrubbing(*app, n, "C"), scrubbing(*app, n, "γ")
                yield per_second(f"Drag a point, scrub C, scrub γ: {n:,} points", *rates)
            yield per_second(
                "Drag with 100 ms of network delay, 300 points", dragging(*app, 300, 100)
            )
            yield {
                "what": "By reruns alone, 300 points",
                "result": f"place {placing(*app, by_reruns=True):.0f} ms; "
                f"empty trip {rerun_floor:.0f} ms; "
                f"drag {dragging(*app, 300, by_reruns=True):.0f} a second",
            }
            for title in ("Solver", "Sweep"):
                yield against(f"Open {title}, 300 new points", opening(*app, title), baseline)
                for n in (300, 1000):
                    yield per_second(
                        f"{title}, {n:,} points: play at once, again, scrub",
                        *film_rates(*app, title.lower(), n),
                    )
        starts = zip(
            first_pictures(browser, rig.ours), first_pictures(browser, rig.usual), strict=True
        )
        for what, pair in zip(("Server start", "New visitor"), starts, strict=True):
            yield against(f"{what} to first picture", *pair)
