"""The stage's own socket, the way round it, and what changes in a crowd."""

import json
import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.exceptions import ConnectionClosedOK
from websockets.sync.client import connect

from svmviz.ui.pages import TITLES
from tests.browser.driver import LINE_IS_OPEN
from tests.browser.server import ROOT, Server

HOLD_BACK_RERUNS = """() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (message) {
    if (this.url.endsWith("stage-line")) send.call(this, message);
  };
}"""
SLOW_FILM = "/sweep?data=moons&n=2000&noise=0.4&kernel=rbf&sweep=gamma&C=1000"


@pytest.fixture
def variant(tmp_path, monkeypatch):
    """A server for another script, with the app's settings."""
    monkeypatch.setenv("PYTHONPATH", str(ROOT))

    def make(source):
        (tmp_path / "variant.py").write_text(source)
        server = Server(tmp_path / "variant.py")
        server.folder = ROOT
        return server

    return make


def test_an_edit_and_its_address_need_no_rerun(app):
    app.open("/?embed=true").page.wait_for_function(LINE_IS_OPEN)
    app.page.evaluate(HOLD_BACK_RERUNS)
    app.click(3, 0)
    app.says("9 points")
    app.page.wait_for_url("**points=1to8~3_0_p*")
    assert app.query["embed"] == "true"


def test_everything_works_on_a_host_that_has_no_such_socket(new_app, variant):
    with variant("from svmviz.ui.server import page\npage()") as server:
        app = new_app(server.url).open()
        app.press("Snap")
        app.drag((2, 2), (2, 2.5))
        assert app.rest().query["points"] == "2_2.5_p~2to8"
        app.go("Solver")
        app.says("step 0 of")
        app.press("Next step")
        app.page.wait_for_url("**step=1*")
        assert not app.page.evaluate(LINE_IS_OPEN)
        assert ["stage-line" in error for error in app.errors] == [True]  # tried only once
        app.errors.clear()
        app.page.goto("about:blank")


def test_in_a_crowd_formulas_catch_up_once_they_are_looked_at(new_app, variant):
    always_crowded = "import svmviz.ui.queue\nsvmviz.ui.queue.CROWD = 1\n"
    with variant(always_crowded + (ROOT / "app.py").read_text()) as server:
        app = new_app(server.url).open()
        formulas = app.page.locator(".katex annotation")
        app.click(3, 3.5)
        app.says("9 points")
        expect(app.page.get_by_role("combobox", name="Data")).to_have_value("Your points")
        app.rest()
        before = formulas.text_content()
        app.page.clock.install()
        app.page.clock.pause_at(app.page.evaluate("Date.now() / 1000 + 1"))
        app.click(1.5, 2)
        app.page.wait_for_url("**1.5_2_p*")
        app.page.clock.run_for(1000)
        app.page.wait_for_timeout(500)
        assert formulas.text_content() == before
        app.page.clock.resume()
        app.page.locator(".katex-display").scroll_into_view_if_needed()
        expect(formulas).not_to_have_text(before, timeout=8000)  # sooner than its long pause
        app.page.goto("about:blank")


def test_long_work_shows_progress_and_gives_way_to_another_page(app):
    app.page.goto(app.url + SLOW_FILM)
    app.page.wait_for_selector("[data-progress^='Solving: '], [data-testid=stProgress]")
    app.go("Explore")
    expect(app.button("Undo")).to_be_visible()
    assert app.rest().stage.get_attribute("data-progress") is None


def test_a_film_that_ends_behind_a_dialog_leaves_it_open(app):
    app.open("/solver?fps=1&C=0.1")
    app.press("Play")
    app.press("Share")
    expect(app.page.get_by_role("dialog")).to_be_visible()
    app.page.wait_for_url("**step=*")
    app.page.wait_for_timeout(1000)
    expect(app.page.get_by_role("dialog")).to_be_visible(timeout=1)
    app.page.keyboard.press("Escape")
    app.rest()


@pytest.mark.parametrize("page", TITLES)
def test_no_page_nests_fragments_or_relies_on_the_message_cache(server, page):
    fragments, message = set(), ForwardMsg()
    with connect(f"{server.url.replace('http', 'ws')}/_stcore/stream", proxy=None) as socket:
        socket.send(BackMsg(rerun_script={"page_name": page}).SerializeToString())
        while not message.HasField("script_finished"):
            message = ForwardMsg.FromString(socket.recv(30))
            fragments.add(message.delta.fragment_id)
            assert not message.metadata.cacheable
    assert len(fragments - {""}) == 1


def test_the_socket_is_closed_on_a_stranger(server):
    with connect(f"{server.url.replace('http', 'ws')}/stage-line", proxy=None) as socket:
        socket.send(json.dumps({"token": "guess", "gestures": [[1, {"kind": "tap"}]]}))
        with pytest.raises(ConnectionClosedOK):
            socket.recv(30)


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in browser is a shell script")
def test_the_server_opens_a_browser_unless_headless(tmp_path, monkeypatch):
    os.mkfifo(opened := tmp_path / "opened")
    monkeypatch.setenv("BROWSER", f"sh -c 'echo %s > {opened}'")
    server = Server()
    server.command[server.command.index("--server.headless=true")] = "--server.headless=false"
    with server:
        assert subprocess.check_output(["cat", opened], text=True, timeout=60).strip() == server.url


def test_the_sidebar_follows_an_undo_of_the_kernel_that_a_sweep_chose(app):
    app.open("/sweep?sweep=gamma")
    kernel = app.page.get_by_role("combobox", name="Kernel")
    expect(kernel).to_have_value("RBF")
    app.press("Edit points")
    app.press("Undo")
    expect(kernel).to_have_value("Linear")
