"""The game: a line in the hand, α in the hand, and the floor and ceiling that they score."""

import math
from dataclasses import replace

import numpy as np

from svmviz.analysis.game import Line, Round
from svmviz.data.scene import Scene
from svmviz.data.window import Window
from svmviz.views.axes import Axis, height_axis, linear_axis
from svmviz.views.cells import box
from svmviz.views.field import MOST_SLACK_LINES, TINT_CELLS, tint
from svmviz.views.formulas import colored
from svmviz.views.marks import Dots, Labels, Lines, Mark, segments, xy
from svmviz.views.multipliers import alpha_bars, alpha_top
from svmviz.views.notation import HALF, HANDLE, SUM
from svmviz.views.notes import Notes
from svmviz.views.numbers import number, sub, tex
from svmviz.views.picture import Panel, Picture
from svmviz.views.plane import legend, plane, rings
from svmviz.views.sentences import scene_words
from svmviz.views.theme import Color, class_color


def bars_top(played: Round) -> float:
    optimum = played.optimum
    return alpha_top(optimum.problem.C, 1.4 * float(optimum.alpha.max()), headroom=2)


def game_picture(scene: Scene, window: Window, played: Round) -> Picture:
    bars = replace(
        alpha_bars(played.floor, bars_top(played), drag=True), title="Your α: drag a bar"
    )
    scores = [f"W = {number(played.W)}", f"P = {number(played.P)}"]
    return Picture(
        [_plane(scene, window, played), bars, _gauge(played), _reply(played)],
        " · ".join([*scene_words(scene), *scores]),
        _caption(played),
        [*legend(scene.points, categories=False), (HANDLE, "your line")],
        share=0.42,
    )


def _caption(played: Round) -> str:
    if played.met:
        return f"Floor and ceiling meet at {number(played.W)}. Both players are at the optimum."
    if math.isinf(played.P):
        i = int(played.slack.argmax())
        return f"Your line breaks point {i + 1}'s constraint, so α{sub(i)} can send L to ∞."
    gap = number(played.P - played.W)
    return f"Drag the bars to raise W and the diamonds to lower P. Can you close the gap of {gap}?"


def _plane(scene: Scene, window: Window, played: Round) -> Panel:
    line, points = played.line, scene.points
    across, handles = line.tip - line.middle, np.array([line.middle, line.tip])
    broken = np.flatnonzero(played.slack)
    under = _line_marks(line, window)
    if len(broken) <= MOST_SLACK_LINES:
        starts = points.X[broken]
        ends = starts + np.outer((points.y * played.slack)[broken], across)
        under.append(Lines(*segments(starts, ends), "muted", 1.5))
    panel = plane(points, window, under=under)
    if len(broken):
        panel = panel.plus(rings(points, [int(played.slack.argmax())]))
    return panel.plus(
        Lines(*xy(handles), "accent", 3), Dots(*xy(handles), 10, (HANDLE,), id="line", drag=True)
    )


def _line_marks(line: Line, window: Window) -> list[Mark]:
    xs, ys = (np.linspace(*span, TINT_CELLS + 1) for span in (window.x, window.y))
    across = line.tip - line.middle
    x, y = across / window.size
    along = np.outer([-2, 2], np.array([-y, x]) * window.size / math.hypot(x, y))
    return [
        tint(line.f(np.stack(np.meshgrid(xs, ys), axis=-1)), window),
        *(
            Lines(*xy(line.middle + label * across + along), class_color(label), dash="dashed")
            for label in (-1, 1)
        ),
        Lines(*xy(line.middle + along), width=3.2),
    ]


def _gauge(played: Round) -> Panel:
    best = played.optimum.dual_objective
    y = linear_axis(-0.8 * best, 3.6 * best, most=4)
    marks: list[Mark] = [Lines([0, 1], [best, best], "muted", 1.5, "dotted")]
    sides: tuple[tuple[str, float, float, Color], ...] = (
        ("floor W", played.W, y.low, "accent"),
        ("ceiling P", played.P, y.high, "ink"),
    )
    for name, value, edge, color in sides:
        shown = min(max(value, -0.1 * best), 2.9 * best)
        beyond = "" if shown == value else " ↑" if value > shown else " ↓"
        text = f"{name} = {number(value)}{beyond}"
        marks += [
            Lines(*xy(box((0, 1), (edge, shown))), color, 0, fill=0.14),
            Lines([0, 1], [shown, shown], color, 3, "dashed" if beyond else "solid"),
            Labels([0.5], [shown], [text], color, "above" if edge > 0 else "below", 3, True),
        ]
    if 1.7 * best < played.P:
        marks.append(Labels([1], [best], ["optimum"], "muted", "above", 1))
    return Panel("gauge", "They never cross", Axis(0, 1), y, marks, wide=False)


def _reply(played: Round) -> Panel:
    """L against the multiplier of the point that the line serves worst, with the others at 0."""
    problem, start = played.optimum.problem, played.half_norm
    shortfalls = 1 - problem.y * played.line.f(problem.X)
    i = int(shortfalls.argmax())
    broken, reach = played.slack[i] > 0, problem.C
    if math.isinf(reach) or not broken:
        reach = min(reach, 5 * bars_top(played))
    end = start + reach * shortfalls[i]
    top, stroke = max(start, end), ([0, reach], [start, end])
    if not broken:
        text, mark = f"no gain from α{sub(i)}", Lines(*stroke, "muted", 3)
    elif math.isinf(problem.C):
        text, mark = "L → ∞", Lines(*stroke, "accent", 3, arrow="end")
    else:
        text, mark = f"stopped at α{sub(i)} = C", Lines(*stroke, "accent", 3)
    x = linear_axis(0, 1.08 * reach, f"α{sub(i)}", most=3)
    label = Labels([reach / 2], [top], [text], mark.color, bold=True)
    y = height_axis(1.1 * top)
    return Panel("reply", "L as α replies to your line", x, y, [mark, label], wide=False)


def game_notes(played: Round) -> Notes:
    floor, C = played.floor, played.optimum.problem.C
    dual = f"{tex(floor.alpha.sum())} - {tex(floor.norm_squared / 2)} = {tex(played.W)}"
    primal, lowering = f"{HALF} = {tex(played.P)}", "w, b"
    if math.isfinite(C):
        lowering = r"w, b, \xi"
        numbers = rf"{tex(played.half_norm)} + {tex(C)} \cdot {tex(played.slack.sum())}"
        primal = rf"{HALF} + C {SUM} \xi_i = {numbers} = {tex(played.P)}"
    elif math.isinf(played.P):
        numbers = rf"{tex(played.half_norm)} + {tex(played.slack.max())}\,\alpha"
        primal = rf"\sup\, ({numbers}_{{{int(played.slack.argmax()) + 1}}} + \cdots) = \infty"
    lines = [
        rf"{colored('accent', 'W')} = \min\nolimits_{{{lowering}}} L = {SUM} \alpha_i"
        rf" - \tfrac12 \lVert {SUM} \alpha_i y_i x_i \rVert^2 = {dual}",
        rf"P = \max\nolimits_\alpha L = {primal}",
        rf"{tex(played.W)} \le \max W = {tex(played.optimum.dual_objective)}"
        rf" = \min P \le {tex(played.P)}",
    ]
    words = (
        "W ≤ P always: **weak duality**. They meet (**strong duality**) because the problem is "
        "convex and **Slater's condition** holds: some choice meets every constraint strictly. "
        "As you drag a bar, the other class keeps Σαy = 0."
    )
    return Notes(lines, words)
