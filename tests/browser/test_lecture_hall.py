"""Projectors, phones, keyboards and screen readers."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def test_presenter_mode_fills_any_projector(new_app):
    app = new_app(viewport={"width": 1920, "height": 1080}).open("/solver")
    type_size = "stage => parseFloat(getComputedStyle(stage).fontSize)"
    usual = app.stage.evaluate(type_size)
    app.page.keyboard.press("p")
    expect(app.page.get_by_test_id("stSidebar")).to_be_hidden()
    expect(app.page.get_by_test_id("stHeader")).to_be_hidden()
    assert app.rest().query["present"] == "1"
    assert app.stage.evaluate(type_size) > usual
    for width, height in [(1920, 1080), (1366, 768)]:
        app.page.set_viewport_size({"width": width, "height": height})
        box = app.stage.bounding_box()
        assert box["width"] > 0.95 * width
        assert 0.95 * height < box["y"] + box["height"] <= height
    app.page.keyboard.press("p")
    expect(app.page.get_by_test_id("stSidebar")).to_be_visible()


def swipe(app, start, end):
    screen = app.page.context.new_cdp_session(app.page)
    for step in range(9):
        x, y = (a + (b - a) * step / 8 for a, b in zip(start, end, strict=True))
        touch = {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        screen.send("Input.dispatchTouchEvent", touch)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_touch_edits_points_and_still_scrolls_the_page(new_app):
    app = new_app(**PHONE).open()
    main = app.page.get_by_test_id("stMain")
    app.button("Snap").tap()
    app.page.touchscreen.tap(*app.pixel(3, 0))
    app.says("9 points")
    swipe(app, app.pixel(3, 0), app.pixel(3, 1))
    assert app.rest().query["points"] == "1to8~3_1_p"
    assert main.evaluate("main => main.scrollTop") == 0
    app.button("Delete").tap()
    app.page.touchscreen.tap(*app.pixel(1.1, 1.1))
    app.says("8 points")
    swipe(app, app.pixel(2, -0.6), app.pixel(1, 3.5))
    app.page.wait_for_function("main => main.scrollTop > 50", arg=main.element_handle())
    assert app.rest().query["points"] == "1to7~3_1_p"


@pytest.mark.parametrize("page", ["", "solver", "sweep", "duality", "kernels", "lessons"])
def test_a_phone_shows_the_picture_first_and_never_scrolls_sideways(new_app, page):
    app = new_app(**PHONE).open(f"/{page}")
    box = app.stage.locator(".lead canvas").first.bounding_box()
    assert box["y"] + box["height"] / 2 < 844
    assert app.page.get_by_test_id("stMain").evaluate(
        "main => main.scrollWidth <= main.clientWidth"
    )


def test_points_can_be_edited_by_keyboard_alone(app):
    app.open()
    plane, keys = app.page.get_by_test_id("plane"), app.page.keyboard
    for _ in range(40):
        keys.press("Tab")
        if plane.evaluate("plane => plane === document.activeElement"):
            break
    keys.press("]")
    expect(app.stage.get_by_role("status")).to_contain_text("Point 1: α = 1")
    keys.press("Shift+ArrowUp")
    assert app.rest().query["points"] == "2_2.48_p~2to8"
    keys.press("f")
    assert app.rest().query["points"] == "2_2.48_n~2to8"
    keys.press("Delete")
    app.says("7 points")
    keys.press("Shift+ArrowRight")
    keys.press("Enter")
    assert app.rest().query["points"] == "2to8~1.98_1.5_p"
    expect(app.stage.get_by_role("status")).to_have_text(app.summary.inner_text())


def test_a_playing_film_is_announced_only_when_it_rests(new_app):
    app = new_app(reduced_motion="reduce").open("/sweep?fps=120")
    app.press("Play")
    expect(app.button("Pause")).to_be_visible()
    expect(app.button("Play")).to_be_visible()
    assert app.painted < 12  # of 241 frames
    expect(app.stage.get_by_role("status")).to_contain_text("(2 free, 0 bounded)")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(new_app, scheme):
    app = new_app(color_scheme=scheme)
    for page in ("/?data=moons", "/solver", "/duality", "/lessons?card=2"):
        found = Axe().run(app.open(page).page, context=".stMain").response["violations"]
        assert [one["id"] for one in found if one["impact"] in ("serious", "critical")] == []
