"""Ask for the measurement, and watch it arrive."""

import streamlit as st

from svmviz.analysis.timings import SECONDS
from svmviz.stage.gestures import Gesture
from svmviz.ui.ideas.desk import Desk
from svmviz.ui.ideas.idea import Idea
from svmviz.ui.measurement import MEASUREMENT
from svmviz.ui.options import choice
from svmviz.ui.showing import Still
from svmviz.views.controls import Button, Choice
from svmviz.views.primal_or_dual.timings import timings_notes, timings_picture

SHAPES = {"tall": "Tall: n grows", "wide": "Wide: d grows"}
SHAPE = choice("shape", SHAPES)
LOOK_EVERY = 1.0


def _draw(desk: Desk) -> Still:
    running, timings = progress()[0], MEASUREMENT.timings
    status = "Measuring. Everyone on this server sees the same run." * running
    picture = timings_picture(desk.scene, timings, desk[SHAPE], status or MEASUREMENT.failure)
    label = "Measure again" if timings and not running else "Measure"
    start = Button("measure", label, enabled=not running, primary=True)
    return Still(picture, [start, Choice("shape", "Data", SHAPES, desk[SHAPE], labelled=False)])


def _react(desk: Desk, gesture: Gesture) -> None:
    if gesture.target == "measure":
        MEASUREMENT.start()
    elif gesture.target == "shape" and gesture.text in SHAPES:
        desk.set(SHAPE, gesture.text)


def progress() -> tuple[bool, int]:
    return MEASUREMENT.running, len(MEASUREMENT.timings)


def follow(seen: tuple[bool, int]) -> None:
    """While a run lasts, redraw the page whenever it has got further than was `seen`."""
    if seen[0] or progress() != seen:
        _watch(seen, {"first": True})


@st.fragment(run_every=LOOK_EVERY)
def _watch(seen: tuple[bool, int], look: dict[str, bool]) -> None:
    # The first look is part of the page's own run, which must be allowed to finish.
    if not look.pop("first", False) and progress() != seen:
        st.rerun()
    share = MEASUREMENT.share_of_budget
    st.progress(share, f"Measuring: {share * SECONDS:.0f} s of at most {SECONDS:.0f}")


IDEA = Idea(
    "Measure it", _draw, _react, lambda desk: timings_notes(MEASUREMENT.timings, desk[SHAPE])
)
