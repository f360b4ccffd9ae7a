"""Drag points and C under the two geometric readings of α."""

from svmviz.analysis.geometry import Hulls, walk
from svmviz.stage.gestures import Gesture
from svmviz.ui.ideas import needs
from svmviz.ui.ideas.desk import Desk
from svmviz.ui.ideas.idea import Idea
from svmviz.ui.options import choice
from svmviz.ui.showing import Still
from svmviz.views.controls import Choice
from svmviz.views.duality.geometry import arrows_notes, arrows_picture, hulls_notes, hulls_picture

ORIGINS = {"zero": "(0, 0)", "mean": "the mean"}
ORIGIN = choice("origin", ORIGINS)


def _draw_arrows(desk: Desk) -> Still:
    scene, solution = desk.scene, desk.solution
    origin = scene.points.X.mean(axis=0) * (desk[ORIGIN] == "mean")
    picture = arrows_picture(scene, desk.bench.window, solution, *walk(solution, origin))
    origins = Choice("origin", "Measure x from", ORIGINS, desk[ORIGIN])
    return Still(picture, [origins, *desk.margin_controls()])


def _react_to_arrows(desk: Desk, gesture: Gesture) -> None:
    if gesture.target == "origin" and gesture.text in ORIGINS:
        desk.set(ORIGIN, gesture.text)
    else:
        desk.edit(gesture)


def _hulls(desk: Desk) -> Hulls:
    return desk.remember("hulls", desk.scene.key, lambda: Hulls.of(desk.solution))


def _draw_hulls(desk: Desk) -> Still:
    picture = hulls_picture(desk.scene, desk.bench.window, desk.solution, _hulls(desk))
    return Still(picture, desk.margin_controls())


ARROWS = Idea(
    "Arrows",
    _draw_arrows,
    _react_to_arrows,
    lambda desk: arrows_notes(desk.solution),
    [needs.kernel("linear", "This picture draws w in the plane"), needs.solved],
)
HULLS = Idea(
    "Hulls",
    _draw_hulls,
    Desk.edit,
    lambda desk: hulls_notes(desk.solution, _hulls(desk)),
    [needs.kernel("linear", "This picture draws the hulls in the plane"), needs.solved],
    beside=True,
)
