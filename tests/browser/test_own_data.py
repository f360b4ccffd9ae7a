from playwright.sync_api import expect

ACROSS, UP = "=<b>a</b> **b**", '$x^2$ "c" </script>'
FILE = 'id,=<b>a</b> **b**,"$x^2$ ""c"" </script>",kind\n' + "".join(
    f"{k + 1},{k / 2},{k * k % 5},{'<i>low</i>' if k < 3 else ':red[high]'}\n" for k in range(6)
)


def upload(app, text, name="points.csv"):
    app.press("Your data")
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    app.page.locator("input[type=file]").set_input_files(file)


def downloaded(app, button):
    with app.page.expect_download() as download:
        button.click()
    return download.value.path()


def test_a_real_file_loads_privately_and_can_be_undone(app, shared_files):
    upload(app.open(), (shared_files / "Social_Network_Ads.csv").read_text())
    app.press("Use these 400 points")
    app.says("400 points")
    app.says("support vectors")
    assert "points" not in app.rest().query
    app.press("Undo")
    app.says("8 points")


def test_a_failed_upload_says_why_and_leaves_the_scene(app):
    upload(app.open(), "x,y,class\n1,2,a\n3,4,a\n")
    expect(app.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("only one class")
    app.page.keyboard.press("Escape")
    app.says("8 points")


def test_typed_points_stay_in_the_link(app):
    app.open().press("Your data")
    app.page.get_by_role("tab", name="Edit the points").click()
    first = app.page.get_by_test_id("glide-cell-1-0")
    expect(first).to_have_text("2")  # the grid takes no click until it has laid out its cells
    app.page.get_by_test_id("data-grid-canvas").click(position={"x": 120, "y": 52}, force=True)
    expect(first).to_have_attribute("aria-selected", "true")
    app.page.keyboard.press("Enter")
    cell = app.page.locator(".gdg-input")
    cell.fill("2,5")
    cell.press("Enter")
    expect(first).to_have_text("2,5")
    app.page.wait_for_timeout(500)  # the table sends its edits after a pause
    app.press("Apply")
    app.page.wait_for_url("**points=2.5_2_p*")
    assert app.query["points"] == "2.5_2_p~2to8"


def test_names_stay_text_on_the_page_in_the_picture_and_in_the_offline_film(new_app, tmp_path):
    app = new_app()
    upload(app.open("/solver"), FILE)
    app.press("Use these 6 points")
    expect(app.stage.locator(".legend")).to_contain_text("<i>low</i>")
    app.rest().press("Export")
    film = tmp_path / "film.html"
    film.write_bytes(downloaded(app, app.button("Film (.html)")).read_bytes())

    app.page.get_by_role("tab", name="Picture").click()
    camera = app.page.locator(".modebar-btn")
    assert downloaded(app, camera).read_bytes().startswith(b"\x89PNG")
    expect(app.page.locator(".xtitle")).to_have_text(ACROSS)
    expect(app.page.locator(".ytitle")).to_have_text(UP)
    app.page.get_by_text("SVG", exact=True).click()
    expect(app.page.locator("[class*=st-key-picture-SVG] .modebar-btn")).to_be_visible()
    assert ">=&lt;b&gt;a&lt;/b&gt; **b**<" in downloaded(app, camera).read_text("utf-8").replace(
        "&#60;", "&lt;"
    ).replace("&#62;", "&gt;")

    offline = new_app(film.as_uri(), offline=True)
    offline.page.goto(offline.url)
    offline.says("step 0")
    expect(offline.stage.locator(".legend")).to_contain_text("<i>low</i>")
    offline.press("Next step")
    offline.says("step 1")
    offline.page.get_by_label("Speed").select_option("16")
    offline.press("Play")
    offline.says("converged")
    offline.page.get_by_label("Position").fill("1")
    offline.says("step 1")
