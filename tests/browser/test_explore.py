import pytest
from playwright.sync_api import expect


def test_opens_on_the_eight_points(app):
    app.open()
    expect(app.summary).to_have_text(
        "8 points · Linear · C = 10 · 2 support vectors (2 free, 0 bounded) · W = 1 · margin 1.414"
    )
    formulas = app.page.locator(".katex annotation")
    expect(formulas).to_contain_text("= (1, 1)")
    expect(formulas).to_contain_text("= -3")


def test_place_drag_flip_delete_undo_and_redo(app):
    app.open()
    app.press("Snap")
    app.click(3.1, 0.9)
    app.says("9 points")
    app.drag((3, 1), (2.5, 1), release=False)
    app.says("3 support vectors")  # before the button is let go
    app.page.mouse.up()
    assert app.rest().query["points"] == "1to8~2.5_1_p"
    app.press("Flip")
    app.click(2.5, 1)
    assert app.rest().query["points"] == "1to8~2.5_1_n"
    app.click(2.5, 1, button="right")
    app.press("Delete")
    app.click(1, 1)
    app.says("7 points")
    app.says("margin 2.121")
    for _ in range(4):
        app.page.keyboard.press("Control+z")
        app.rest()
    assert app.query["points"] == "1to8~3_1_p"
    app.press("Redo")
    assert app.rest().query["points"] == "1to8~2.5_1_p"


def test_no_edit_is_lost_however_fast_and_the_axes_hold_still(app):
    app.open("/?data=empty")
    places = [(column - 2.5, row - 2.0) for row in range(5) for column in range(6)]
    pixels = [app.pixel(*place) for place in places]
    for count, pixel in enumerate(pixels):
        app.page.mouse.click(*pixel, button="left" if count < 15 else "right")
    app.says("30 points")
    assert [app.rest().pixel(*place) for place in places] == pixels
    app.press("Delete")
    for pixel in pixels[:12]:
        app.page.mouse.click(*pixel)
    app.says("18 points")
    assert [token[-1] for token in app.rest().query["points"].split("~")] == ["p"] * 3 + ["n"] * 15


def test_the_picture_follows_a_slider_before_it_is_let_go(app):
    app.open("/?data=overlap&C=inf")
    box = app.stage.get_by_role("slider", name="C").bounding_box()
    middle = box["y"] + box["height"] / 2
    app.page.mouse.move(box["x"] + box["width"] - 8, middle)
    app.page.mouse.down()
    app.page.mouse.move(box["x"] + box["width"] / 2, middle, steps=4)
    app.says("support vectors")
    app.page.mouse.move(box["x"] - 5, middle, steps=4)
    app.says("C = 0.001")
    app.page.mouse.up()
    expect(app.page.get_by_role("textbox", name="C")).to_have_value("0.001")


def test_pointing_at_a_point_tells_of_it_and_lights_its_bar(app):
    app.open()
    bars = app.page.get_by_test_id("bars")
    unlit = bars.screenshot()
    app.page.mouse.move(*app.pixel(2, 2))
    expect(app.stage.locator(".tip")).to_have_text("Point 1: α = 1, free\ny·f = 1, on the margin")
    assert bars.screenshot() != unlit


def test_the_scene_follows_across_pages_and_back(app):
    app.open()
    app.choose("Data", "Moons")
    app.says("100 points · RBF")
    app.type("γ", "1/4")
    app.says("γ = 0.25")
    app.type("C", "many")
    expect(app.page.get_by_test_id("stAlert")).to_contain_text("C must be a number")
    app.page.go_back()
    app.says("γ = 1 ")
    app.go("Solver")
    app.says("100 points · step 0")
    assert app.rest().query["data"] == "moons"


@pytest.mark.parametrize("page", ["", "solver", "sweep"])
def test_the_stage_fits_a_small_projector(app, page):
    app.open(f"/{page}?data=moons&n=300&kernel=rbf&gamma=1&C=10")
    app.says("300 points")
    box = app.stage.bounding_box()
    assert box["y"] + box["height"] <= 768


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("data=empty", "The plane is empty"),
        ("points=0_0_p~1_1_p", "Add a point of class −1"),
        ("points=-2_0_n~2_0_n~0_2_n~0_-2_n~0.5_0.5_p&C=1", "w = 0"),
        ("C=0.75", "any b from −2.5 to −2"),
        ("C=0.3", "least norm"),
        ("data=xor&kernel=sigmoid", "indefinite"),
    ],
)
def test_awkward_scenes_get_a_sentence(app, query, words):
    expect(app.open(f"/?{query}").caption).to_contain_text(words)


def test_inseparable_classes_offer_the_soft_margin(app):
    app.open("/?data=eight&points=1to8~0.5_0.5_p&C=inf")
    expect(app.caption).to_contain_text("No hard margin exists")
    app.press("Use a soft margin")
    app.says("C = 1 ")


def test_the_table_and_the_second_opinion_come_on_request(app):
    app.open("/?data=blobs")
    app.page.get_by_role("tab", name="Every point").click()
    expect(app.page.get_by_test_id("stDataFrame")).to_contain_text("outside the margin")
    app.page.get_by_role("tab", name="scikit-learn").click()
    expect(app.page.get_by_test_id("stDataFrame")).to_contain_text("dual_coef_, row 16")
    expect(app.page.get_by_test_id("stDataFrame")).to_contain_text("-3.2152")
