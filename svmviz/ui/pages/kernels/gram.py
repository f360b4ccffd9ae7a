"""Pick cells of the Gram matrix, and turn the points under it."""

from dataclasses import replace

from svmviz.analysis.gram_matrix import GramMatrix, entries, largest_change, turned
from svmviz.data.dials import Dial
from svmviz.stage.gestures import Gesture
from svmviz.ui.ideas import needs
from svmviz.ui.ideas.desk import Desk
from svmviz.ui.ideas.idea import Idea
from svmviz.ui.options import amount
from svmviz.ui.pages.kernels import pair
from svmviz.ui.showing import Still
from svmviz.views.cells import cell_at
from svmviz.views.controls import Slider
from svmviz.views.kernels.gram import Turn, gram_notes, gram_picture
from svmviz.views.notes import Notes
from svmviz.views.numbers import number

DIAL = Dial("Turn", 0, 360, whole=True)
ANGLE = amount("angle", 0, DIAL.low, DIAL.high)


def _matrix(desk: Desk) -> GramMatrix:
    return desk.remember("gram", desk.scene.key, lambda: GramMatrix.of(desk.scene))


def _draw(desk: Desk) -> Still:
    """The turned points get a matrix and a solution of their own, or nothing would be shown."""
    degrees, gram, before = desk[ANGLE], _matrix(desk), desk.bench.outcome()
    after = desk.solve_aside("turned", turned(desk.scene, degrees)) if degrees else before
    K, in_alpha = entries(after.scene, gram.rows), None
    if before.solution and after.solution:
        in_alpha = largest_change(before.solution.alpha, after.solution.alpha)
    turn = Turn(after, degrees, largest_change(gram.K, K), in_alpha)
    chosen = pair.chosen(desk, gram.rows)
    picture = gram_picture(turn, desk.bench.window, replace(gram, K=K), chosen, desk.scene)
    slider = Slider("angle", DIAL.symbol, DIAL.share_of(degrees), f"{number(degrees)}°")
    return Still(picture, [slider])


def _react(desk: Desk, gesture: Gesture) -> None:
    rows = _matrix(desk).rows
    if gesture.target == "angle":
        desk.set(ANGLE, DIAL.value_at(gesture.x), gesture.final)
    elif gesture.panel == "gram":
        row, column = (cell_at(place, len(rows)) for place in (gesture.y, gesture.x))
        pair.choose(desk, int(rows[::-1][row]), int(rows[column]))
    elif pair.is_pick(gesture):
        pair.choose(desk, pair.chosen(desk, rows)[1], gesture.item)


def _explain(desk: Desk) -> Notes:
    gram = _matrix(desk)
    return gram_notes(turned(desk.scene, desk[ANGLE]), gram, pair.chosen(desk, gram.rows))


IDEA = Idea("Gram matrix", _draw, _react, _explain, [needs.both_classes])
