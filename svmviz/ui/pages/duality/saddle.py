"""Walk about on the Lagrangian."""

from svmviz.analysis.saddle import REACH, Saddle
from svmviz.stage.gestures import Gesture
from svmviz.ui.ideas import needs
from svmviz.ui.ideas.desk import Desk
from svmviz.ui.ideas.idea import Idea
from svmviz.ui.options import amount
from svmviz.ui.showing import Still
from svmviz.views.controls import Button
from svmviz.views.duality.saddle import saddle_notes, saddle_picture

T = amount("t", 1.6, 0, REACH)
S = amount("s", 0.4, 0, REACH)


def _stance(desk: Desk) -> tuple[Saddle, float, float]:
    saddle = Saddle.of(desk.solution)
    return saddle, desk[T], min(desk[S], saddle.most)


def _draw(desk: Desk) -> Still:
    buttons = [Button("valley", "Let w reply"), Button("saddle", "Go to the saddle")]
    return Still(saddle_picture(desk.scene, *_stance(desk)), [*buttons, desk.margin_switch()])


def _react(desk: Desk, gesture: Gesture) -> None:
    if gesture.panel == "saddle":
        for option, value in ((T, gesture.x), (S, gesture.y)):
            desk.set(option, min(max(round(value, 2), 0), REACH), gesture.final)
    elif gesture.target == "valley":
        desk.set(T, _stance(desk)[2])
    elif gesture.target == "saddle":
        desk.set(T, 1)
        desk.set(S, 1)
    else:
        desk.edit(gesture)


IDEA = Idea(
    "The saddle",
    _draw,
    _react,
    lambda desk: saddle_notes(*_stance(desk)),
    [needs.a_boundary],
    beside=True,
)
