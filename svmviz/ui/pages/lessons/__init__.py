"""Lessons: a card beside the page that it talks about."""

import streamlit as st

from svmviz.core import SvmError
from svmviz.data.link import ignoring
from svmviz.lessons.course import PRACTICE, Course, built_in, read, verify
from svmviz.ui.options import PRESENT, Option, amount
from svmviz.ui.pages.lessons import practice
from svmviz.ui.pages.lessons.card import check_link, show_card
from svmviz.ui.patience import patience
from svmviz.ui.share import share_button
from svmviz.ui.visit import Visit
from svmviz.ui.widgets import plain

LESSON = Option("lesson", "", str)  # by default, the course's first
CARD = amount("card", 1, 1, 1000, whole=True)
OPTIONS = (LESSON, CARD, practice.PROBLEM)

Place = tuple[str, int]


def show(visit: Visit) -> None:
    shelf = visit.keep("course", lambda: {"open": built_in()}, lasting=True)
    course = shelf["open"]
    places = [(name, n) for name, one in course.items() for n in range(1, len(one.cards) + 1)]
    places.append((PRACTICE, 1))
    here = name, number = _place(visit, places)
    with st.container(key="lesson"):
        beside, stage = st.columns([1, 2.7], gap="medium")
    with beside:
        _contents(visit, course, name)
        _turn_buttons(visit, places, places.index(here))
        card = st.container(key="card")
        if not visit[PRESENT]:
            with st.container(horizontal=True, gap="xsmall", key="lesson-tools"):
                share_button(visit)
                if st.button("Lesson file", width="stretch"):
                    _load_dialog(visit, shelf)
    if name == PRACTICE:
        practice.show_practice(visit, card, stage)
    else:
        card.caption(f"Card {number} of {len(course[name].cards)}")
        show_card(visit, course[name].cards[number - 1], card, stage)


def _place(visit: Visit, places: list[Place]) -> Place:
    asked = (visit[LESSON] or places[0][0], int(visit[CARD]))
    if asked in places:
        return asked
    if (asked[0], 1) in places:
        visit.notices.append(ignoring("card", str(asked[1]), "this lesson is shorter"))
        instead = (asked[0], 1)
    else:
        visit.notices.append(ignoring("lesson", asked[0], "this course lacks it. Load its file"))
        instead = places[0]
    _go(visit, instead)
    return instead


def _go(visit: Visit, place: Place) -> None:
    visit[LESSON], visit[CARD] = place


def _contents(visit: Visit, course: Course, name: str) -> None:
    titles = [f"{count}. {lesson.title}" for count, lesson in enumerate(course.values(), 1)]
    named = dict(zip([*titles, "Practice"], [*course, PRACTICE], strict=True))
    index = list(named.values()).index(name)
    # A new key for each lesson drops the menu's focus, where it would swallow a clicker's keys.
    key = f"contents-{name}"
    st.selectbox(
        "Lesson",
        list(named),
        index,
        key=key,
        on_change=lambda: _go(visit, (named[st.session_state[key]], 1)),
        label_visibility="collapsed",
    )


def _turn_buttons(visit: Visit, places: list[Place], index: int) -> None:
    with st.container(horizontal=True, gap="xsmall", wrap=False, key="turn"):
        for label, key, step in (("Previous card", "PageUp", -1), ("Next card", "PageDown", 1)):
            possible = 0 <= index + step < len(places)
            st.button(
                label,
                type="primary" if step > 0 else "secondary",
                width="stretch",
                shortcut=key,
                disabled=not possible,
                on_click=_go,
                args=(visit, places[index + step * possible]),
            )


@st.dialog("Lesson file")
def _load_dialog(visit: Visit, shelf: dict[str, Course]) -> None:
    st.write("A course is a TOML file; docs/formats.md shows how to write one.")
    upload = st.file_uploader("Your lessons", max_upload_size=1)
    course = None
    if shelf["open"] is not built_in() and st.button("Back to the built-in course"):
        course = built_in()
    elif upload:
        try:
            with patience():
                verify(loaded := read(upload.getvalue()), check_link)
            course = loaded
        except SvmError as error:
            st.error(plain(str(error)))
    if course:
        shelf["open"] = course
        visit.notices.clear()
        _go(visit, (next(iter(course)), 1))
        st.rerun()
