import re

import pytest
from playwright.sync_api import expect

from svmviz.ui.pages import duality, kernels, primal_or_dual
from tests.browser.server import Server

PAGES = {"duality": duality, "kernels": kernels, "primal-or-dual": primal_or_dual}


def formulas(app):
    return app.page.locator(".st-key-formulas")


def choose_idea(app, title):
    app.page.get_by_role("radio", name=title, exact=True).click()


def typeset_in_view(app):
    expect(formulas(app).locator(".katex").first).to_be_in_viewport(ratio=1)
    expect(app.page.locator(".katex-error")).to_have_count(0)


@pytest.mark.parametrize("address", PAGES)
def test_every_idea_opens_with_its_formulas_on_the_first_screen(app, address):
    kernel = "rbf" if address == "primal-or-dual" else "linear"
    app.open(f"/{address}?kernel={kernel}")
    for place, (name, idea) in enumerate(PAGES[address].IDEAS.items()):
        if place:
            choose_idea(app, idea.title)
            app.page.wait_for_url(re.compile(f"view={name}"))
        app.ready().says("8 points")
        typeset_in_view(app)


def test_the_derivation_steps_to_the_box_and_follows_the_margin(app):
    app.open("/duality")
    for step in range(2, 7):
        app.press("Next step")
        expect(formulas(app)).to_contain_text(f"{step}. ")
        typeset_in_view(app)
    assert app.rest().query["step"] == "6"
    app.press("Hard margin")
    expect(formulas(app)).to_contain_text("no ceiling")


def test_the_game_is_won_by_hand_and_a_broken_constraint_costs_infinity(app):
    app.open("/duality?view=game&C=inf")
    app.drag((1, 0), (1, 1), "bars")
    app.says("W = 1 ")
    app.press("Best line")
    expect(app.caption).to_contain_text("meet at 1")
    app.drag((2, 2), (2.6, 2.6))
    app.says("P = ∞")
    expect(app.caption).to_contain_text("send L to ∞")
    app.rest().drag((2.6, 2.6), (2.02, 1.99))
    expect(app.caption).to_contain_text("meet at 1")


def test_the_surface_follows_the_handle_and_keeps_the_viewers_camera(app):
    chart = app.open("/duality?view=saddle").page.locator(".chart:not([data-notice])")
    eye = "plot => plot.layout.scene.camera.eye"
    canvas, first = chart.locator("canvas").first.element_handle(), chart.evaluate(eye)
    chart.drag_to(chart, target_position={"x": 100, "y": 200})
    app.page.wait_for_timeout(500)
    assert (turned := chart.evaluate(eye)) != first
    app.click(0.5, 1.5, "saddle")
    app.page.wait_for_function("document.querySelector('.chart').data.at(-1).y[0] > 1.4")
    assert chart.evaluate(eye) == turned
    assert canvas.evaluate("canvas => canvas.isConnected")


def test_a_3d_view_that_did_not_load_says_so_and_tries_again(app):
    app.page.route("**/plotly.min.js", lambda route: route.abort(), times=1)
    chart = app.open("/duality?view=saddle").page.locator(".chart")
    expect(chart).to_have_attribute("data-notice", re.compile("did not load"))
    app.errors.clear()
    app.press("Go to the saddle")
    expect(chart.locator("canvas").first).to_be_visible()


def test_a_borrowed_scene_leaves_the_visitors_own(app):
    app.open("/duality?view=hulls&data=moons")
    expect(app.caption).to_contain_text("needs the Linear kernel")
    app.press("Borrow the eight points")
    app.says("hulls 1.414 apart · borrowed")
    assert app.rest().query["data"] == "moons"
    app.press("Back to my scene")
    app.says("100 points · RBF")


def test_a_clicked_point_has_a_range_of_prices(app):
    app.open("/duality?view=price&C=0.3")
    app.click(2, 3)
    app.says("point 2")
    expect(app.page.locator(".st-key-words")).to_contain_text("the price is a range")


def test_a_cell_is_picked_and_turning_changes_nothing(app):
    app.open("/kernels")
    app.click(3, 6, "gram")
    app.says("k(x₂, x₄) = 15")
    app.stage.get_by_role("slider", name="Turn").fill("70")
    expect(app.caption).to_have_text("Turned by 70°. Largest change in K: 0. In α: 0.")


def test_the_probe_is_dragged_and_a_cell_of_the_map_is_loaded(app):
    app.open("/kernels?view=probe&px=1&py=3")
    app.says("f = 1 ")
    app.drag((1, 3), (0, 2))
    app.says("class −1")
    choose_idea(app, "C × γ map")
    expect(app.caption).to_contain_text("Click a cell")
    app.rest().click(2, 4, "support")
    app.says("RBF, γ = 1 · C = 1 ·")
    assert app.rest().query["kernel"] == "rbf"


def test_a_measurement_is_shared_as_it_arrives(new_app):
    with Server() as server:  # on the shared one, another test may have measured already
        first, second = new_app(server.url), new_app(server.url)
        first.open("/primal-or-dual?view=measure").press("Measure")
        expect(first.page.get_by_test_id("stProgress")).to_be_visible()
        second.open("/primal-or-dual?view=measure&shape=wide")
        for app in (first, second):
            expect(app.summary).to_contain_text(re.compile(r"· [1-9]\d* fits"))
        first.page.wait_for_function("!document.querySelector('[data-testid=stProgress]')")
        expect(first.caption).to_contain_text("times as fast")
        assert "Traceback" not in server.log()
        for app in (first, second):
            app.page.goto("about:blank")


def test_nothing_scrolls_sideways_on_a_phone(new_app):
    app = new_app(viewport={"width": 390, "height": 844}, has_touch=True)
    for address in ("/duality?step=4", "/kernels?view=map"):
        app.open(address)
        expect(app.stage.get_by_test_id("plane")).to_be_in_viewport(ratio=1)
        main = app.page.get_by_test_id("stMain")
        assert main.evaluate("main => main.scrollWidth <= main.clientWidth")
