"""Servers that die, connections that drop, and people who click on anything."""

import os
import random

import pytest
from playwright.sync_api import expect

from svmviz.data.presets import PRESETS
from svmviz.ui.pages import TITLES
from tests.browser.driver import LINE_IS_OPEN, App
from tests.browser.server import ROOT, Server

KEEP_SOCKETS = """
  const send = WebSocket.prototype.send;
  window.sockets = {};
  WebSocket.prototype.send = function (message) {
    sockets[this.url.split("/").pop()] = this;
    send.call(this, message);
  };
"""
GESTURES = 1000
SEED = int(os.environ.get("GESTURE_SEED", 0))


def test_a_server_killed_mid_drag_loses_nothing(new_app):
    with Server() as server:
        app = new_app(server.url).open()
        app.press("Snap")
        app.click(3, 0)
        app.says("9 points")
        app.rest().drag((2, 2), (1.5, 2.5), release=False)
        server.kill()
        app.page.mouse.move(*app.pixel(2, 2.5))
        app.page.mouse.up()
        app.click(0, 3, button="right")
        server.start()
        app.says("10 points")
        assert app.rest().query["points"] == "2_2.5_p~2to8~3_0_p~0_3_n"
        server.kill()  # and once more while nothing is happening
        server.start()
        app.click(3, 1)
        app.says("11 points")
        assert "Traceback" not in server.log()
        app.errors.clear()  # Streamlit reports each failed reconnection
        app.page.goto("about:blank")


@pytest.mark.parametrize("dropped", [["stream"], ["stage-line"], ["stream", "stage-line"]])
def test_edits_survive_a_dropped_connection_once_each(app, dropped):
    app.page.add_init_script(KEEP_SOCKETS)
    app.open().page.wait_for_function(LINE_IS_OPEN)
    app.click(3, 0)
    app.page.evaluate("names => names.forEach(name => sockets[name].close())", dropped)
    app.click(0, 3)
    app.says("10 points")
    assert app.rest().query["points"] == "1to8~3_0_p~0_3_p"
    app.errors[:] = [error for error in app.errors if "disconnected" not in error]


def test_two_tabs_keep_their_own_scenes_through_a_switch_mid_film(app):
    other = App(app.page.context.new_page(), app.url).open()
    other.click(3, 0)
    other.says("9 points")
    app.open("/sweep").press("Play")
    app.go("Solver")
    app.says("8 points · step 0 of 4")
    other.rest().go("Solver")
    other.says("9 points · step 0")


def test_in_a_frame_under_the_clouds_base_path(new_app):
    with Server(ROOT / "app.py", "--server.baseUrlPath=~/+") as server:
        page = new_app(server.url).page
        frame = '<iframe src="/~/+/solver?C=0.3" style="width: 1300px; height: 720px"></iframe>'
        page.route(
            f"{server.url}/", lambda route: route.fulfill(content_type="text/html", body=frame)
        )
        page.goto(server.url)
        app = App(page, server.url, page.frame_locator("iframe")).ready()
        page.frames[1].wait_for_function(LINE_IS_OPEN)
        app.press("Next step")
        app.says("step 1 of")
        app.go("Explore")
        app.says("6 support vectors")
        app.rest().press("Share")
        expect(app.root.locator("pre code").first).to_contain_text(f"{server.url}/?v=1&data=eight")
        page.goto("about:blank")


def test_random_gestures_break_nothing(app):
    luck, page = random.Random(SEED), app.open().page
    keys = [
        "Space",
        "ArrowRight",
        "ArrowLeft",
        "End",
        "Home",
        "]",
        "Delete",
        "f",
        "Enter",
        "Control+z",
    ]

    def somewhere():
        return luck.uniform(400, 1340), luck.uniform(110, 640)

    def drag():
        page.mouse.move(*somewhere())
        page.mouse.down()
        page.mouse.move(*somewhere(), steps=2)
        page.mouse.up()

    def drag_a_handle():
        find = """share => {
            const views = [...document.querySelector("svmviz-stage")?.views.values() ?? []];
            const all = views.filter(v => v.canvas.isConnected && v.box)
                .flatMap(v => v.handles().map(h => [v, h]));
            const [view, handle] = all[Math.floor(share * all.length)] ?? [];
            return view?.clientAt(...Object.values(view.valuesAt(handle)));
        }"""
        page.mouse.move(*(page.evaluate(find, luck.random()) or somewhere()))
        page.mouse.down()
        page.mouse.move(*somewhere(), steps=2)
        page.mouse.up()

    def use_a_control():
        use = """([share, value]) => {
            const all = document.querySelectorAll(`
                svmviz-stage :is(.controls, .transport) :is(button, input),
                .stMain .stButtonGroup button, .st-key-turn button`);
            const control = all[Math.floor(share * all.length)];
            if (control?.type !== "range") return control?.click();
            control.value = value * control.max;
            for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind));
        }"""
        page.evaluate(use, [luck.random(), luck.random()])

    acts = [
        lambda: page.mouse.click(*somewhere(), button=luck.choice(["left", "left", "right"])),
        lambda: page.keyboard.press(luck.choice(keys)),
        *(drag, drag_a_handle, use_a_control, use_a_control),
    ]
    for count in range(GESTURES):
        if count % 140 == 0:
            kernel = luck.choice(["linear", "poly", "rbf", "sigmoid"])
            data, C = luck.choice(list(PRESETS)), luck.choice([0.1, 10, "inf"])
            app.open(f"/?data={data}&kernel={kernel}&C={C}")
        if count % 20 == 0:
            page.keyboard.press("Escape")
            if not page.get_by_test_id("stTopNavLink").count():  # a click landed on Present
                app.press("Present")
            page.get_by_test_id("stTopNavLink").nth(count // 20 % len(TITLES)).dispatch_event(
                "click"
            )
            page.wait_for_timeout(400)
        luck.choice(acts)()
        assert page.get_by_test_id("stException").count() == 0, page.url
    app.open().says("8 points")
