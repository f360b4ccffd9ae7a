"""The scene's points and C under the quadratic kernel, whatever kernel the scene has."""

from dataclasses import replace

import numpy as np

from svmviz.analysis.lift import QUADRATIC
from svmviz.analysis.outcome import Outcome
from svmviz.stage.gestures import Gesture
from svmviz.ui.ideas import needs
from svmviz.ui.ideas.desk import Desk
from svmviz.ui.ideas.idea import Idea
from svmviz.ui.pages.kernels import pair
from svmviz.ui.showing import Still
from svmviz.views.kernels.lift import lift_notes, lift_picture


def _outcome(desk: Desk) -> Outcome:
    return desk.solve_aside("lift", replace(desk.scene, kernel=QUADRATIC))


def _pair(desk: Desk) -> tuple[int, int]:
    return pair.chosen(desk, np.arange(len(desk.scene.points)))


def _draw(desk: Desk) -> Still:
    picture = lift_picture(_outcome(desk), desk.bench.window, _pair(desk))
    return Still(picture, desk.margin_controls())


def _react(desk: Desk, gesture: Gesture) -> None:
    if pair.is_pick(gesture):
        pair.choose(desk, _pair(desk)[1], gesture.item)
    else:
        desk.edit(gesture)


IDEA = Idea(
    "The lift",
    _draw,
    _react,
    lambda desk: lift_notes(_outcome(desk), _pair(desk)),
    [needs.both_classes],
    beside=True,
    preset="circles",
    suggested=True,
)
