"""Lays an idea out: the row that chooses it, its stage and its notes."""

from collections.abc import Mapping
from functools import cache, partial
from importlib.resources import files

import streamlit as st

from svmviz.ui.ideas.chart import show_chart
from svmviz.ui.ideas.desk import Desk
from svmviz.ui.ideas.idea import Idea
from svmviz.ui.options import HIDE, PRESENT, Option
from svmviz.ui.patience import patience
from svmviz.ui.theatre import show_stage
from svmviz.ui.visit import Visit
from svmviz.ui.widgets import mirror
from svmviz.views.notes import Notes


def show_ideas(visit: Visit, page: str, view: Option[str], ideas: Mapping[str, Idea]) -> Desk:
    desk = visit.keep(f"desk {page}", lambda: Desk(visit))
    name = visit[view]
    idea = ideas[name]
    st.html(_style())
    bare = bool(visit[PRESENT]) or "controls" in visit[HIDE]
    with st.container(key="ideas-bare" if bare else "ideas", gap="xsmall"):
        with st.container():
            if "controls" not in visit[HIDE]:
                _chooser(visit, page, view, ideas)
        with st.container(key="idea-beside" if idea.beside else "idea-below"):
            with st.container(key=f"picture-{name}"):
                show_stage(visit, partial(idea.still, desk), partial(idea.route, desk))
            with st.container(key="notes", gap="xsmall"):
                place = st.container(key="notes-body", gap="xsmall")
                with patience():
                    notes = idea.notes(desk)
                with place:
                    _write(notes, brief=bool(visit[PRESENT]))
    return desk


@cache
def _style() -> str:
    return f"<style>{(files(__package__) / 'ideas.css').read_text(encoding='utf-8')}</style>"


def _chooser(visit: Visit, page: str, view: Option[str], ideas: Mapping[str, Idea]) -> None:
    st.segmented_control(
        "Idea",
        list(ideas),
        default=visit[view],
        required=True,
        format_func=lambda name: ideas[name].title,
        label_visibility="collapsed",
        **mirror(f"view-{page}", visit[view], partial(visit.__setitem__, view)),
    )


def _write(notes: Notes, brief: bool) -> None:
    with st.container(key="formulas", gap=None):
        if notes.heading:
            st.subheader(notes.heading, anchor=False)
        for formula in notes.formulas:
            st.latex(formula)
    if notes.chart is not None:
        show_chart(notes.chart)
    if not brief:
        with st.container(key="words"):
            st.markdown(notes.words)
