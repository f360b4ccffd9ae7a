"""A probe in the plane, and f there added up term by term."""

from dataclasses import replace

import numpy as np

from svmviz.analysis.terms import Terms
from svmviz.core import Solution
from svmviz.data.scene import Scene
from svmviz.data.window import Window
from svmviz.views import formulas
from svmviz.views.axes import linear_axis
from svmviz.views.bare_plane import numbered
from svmviz.views.cells import box, cell_axis
from svmviz.views.field import vector
from svmviz.views.marks import Dots, Labels, Lines, Mark, segments, xy
from svmviz.views.notation import HANDLE, SUM
from svmviz.views.notes import Notes
from svmviz.views.numbers import counted, number, operand, sub, tex
from svmviz.views.picture import Panel, Picture
from svmviz.views.plane import class_names, legend, plane, point_tips
from svmviz.views.sentences import INDEFINITE, scene_words
from svmviz.views.theme import Color, class_color

MOST_ROWS = 8


def probe_picture(scene: Scene, window: Window, solution: Solution, terms: Terms) -> Picture:
    points, shown = scene.points, terms.largest(MOST_ROWS)
    strongest = np.abs(terms.values).max() or 1
    threads: list[Mark] = [
        Lines(
            *segments(terms.place[None], points.X[[row]]),
            class_color(points.y[row]),
            0.8 + 5 * abs(value) / strongest,
            opacity=0.6,
        )
        for row, value in zip(terms.rows[shown], terms.values[shown], strict=True)
    ]
    here, f = xy(terms.place[None]), f"f = {number(terms.f)}"
    named = terms.rows[shown] if len(terms.rows) <= MOST_ROWS else terms.rows[:0]
    panel = numbered(plane(points, window, solution, threads), points, named)
    panel = replace(panel, open=True).plus(
        Dots(*here, 11, (HANDLE,), id="probe", drag=True),
        Labels(*here, [f], "accent", gap=16, bold=True),
    )
    verdict = class_names(points)[terms.f >= 0]
    return Picture(
        [panel, _waterfall(solution, terms)],
        " · ".join([*scene_words(scene), f"x = {vector(terms.place)}", f, f"class {verdict}"]),
        f"Drag the diamond. Only the {counted(len(terms.rows), 'support vector')} have a say in f.",
        [*legend(points, categories=False), (HANDLE, "the probe x")],
        tips=point_tips(solution),
        share=0.45,
    )


def _waterfall(solution: Solution, terms: Terms) -> Panel:
    """Each bar starts where the one above it ended."""
    shown = terms.largest(MOST_ROWS)
    steps: list[tuple[str, float, Color, int]] = [
        (f"x{sub(row)}", value, class_color(solution.problem.y[row]), row)
        for row, value in zip(terms.rows[shown].tolist(), terms.values[shown], strict=True)
    ]
    if rest := len(terms.rows) - len(shown):
        steps.append((f"{rest} more", float(np.delete(terms.values, shown).sum()), "muted", -1))
    steps.append(("b", terms.b, "muted", -1))
    ends = np.cumsum([0, *(value for _, value, _, _ in steps)])
    starts = [*ends[:-1], 0]
    steps.append(("f(x)", terms.f, "accent", -1))
    low, high = min(ends.min(), -1), max(ends.max(), 1)
    marks: list[Mark] = [Lines([0, 0], [-1, len(steps)], width=1.5)]
    for place, (start, (_, value, color, row)) in enumerate(zip(starts, steps, strict=True)):
        level, end = len(steps) - 1 - place, start + value
        bar = xy(box((start, end), (level - 0.32, level + 0.32)))
        text = "+" * bool(value > 0) + number(value, noise=1e-12)
        marks += [
            Lines(*bar, color, 1.5, fill=0.7, id="point" * (row >= 0), ids=np.array([row])),
            Labels([max(start, end)], [level], [text], color, "right", bold=True),
        ]
        if level:
            marks.append(Lines([end, end], [level, level - 1], "muted", 1))
    x = linear_axis(low - 0.04 * (high - low), high + 0.22 * (high - low), most=6)
    y = cell_axis([name for name, *_ in steps[::-1]])
    return Panel("terms", "α·y·k(xᵢ, x) of each support vector, then b", x, y, marks)


def probe_notes(solution: Solution, terms: Terms) -> Notes:
    shown, y = terms.largest(3 if len(terms.rows) == 3 else 2), solution.problem.y
    noise = 1e-13 * np.abs(terms.similarities).max()
    products = (
        (y[row], rf"{tex(solution.alpha[row])} \cdot {operand(tex(k, noise=noise))}")
        for row, k in zip(terms.rows[shown], terms.similarities[shown], strict=True)
    )
    lines = [
        f"k(x, z) = {formulas.kernel_formula(solution.problem.kernel)}",
        rf"f(x) = {SUM} \alpha_i y_i\, k(x_i, x) + b \quad "
        rf"\text{{at }} x = {formulas.vector(terms.place)}",
        f"= {formulas.signed_sum(products, len(terms.rows))} + "
        f"{operand(tex(terms.b))} = {formulas.colored('accent', tex(terms.f))}",
    ]
    words = (
        "Predict +1 where f(x) ≥ 0, so a tie goes to +1. Points with α = 0 add nothing, and "
        "could be deleted without changing w."
    )
    return Notes(lines, words if solution.convex else f"Predict +1 where f(x) ≥ 0. {INDEFINITE}")
