"""What surrounds every page: navigation, the sidebar, alerts and the address."""

from functools import partial

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from svmviz.data.link import from_query
from svmviz.stage import mount
from svmviz.ui import sidebar
from svmviz.ui.keys import keys_button
from svmviz.ui.line import current_line
from svmviz.ui.options import HIDE, PRESENT
from svmviz.ui.pages import HOME, LESSONS, TITLES, page_at, show_page
from svmviz.ui.share import share_button
from svmviz.ui.style import page_style
from svmviz.ui.surroundings import Surroundings
from svmviz.ui.visit import Visit
from svmviz.ui.widgets import plain

MOST_NOTICES = 6


def run() -> None:
    st.set_page_config("svmviz", layout="wide", initial_sidebar_state=250)
    pages = [
        st.Page(partial(_show, address), title=title, url_path=address, default=address == HOME)
        for address, title in TITLES.items()
    ]
    with current_line().turn():
        st.navigation(pages, position="top").run()


def _show(address: str) -> None:
    visit = _current_visit(address)
    bare = bool(visit[PRESENT]) or "controls" in visit[HIDE]
    st.html(page_style(bare))
    mount.load_script()
    notices = st.container(key="notices")  # always there, so the stage below keeps its place
    current_line().surround(Surroundings(address, visit))
    # Not a fragment: rerunning one that holds the stage's can crash Streamlit's page.
    show_page(address, visit)
    visit.write_address()
    if visit.notices:
        with notices:
            _alert(visit.notices)
    if not bare and address != LESSONS:
        with st.sidebar:
            sidebar.scene_controls(visit)
            with st.container(horizontal=True, gap="xsmall"):
                share_button(visit)
                keys_button()


def _current_visit(address: str) -> Visit:
    """The link is read on arrival and on Back or Forward. At other times it may lag behind."""
    options, context = page_at(address).OPTIONS, get_script_run_ctx()
    if "visit" not in st.session_state:
        st.session_state["visit"] = Visit(from_query(st.query_params.to_dict()), options)
    visit: Visit = st.session_state["visit"]
    if visit.page_options is not options:
        visit.page_options = options
        visit.bench.in_motion = False  # a drag cannot outlive its page
    if context and context.is_history_navigation and (query := st.query_params.to_dict()):
        private = query.pop("omitted", None)
        opened = from_query(query)
        if not private and opened.scene.key != visit.bench.scene.key:
            visit.bench.load(opened.scene)
        visit.follow(opened)
    return visit


def _alert(notices: list[str]) -> None:
    lines = [plain(notice) for notice in notices[:MOST_NOTICES]]
    if more := len(notices) - len(lines):
        lines.append(f"{more} more were ignored.")
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.warning("In this link:  \n" + "  \n".join(lines))
        st.button("Dismiss", on_click=notices.clear)
