"""The points raised into three dimensions, where the curved boundary is a flat cut."""

from typing import Any

import numpy as np

from svmviz.analysis.lift import QUADRATIC, cut, lifted, lifted_w
from svmviz.analysis.outcome import Outcome
from svmviz.analysis.sample import sample
from svmviz.core import Floats
from svmviz.data.window import Window
from svmviz.views import formulas
from svmviz.views.bare_plane import bare
from svmviz.views.marks import Labels, xy
from svmviz.views.notes import Notes
from svmviz.views.numbers import number, tex
from svmviz.views.picture import Picture
from svmviz.views.plane import legend, point_tips, rings
from svmviz.views.sentences import remark, scene_words
from svmviz.views.solved import outcome_plane
from svmviz.views.space import Chart, Trace, midtone, space
from svmviz.views.theme import class_color

MOST_DOTS = 1_000


def lift_picture(outcome: Outcome, window: Window, pair: tuple[int, int]) -> Picture:
    points, solution = outcome.scene.points, outcome.solution
    x, z = chosen = points.X[list(pair)]
    names = Labels(*xy(chosen), ["x", "z"], "accent", "left", 20, bold=True)
    caption = "In 3-D this curve is a flat cut. Pick two points to check φ."
    check = f"φ(x)·φ(z) = {number(float(lifted(x) @ lifted(z)))}"
    count, _, margin = scene_words(outcome.scene)
    return Picture(
        [bare(outcome_plane(outcome, window)).plus(rings(points, pair), names)],
        " · ".join([count, "k = (x·z)²", margin, check]),
        caption if solution and solution.margin_width != np.inf else remark(outcome),
        legend(points, categories=False),
        tips=point_tips(solution) if solution else None,
    )


def lift_notes(outcome: Outcome, pair: tuple[int, int]) -> Notes:
    points = outcome.scene.points
    x, z = points.X[list(pair)]
    raised = [rf"({', '.join(tex(part, 3) for part in lifted(one))})" for one in (x, z)]
    noise = 1e-13 * float((x @ x) * (z @ z))
    long_way, short_way = (
        formulas.colored("accent", tex(float(value), noise=noise))
        for value in (lifted(x) @ lifted(z), QUADRATIC(x, z)[0, 0])
    )
    lines = [
        r"\varphi(x) = (x_1^2,\; \sqrt2\, x_1 x_2,\; x_2^2)",
        rf"\varphi(x) \cdot \varphi(z) = {raised[0]} \cdot {raised[1]} = {long_way}",
        rf"k(x, z) = (x \cdot z)^2 = ({tex(float(x @ z))})^2 = {short_way}",
    ]
    words = "k gives the dot product up here without making the trip. Drag to turn."
    if len(points) > MOST_DOTS:
        words += f" A sample of {MOST_DOTS:,} points is drawn."
    return Notes(lines, words, chart=_raised(outcome, pair))


def _raised(outcome: Outcome, pair: tuple[int, int]) -> Chart:
    points, solution = outcome.scene.points, outcome.solution
    shown, everything = sample(points, MOST_DOTS), lifted(points.X)
    size = 6 if len(shown) <= 30 else 3.5

    def dots(name: str, places: Floats, **marker: Any) -> Trace:
        axes = dict(zip("xyz", places.T, strict=True))
        return {"type": "scatter3d", "mode": "markers", "name": name, "marker": marker, **axes}

    traces = [
        dots(
            name, lifted(shown.X[shown.y == y]), color=midtone(class_color(y)), symbol=s, size=size
        )
        for y, name, s in ((1, "+1", "circle"), (-1, "−1", "square"))
    ]
    ring = {"color": midtone("accent"), "symbol": "circle-open", "size": 13}
    traces.append(dots("φ(x), φ(z)", everything[list(pair)], **ring))
    eye = np.array([1.5, -1.3, 0.5])
    if solution and solution.margin_width != np.inf:
        room = 0.08 * (np.ptp(everything, axis=0) + 0.01 * np.ptp(everything))
        low, high, w = everything.min(0) - room, everything.max(0) + room, lifted_w(solution)
        if len(corners := cut(w, solution.b, low, high)):
            fan = np.arange(1, len(corners) - 1)
            sheet = {"type": "mesh3d", "i": 0 * fan, "j": fan, "k": fan + 1, "opacity": 0.4}
            looks = {"color": midtone("accent"), "name": "f = 0", "showlegend": True}
            traces.append(sheet | looks | dict(zip("xyz", corners.T, strict=True)))
            eye = _nearly_edge_on(w * (high - low), (corners.mean(0) - low) / (high - low) - 0.5)
    return space(traces, ("x₁²", "√2 x₁x₂", "x₂²"), eye.tolist())


def _nearly_edge_on(normal: Floats, middle: Floats) -> Floats:
    """A camera just off the cut, so that a class is seen on either side of it.

    Both arguments are in the camera's units, where the scene is a unit cube around 0.
    """
    turn = np.arctan2(normal[1], normal[0]) + np.pi / 2
    along = np.array([np.cos(turn), np.sin(turn), 0])
    along *= -1 if along[1] > 0 else 1  # from the front, so that x₁² grows rightwards
    upwards = np.copysign(0.22, normal[2]) * normal / np.linalg.norm(normal)
    return np.asarray(middle + 1.95 * along + upwards)
