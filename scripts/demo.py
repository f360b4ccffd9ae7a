"""Records docs/demo.gif from the running app."""

import io

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.driver import App
from tests.browser.server import ROOT, Server

WIDTH = 960


def scenes(app):
    """Acts, and yields how many milliseconds to hold each picture."""
    app.open("/?present=1")
    yield 1500
    app.page.mouse.move(*app.pixel(2, 2))
    app.page.mouse.down()
    for turn in np.linspace(0.04, 1, 16) * 2 * np.pi:
        app.page.mouse.move(*app.pixel(2 + 0.7 * np.sin(turn), 1.6 + 0.4 * np.cos(turn)))
        yield 110
    app.page.mouse.up()
    app.open("/solver?present=1")
    for _ in range(4):
        app.press("Next step")
        yield 1100
    app.open("/sweep?data=moons&n=80&present=1")
    for position in range(0, 200, 10):
        app.stage.get_by_role("slider", name="Position").fill(str(position))
        yield 150
    yield 1000


with Server() as server, sync_playwright() as playwright:
    page = chromium.launch(playwright).new_page(viewport={"width": 1280, "height": 680})
    frames, holds = [], []
    for hold in scenes(App(page, server.url)):
        page.wait_for_timeout(400)
        frame = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        frame.thumbnail((WIDTH, WIDTH), Image.Resampling.LANCZOS)
        frames.append(frame.quantize(96, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE))
        holds.append(hold)
frames[0].save(
    ROOT / "docs/demo.gif", save_all=True, append_images=frames[1:], duration=holds, loop=0
)
