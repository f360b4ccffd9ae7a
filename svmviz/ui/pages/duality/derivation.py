"""Step through the derivation, for the scene's own margin."""

from svmviz.stage.gestures import Gesture
from svmviz.ui.ideas import needs
from svmviz.ui.ideas.desk import Desk
from svmviz.ui.ideas.idea import Idea
from svmviz.ui.options import amount
from svmviz.ui.showing import Still
from svmviz.views.controls import Button
from svmviz.views.duality.derivation import STEPS, derivation_notes, derivation_picture
from svmviz.views.notes import Notes

STEP = amount("step", 1, 1, len(STEPS), whole=True)
STRIDES = {"previous": -1, "next": 1}


def _draw(desk: Desk) -> Still:
    step = int(desk[STEP])
    picture = derivation_picture(desk.scene, desk.bench.window, desk.solution, step - 1)
    buttons = [
        Button("previous", "Previous step", enabled=step > 1, key="arrowleft"),
        Button("next", "Next step", enabled=step < len(STEPS), key="arrowright", primary=True),
    ]
    return Still(picture, [*buttons, *desk.margin_controls()])


def _react(desk: Desk, gesture: Gesture) -> None:
    if stride := STRIDES.get(gesture.target):
        desk.set(STEP, min(max(desk[STEP] + stride, 1), len(STEPS)))
    else:
        desk.edit(gesture)


def _explain(desk: Desk) -> Notes:
    return derivation_notes(desk.solution, int(desk[STEP]) - 1)


IDEA = Idea("Derivation", _draw, _react, _explain, [needs.convex], beside=True)
