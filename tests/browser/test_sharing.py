from pathlib import Path

from playwright.sync_api import expect

from svmviz.analysis.outcome import attempt
from svmviz.lessons.course import built_in
from svmviz.lessons.practice import practice_scene
from svmviz.ui.share import is_local

LESSON_FILE = Path(__file__).parents[1] / "frozen/lessons-v1.toml"


def test_a_shared_link_shows_the_same_numbers_in_another_browser(app, new_app):
    app.open("/?data=moons&n=60")
    app.click(0.4, 1.3)
    app.click(1.1, 0.1, button="right")
    app.says("62 points")
    app.rest().press("Share")
    dialog = app.page.get_by_role("dialog")
    expect(dialog).to_contain_text("Only this computer can open this link")
    expect(dialog.get_by_role("img", name="QR code")).to_be_visible()
    link = dialog.locator("pre code").first.inner_text()
    other = new_app().open(link.removeprefix(app.url))
    expect(other.summary).to_have_text(app.summary.inner_text())


def test_which_links_are_local():
    assert all(map(is_local, ["http://localhost:8501/", "http://127.0.0.1/", "http://[::1]:1/"]))
    assert not any(map(is_local, ["https://example.org/", "http://192.0.2.7:8501/"]))


def test_a_damaged_link_opens_with_an_alert(app):
    app.open("/solver?data=moons&n=many&C=<img src=x>&step=-1&![x](y)=**z**")
    app.says("100 points · step 0")
    alert = app.page.get_by_test_id("stAlert")
    for ignored in ("n=many", "C=<img src=x>", "step=-1", "![x](y)=**z**"):
        expect(alert).to_contain_text(f"{ignored} was ignored")
    expect(alert.locator("img, a, strong")).to_have_count(0)


def test_a_link_can_hide_the_controls_and_the_answers(app):
    app.open("/?hide=answers,controls")
    expect(app.summary).to_have_text("8 points · Linear · C = 10")
    expect(app.stage.get_by_role("button")).to_have_text(["Reveal"])
    expect(app.page.get_by_test_id("stSidebar")).to_be_hidden()
    app.press("Reveal")
    app.says("2 support vectors")


def test_every_card_opens_and_the_users_scene_is_untouched(app):
    app.open("/lessons?data=moons&n=20")
    card = app.page.locator(".st-key-card")
    expect(card).to_contain_text("Which can I delete")
    app.says("8 points")
    places = [
        (name, n, len(one.cards))
        for name, one in built_in().items()
        for n in range(1, len(one.cards) + 1)
    ]
    for count, (name, number, total) in enumerate(places[1:]):
        if count % 2:
            app.page.keyboard.press("PageDown")
        else:
            app.press("Next card")
        app.page.wait_for_url(f"**lesson={name}" + f"&card={number}" * (number > 1))
        expect(card).to_contain_text(f"Card {number} of {total}")
        expect(app.page.get_by_test_id("stApp")).to_have_attribute(
            "data-test-script-state", "notRunning"
        )
        expect(card).not_to_contain_text("{{")
        expect(app.page.locator(".katex-error, [data-testid=stException]")).to_have_count(0)
    app.choose("Lesson", "2. The Lagrangian")
    expect(card).to_contain_text("Card 1 of 3")
    app.rest().page.keyboard.press("PageUp")
    expect(card).to_contain_text("Card 3 of 3")
    app.go("Explore")
    app.says("20 points · RBF")


def test_a_challenge_hints_and_then_passes(app):
    app.open("/lessons?card=2")
    app.press("Delete")
    app.click(3, 3)
    card = app.page.locator(".st-key-card")
    expect(app.caption).to_contain_text("5 more points can go")
    for place in [(2, 3), (3, 2), (0, 0), (0, 1), (1, 0)]:
        app.click(*place)
    expect(app.caption).to_contain_text("6 points gone")
    expect(card).to_contain_text("Challenge met")
    assert "points" not in app.query


def test_practice_marks_an_answer_and_shows_the_working(app):
    app.open("/lessons?lesson=practice&problem=3")
    solution = attempt(practice_scene(3)).solution
    fields = app.page.get_by_test_id("stForm").get_by_role("textbox")
    for index, value in enumerate([*solution.alpha, *solution.w, solution.b + 5]):
        fields.nth(index).fill(f"{value:.4f}")
    app.press("Check")
    expect(app.page.get_by_test_id("stAlert")).to_contain_text("is broken")
    fields.last.fill(f"{solution.b:.4f}")
    app.press("Check")
    expect(app.page.get_by_test_id("stAlert")).to_contain_text("Right")
    expect(app.page.get_by_test_id("stMain")).to_contain_text("By hand")


def test_a_lecturers_own_lessons_load_and_stay_text(app):
    app.open("/lessons").press("Lesson file")
    upload = app.page.locator("input[type=file]")
    broken = LESSON_FILE.read_bytes().replace(b"margin = 2", b"margin = 3")
    upload.set_input_files({"name": "broken.toml", "mimeType": "text/plain", "buffer": broken})
    expect(app.page.get_by_role("dialog")).to_contain_text("Lesson 1, card 1: the claim")
    upload.set_input_files(LESSON_FILE)
    app.says("2 points")
    card = app.page.locator(".st-key-card")
    expect(card).to_contain_text("![x](nowhere.png) <b>raw</b>")
    card.get_by_text("2", exact=True).click()
    expect(card).to_contain_text("Yes.")
