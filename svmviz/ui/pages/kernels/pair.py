"""The two points whose kernel value is worked out."""

from svmviz.core import MAX_POINTS, Ints
from svmviz.stage.gestures import Gesture
from svmviz.ui.ideas.desk import Desk
from svmviz.ui.options import amount

FIRST = amount("i", 0, 1, MAX_POINTS, whole=True)
SECOND = amount("j", 0, 1, MAX_POINTS, whole=True)


def chosen(desk: Desk, rows: Ints) -> tuple[int, int]:
    """Until the visitor picks, one from each half of `rows`."""
    i, j = (
        int(desk[option]) - 1 if 0 < desk[option] <= len(desk.scene.points) else int(default)
        for option, default in ((FIRST, rows[len(rows) // 4]), (SECOND, rows[3 * len(rows) // 4]))
    )
    return i, j


def choose(desk: Desk, i: int, j: int) -> None:
    desk.set(FIRST, i + 1)
    desk.set(SECOND, j + 1)


def is_pick(gesture: Gesture) -> bool:
    return gesture.kind == "tap" and gesture.target == "point"
