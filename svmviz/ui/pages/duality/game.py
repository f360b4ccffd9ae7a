"""Play both sides of the game by hand."""

from dataclasses import dataclass, replace

import numpy as np

from svmviz.analysis.game import Line, Round, best_line, opening_line, with_multiplier
from svmviz.core import Floats
from svmviz.data.window import round_step
from svmviz.stage.gestures import Gesture
from svmviz.ui.ideas import needs
from svmviz.ui.ideas.desk import Desk
from svmviz.ui.ideas.idea import Idea
from svmviz.ui.showing import Still
from svmviz.views.controls import Button
from svmviz.views.duality.game import bars_top, game_notes, game_picture

# As a share of the window or the bars' height: a hand this near the optimum is given it.
MAGNET = 0.015


@dataclass
class Hands:
    """`taken` is α as it was when `grab` began, so that dragging back undoes a drag."""

    alpha: Floats
    line: Line
    taken: Floats
    grab: int = 0


def _hands(desk: Desk) -> Hands:
    points, window = desk.scene.points, desk.bench.window

    def opening() -> Hands:
        zeros = np.zeros(len(points))
        return Hands(zeros, opening_line(desk.solution, window), zeros)

    hands = desk.remember("hands", (points, window), opening)
    if max(hands.alpha.max(), hands.taken.max()) > desk.scene.C:
        hands.alpha = hands.taken = np.zeros(len(points))
    return hands


def _round(desk: Desk) -> Round:
    hands = _hands(desk)
    return Round.of(desk.solution, hands.alpha, hands.line)


def _draw(desk: Desk) -> Still:
    buttons = [
        Button("best alpha", "Best α"),
        Button("best line", "Best line"),
        Button("again", "Start again"),
    ]
    picture = game_picture(desk.scene, desk.bench.window, _round(desk))
    return Still(picture, [*buttons, desk.margin_switch()])


def _react(desk: Desk, gesture: Gesture) -> None:
    hands, optimum, window = _hands(desk), desk.solution, desk.bench.window
    match gesture.target:
        case "best alpha":
            hands.alpha = optimum.alpha
        case "best line":
            hands.line = best_line(optimum, window, window.centre)
        case "again":
            hands.alpha, hands.line = 0 * hands.alpha, opening_line(optimum, window)
        case "line" if gesture.moves:
            hands.line = _moved_line(desk, hands.line, gesture)
        case "point" if gesture.panel == "bars" and 0 <= gesture.item < len(hands.alpha):
            _move_bar(desk, hands, gesture)
        case "hard":
            desk.edit(gesture)


def _move_bar(desk: Desk, hands: Hands, gesture: Gesture) -> None:
    if gesture.grab != hands.grab or not gesture.moves:
        hands.grab, hands.taken = gesture.grab, hands.alpha
    top, best = bars_top(_round(desk)), float(desk.solution.alpha[gesture.item])
    step = round_step(top / 200)
    value = best if abs(gesture.y - best) < 2 * MAGNET * top else round(gesture.y / step) * step
    hands.alpha = with_multiplier(desk.solution.problem, hands.taken, gesture.item, value)


def _moved_line(desk: Desk, line: Line, gesture: Gesture) -> Line:
    window, place = desk.bench.window, gesture.place
    if gesture.item == 0:
        moved = replace(line, middle=place, tip=place + line.tip - line.middle)
    elif np.abs((place - line.middle) / window.size).max() > MAGNET / 10:
        moved = replace(line, tip=place)
    else:
        return line  # a margin of no width has no w
    best = best_line(desk.solution, window, moved.middle)
    away = np.abs([best.middle - moved.middle, best.tip - moved.tip]) / window.size
    return best if away.max() < MAGNET else moved


IDEA = Idea(
    "The game",
    _draw,
    _react,
    lambda desk: game_notes(_round(desk)),
    [needs.kernel("linear", "In this game you hold a straight line"), needs.a_boundary],
)
