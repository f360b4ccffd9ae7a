from playwright.sync_api import expect


def test_stepping_both_ways_replays_the_same_run(app):
    app.open("/solver")
    seen = [app.stage.inner_text()]
    for step, W in enumerate(["0.25", "0.5", "0.75", "1"], 1):
        app.press("Next step")
        app.says(f"step {step} of 4 · Linear · C = 10 · W = {W} ")
        seen.append(app.stage.locator(".caption, .lines").all_inner_texts())
    app.says("converged")
    for step in (3, 2, 1):
        app.page.keyboard.press("ArrowLeft")
        app.says(f"step {step} of 4")
        assert app.stage.locator(".caption, .lines").all_inner_texts() == seen[step]
    app.page.wait_for_url("**step=1")
    app.page.reload()
    app.says("step 1 of 4")
    app.press("Next step")
    app.page.wait_for_url("**step=2")
    app.page.go_back()
    app.says("step 1 of 4")
    app.page.keyboard.press("Space")
    app.says("step 4 of 4")
    app.press("Second order")
    app.says("step 0 of 1")


def test_the_method_is_explained_on_request(app):
    app.open("/solver").page.get_by_text("Why two at a time?").click()
    expect(app.page.locator(".katex").first).to_be_attached()
    expect(app.page.locator(".katex-error")).to_have_count(0)


def test_picking_pairs_by_hand(app):
    app.open("/solver?rule=by-hand")
    app.click(2, 2)
    expect(app.caption).to_contain_text("Now pick its partner")
    app.click(3, 3)
    expect(app.caption).to_contain_text("They cannot move")
    app.click(2, 2)
    app.click(1, 1)
    app.says("step 2 of 2")
    app.says("converged")


def test_another_optimal_alpha_is_explained(app):
    app.open("/solver?C=0.3").press("Jump to the end")
    expect(app.caption).to_contain_text("4 support vectors, is not the exact solver's, with 6")


def test_a_run_at_its_limit_is_not_called_converged(app):
    app.open("/solver?data=overlap&C=1e6").press("Jump to the end")
    app.says("not converged")
    expect(app.caption).to_contain_text("Not converged")


def test_an_inseparable_hard_margin_grows_without_bound(app):
    app.open("/solver?data=overlap&C=inf").press("Jump to the end")
    expect(app.caption).to_contain_text("W grows without bound")


def test_an_empty_scene_can_be_filled_in_place(app):
    app.open("/solver?data=empty")
    app.click(1, 1)
    app.click(-1, -1, button="right")
    app.says("2 points")
    app.press("Done")
    app.says("step 0 of 1")


def test_next_visits_each_breakpoint(app):
    app.open("/sweep")
    for C in ("1/24", "1/15", "0.1", "0.5"):
        app.press("Next step")
        expect(app.caption).to_contain_text(f"At C = {C} ")
    expect(app.caption).to_contain_text("the four points 2, 3, 6 and 7 stop being support vectors")
    app.page.wait_for_url("**at=0.5*")
    app.page.reload()
    expect(app.caption).to_contain_text("Breakpoint 4 of 5")


def test_playing_a_sweep_over_C(app):
    app.open("/sweep?fps=120")
    app.says("8 support vectors")
    app.press("Play")
    app.says("(2 free, 0 bounded)")
    assert app.painted > 10


def test_a_playing_sweep_asks_for_no_breakpoint_that_it_will_skip(app):
    app.open("/sweep?data=moons&fps=60").page.evaluate("""() => {
      const { outbox } = document.querySelector("svmviz-stage"), post = outbox.post.bind(outbox);
      window.asked = [];
      outbox.post = (gesture) => {
        if (document.querySelector("[aria-label=Pause]")) asked.push(...(gesture.positions ?? []));
        post(gesture);
      };
    }""")
    app.press("Play")
    app.page.wait_for_url("**at=*")
    assert [at for at in app.page.evaluate("asked") if at % 1] == []


def test_playing_kernel_sweeps(app):
    app.open("/sweep?data=xor&fps=120")
    app.press("degree")
    app.says("degree = 1")
    app.press("Play")
    app.says("degree = 8")
    app.press("Blend")
    app.says("Polynomial → RBF, t = 0 ")
    app.press("Play")
    app.says("t = 1 ")
