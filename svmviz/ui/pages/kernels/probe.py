"""Drag a probe over the plane."""

import numpy as np

from svmviz.analysis.terms import Terms
from svmviz.stage.gestures import Gesture
from svmviz.ui.ideas import needs
from svmviz.ui.ideas.desk import Desk
from svmviz.ui.ideas.idea import Idea
from svmviz.ui.options import amount
from svmviz.ui.showing import Still
from svmviz.views.kernels.probe import probe_notes, probe_picture

UNSET = -1e300
PLACE = tuple(amount(name, UNSET, UNSET, -UNSET) for name in ("px", "py"))


def _terms(desk: Desk) -> Terms:
    window, place = desk.bench.window, np.array([desk[option] for option in PLACE])
    if not window.holds(place):
        place = window.tidy(window.centre + np.array([-0.15, 0.3]) * window.size, snap=True)
    if desk.scene.points.on_a_line:
        place[1] = 0
    return Terms.at(desk.solution, place)


def _draw(desk: Desk) -> Still:
    return Still(probe_picture(desk.scene, desk.bench.window, desk.solution, _terms(desk)))


def _react(desk: Desk, gesture: Gesture) -> None:
    if gesture.panel == "plane":
        for option, value in zip(PLACE, desk.bench.window.tidy(gesture.place), strict=True):
            desk.set(option, float(value), gesture.final)


IDEA = Idea(
    "Probe", _draw, _react, lambda desk: probe_notes(desk.solution, _terms(desk)), [needs.solved]
)
