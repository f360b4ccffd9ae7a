"""What surrounds every page: navigation, the sidebar, alerts and the address."""

from collections.abc import Sequence
from functools import cache, partial
from importlib import import_module
from typing import Any

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx
from threadpoolctl import threadpool_limits

from svmviz.data.link import from_query
from svmviz.stage import mount
from svmviz.ui import sidebar
from svmviz.ui.options import HIDE, PRESENT, Option
from svmviz.ui.pages import question
from svmviz.ui.style import page_style
from svmviz.ui.visit import Visit
from svmviz.ui.widgets import plain

# The module in `pages` for each title. Its address is its name, with hyphens.
PAGES = {
    "explore": "Explore",
    "solver": "Solver",
    "sweep": "Sweep",
    "duality": "Duality",
    "kernels": "Kernels",
    "primal_or_dual": "Primal or dual",
    "lessons": "Lessons",
}
MOST_NOTICES = 6


def run() -> None:
    _use_one_blas_thread()
    st.set_page_config("svmviz", layout="wide", initial_sidebar_state=250)
    pages = [
        st.Page(
            partial(_show, name), title=title, url_path=name.replace("_", "-"), default=not place
        )
        for place, (name, title) in enumerate(PAGES.items())
    ]
    st.navigation(pages, position="top").run()


@cache
def _use_one_blas_thread() -> None:
    """Our matrices are small, and visitors already run side by side."""
    threadpool_limits(1)


def _show(name: str) -> None:
    page = import_module(f"svmviz.ui.pages.{name}")
    visit = _current_visit(page.OPTIONS)
    visit.unsettled = False
    bare = bool(visit[PRESENT]) or "controls" in visit[HIDE]
    st.html(page_style(bare))
    mount.load_script()
    with st.container(key="notices"):
        _alert(visit)
    (question if "answers" in visit[HIDE] else page).show(visit)
    if not bare:
        with st.sidebar:
            sidebar.scene_controls(visit)
    visit.write_address()


def _current_visit(options: Sequence[Option[Any]]) -> Visit:
    """The address is read on arrival and on Back or Forward. At other times it may lag behind."""
    visit: Visit | None = st.session_state.get("visit")
    context = get_script_run_ctx()
    if visit is None or (context and context.is_history_navigation):
        query = st.query_params.to_dict()
        if visit and ("omitted" in query or not query):
            query = {}
        opened = from_query(query)
        if visit is None:
            visit = st.session_state["visit"] = Visit(opened)
        elif query and opened.scene.key != visit.bench.scene.key:
            visit.bench.load(opened.scene)
        visit.page_options = options
        visit.follow(opened)
    visit.page_options = options
    return visit


def _alert(visit: Visit) -> None:
    if visit.notices:
        lines = [plain(notice) for notice in visit.notices[:MOST_NOTICES]]
        if more := len(visit.notices) - len(lines):
            lines.append(f"{more} more were ignored.")
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            st.warning("In this link:  \n" + "  \n".join(lines))
            st.button("Dismiss", on_click=visit.notices.clear)
