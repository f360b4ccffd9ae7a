"""Two pictures of the same α: arrows that add up to w, and the nearest points of two hulls."""

import math
from dataclasses import replace

import numpy as np

from svmviz.analysis.geometry import Hulls
from svmviz.core import Floats, Ints, Solution
from svmviz.data.scene import Scene
from svmviz.data.window import Window
from svmviz.views import formulas
from svmviz.views.axes import linear_axis
from svmviz.views.bare_plane import bare, numbered
from svmviz.views.field import vector
from svmviz.views.marks import Dots, Labels, Lines, Mark, segments, xy
from svmviz.views.notation import HANDLE, SUM
from svmviz.views.notes import Notes
from svmviz.views.numbers import counted, number, sub, tex
from svmviz.views.picture import Panel, Picture
from svmviz.views.plane import legend, plane, point_tips
from svmviz.views.sentences import scene_words
from svmviz.views.solved import hull_marks
from svmviz.views.theme import class_color

MOST_NAMED = 8


def arrows_picture(
    scene: Scene, window: Window, solution: Solution, rows: Ints, corners: Floats
) -> Picture:
    labels, (starts, ends) = scene.points.y[rows], (corners[:-1], corners[1:])
    w = np.zeros(2) if solution.margin_width == math.inf else np.asarray(solution.w)
    marks: list[Mark] = [Lines([0, w[0]], [0, w[1]], "accent", 8, opacity=0.55, arrow="end")]
    names: list[Mark] = [Labels(*xy(w[None]), [f"w = {vector(w)}"], "accent", "left", 14, True)]
    for label, sign in ((1, "+"), (-1, "−")):
        mine, color = labels == label, class_color(label)
        width = 3 if len(rows) <= 30 else 1.2
        strokes = segments(starts[mine], ends[mine])
        marks.append(Lines(*strokes, color, width, arrow="end", id="point", ids=rows[mine]))
        if len(rows) <= MOST_NAMED:
            texts = [f"{sign}{number(solution.alpha[i], 3)}·x{sub(i)}" for i in rows[mine].tolist()]
            places = xy(0.35 * starts[mine] + 0.65 * ends[mine])
            names.append(Labels(*places, texts, color, "above" if label > 0 else "right", 12, True))
    frame = Window.around(corners)
    named = rows if len(rows) <= MOST_NAMED else rows[:0]
    drawn = numbered(plane(scene.points, window, solution, editable=True), scene.points, named)
    x, y = linear_axis(*frame.x, "w₁"), linear_axis(*frame.y, "w₂")
    walk = Panel("arrows", "", x, y, [*marks, Dots([0], [0], 4), *names], square=True)
    return Picture(
        [replace(drawn, open=False), walk],
        " · ".join([*scene_words(scene), counted(len(rows), "arrow"), f"w = {vector(w)}"]),
        "Each support vector adds an arrow α·y·x. Head to tail, they reach w. Drag a point.",
        legend(scene.points, categories=False),
        tips=point_tips(solution),
        share=0.5,
    )


def arrows_notes(solution: Solution) -> Notes:
    words = (
        "Class +1 pulls along its x and class −1 against it; a point with α = 0 adds nothing. "
        "Because the pulls balance, measuring x from another origin changes the arrows but not w."
    )
    return Notes([formulas.weights(solution), formulas.balance(solution)], words)


def _distance(solution: Solution, hulls: Hulls) -> float:
    return 0.0 if solution.margin_width == math.inf else hulls.distance


def hulls_picture(scene: Scene, window: Window, solution: Solution, hulls: Hulls) -> Picture:
    under: list[Mark] = [
        Lines(*xy(outline), class_color(label), 2.5, fill=0.22)
        for label, outline in zip((-1, 1), hulls.outlines, strict=True)
    ]
    if hulls.reduced:
        whole = (mark for mark in hull_marks(scene.points) if isinstance(mark, Lines))
        under += [replace(mark, width=1.2, dash="dotted", fill=0) for mark in whole]
    distance = f"{number(_distance(solution, hulls))} apart"
    panel = bare(plane(scene.points, window, solution, under, editable=True))
    marks: list[Mark] = [
        Lines(*xy(hulls.nearest), "accent", 4),
        Dots(*xy(hulls.nearest), 7, (HANDLE,)),
        Labels(*xy(hulls.nearest.mean(axis=0)[None]), [distance], "accent", "right", 18, True),
        Labels(*xy(hulls.nearest), ["p₋", "p₊"], "accent", "left", 14, True),
    ]
    caption = "α picks the nearest points of the two hulls. Lower C: what happens to them?"
    if hulls.reduced:
        caption = f"No point may weigh more than {number(hulls.cap, 3)}, so the hulls shrink."
    return Picture(
        [replace(panel.plus(*marks), open=False)],
        " · ".join([*scene_words(scene), f"hulls {distance}"]),
        caption,
        [*legend(scene.points, categories=False), (HANDLE, "nearest points")],
        tips=point_tips(solution),
    )


def hulls_notes(solution: Solution, hulls: Hulls) -> Notes:
    total, C = float(solution.alpha.sum()), solution.problem.C
    norm = 2 / (solution.margin_width or math.inf)
    noise = 1e-12 * np.abs(solution.problem.X).max()
    lines = [rf"\lambda_i = \frac{{\alpha_i}}{{\frac12 {SUM} \alpha_i}}"]
    lines[0] += rf" = \frac{{\alpha_i}}{{{tex(total / 2)}}}"
    if math.isfinite(C):
        lines[0] += rf" \le \frac{{2C}}{{{SUM} \alpha_i}} = {tex(hulls.cap)}"
    for label, sign, point in ((1, "+", hulls.nearest[1]), (-1, "-", hulls.nearest[0])):
        place = formulas.colored(class_color(label), formulas.vector(point, noise))
        mix = rf"{{\textstyle\sum_{{y_i = {sign}1}}}}\, \lambda_i x_i"
        lines.append(f"p_{sign} = {mix} = {place}")
    lines += [
        rf"\lVert p_+ - p_- \rVert = {formulas.colored('accent', tex(_distance(solution, hulls)))}",
        rf"\frac{{2 \lVert w \rVert}}{{{SUM} \alpha_i}} = "
        rf"\frac{{2 \cdot {tex(norm)}}}{{{tex(total)}}} = {tex(2 * norm / total)}",
    ]
    words = "The weights λ add up to 1 in each class, so each p lies in its class's hull. "
    if norm == 0:
        words += "Here the reduced hulls touch, so w = 0 and there is no boundary."
    elif solution.slack.any():
        words += (
            "A soft margin caps the weights, and the hulls' distance is no longer the margin's "
            f"width, which is {number(2 / norm)}."
        )
    else:
        words += "With no slack this is the hard margin, and only then is the distance its width."
    return Notes(lines, words)
