"""Measured time and accuracy against size, on logarithmic axes."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from svmviz.analysis.timings import FOURIER_FEATURES, LADDERS, METHODS, SECONDS, Timing, slope
from svmviz.data.scene import Scene
from svmviz.views.axes import Axis, log_axis
from svmviz.views.marks import Dots, Labels, Lines, Mark
from svmviz.views.notation import HALF, SUM
from svmviz.views.notes import Notes
from svmviz.views.numbers import counted, number
from svmviz.views.picture import Panel, Picture, Tips
from svmviz.views.theme import Style

# No classes are drawn here, so the hues are free to tell the methods apart, each with its shape.
STYLES = (
    Style("ink", "circle"),
    Style("positive", "square"),
    Style("negative", "diamond"),
    Style("muted", "cross"),
    Style("accent", "ring"),
)
VARIED = {"tall": "n", "wide": "d"}
LABEL_HEIGHT = 0.075  # as a share of the panel


def _series(timings: Sequence[Timing], shape: str) -> list[list[Timing]]:
    return [[t for t in timings if (t.shape, t.method) == (shape, method)] for method in METHODS]


def timings_picture(scene: Scene, timings: Sequence[Timing], shape: str, status: str) -> Picture:
    series, varied = _series(timings, shape), VARIED[shape]
    shown, (n, d) = [one for line in series for one in line], LADDERS[shape][0]
    sizes = [pair[varied == "d"] for pair in LADDERS[shape]]
    seconds = [one.seconds for one in shown] or [1e-3, 1]
    roomy = log_axis(0.8 * sizes[0], 12 * sizes[-1], varied)
    height = log_axis(min(seconds) / 2, 2 * max(seconds))
    times = [*_curves(series, lambda one: one.seconds), *_slopes(series, height)]
    snug = log_axis(0.8 * sizes[0], 1.25 * sizes[-1], varied)
    scores = _curves(series, lambda one: one.accuracy)
    fixed = f"d = {d}" if varied == "n" else f"n = {n}"
    return Picture(
        [
            Panel("times", "Seconds to fit, with each slope", roomy, height, times),
            Panel("accuracy", "Accuracy on new points", snug, _accuracy_axis(shown), scores),
        ],
        f"{counted(len(scene.points), 'point')} in your scene · timed on generated points, "
        f"{fixed} · {counted(len(shown), 'fit')}",
        status or _verdict(series, shape),
        list(zip(STYLES, METHODS, strict=True)),
        tips=_tips(shown, varied),
        share=0.62,
    )


def _curves(series: Sequence[Sequence[Timing]], read: Callable[[Timing], float]) -> list[Mark]:
    marks, first = list[Mark](), 0
    for style, line in zip(STYLES, series, strict=True):
        x, y = np.log10([one.size for one in line]), np.log10([read(one) for one in line])
        ids, first = first + np.arange(len(line)), first + len(line)
        marks += [Lines(x, y, style.color), Dots(x, y, 5, (style,), id="fit", ids=ids)]
    return marks


def _slopes(series: Sequence[Sequence[Timing]], y: Axis) -> list[Mark]:
    """A label at the end of each curve, pushed down where curves end close together."""
    fitted = [(line[-1], slope(line)) for line in series if line]
    marks, level = list[Mark](), math.inf
    for last, power in sorted(fitted, key=lambda pair: -pair[0].seconds):
        level = min(math.log10(last.seconds), level - LABEL_HEIGHT * (y.high - y.low))
        text = last.method if power is None else f"{last.method}: {power:.1f}"
        color = STYLES[METHODS.index(last.method)].color
        marks.append(Labels([math.log10(last.size)], [level], [text], color, "right", 9, True))
    return marks


def _accuracy_axis(timings: Sequence[Timing]) -> Axis:
    low = math.log10(0.97 * min([0.8, *(one.accuracy for one in timings)]))
    ticks = ((math.log10(percent / 100), f"{percent}%") for percent in range(10, 101, 10))
    return Axis(low, 0.005, "", tuple(tick for tick in ticks if tick[0] > low))


def _tips(timings: Sequence[Timing], varied: str) -> Tips:
    rows = [
        (METHODS.index(one.method), one.size, one.seconds, 100 * one.accuracy, one.converged)
        for one in timings
    ]
    return Tips(
        "fit",
        f"{{0}}, {varied} = {{1}}\n{{2}} s, {{3}}% right{{4}}",
        np.reshape(rows, (-1, 5)).T.tolist(),
        {0: METHODS, 4: (", stopped at its iteration limit", "")},
    )


def _verdict(series: Sequence[Sequence[Timing]], shape: str) -> str:
    if not all(series):
        return f"Which solver grows fastest? Press Measure: it takes at most {SECONDS:.0f} s."
    rung = min(map(len, series)) - 1
    quick, *_, slow = sorted((line[rung] for line in series), key=lambda one: one.seconds)
    return (
        f"At {VARIED[shape]} = {quick.size:,}, the quickest ({quick.method}) is "
        f"{number(slow.seconds / quick.seconds, 2)} times as fast as the slowest ({slow.method})."
    )


def timings_notes(timings: Sequence[Timing], shape: str) -> Notes:
    lines = [
        rf"\text{{SVC, LinearSVC dual, SGD: }} {HALF} + C {SUM} \xi_i",
        rf"\text{{LinearSVC primal, Fourier: }} {HALF} + C {SUM} \xi_i^2",
    ]
    fitted = [(p, line[0].method) for line in _series(timings, shape) if (p := slope(line))]
    if fitted:
        growth = (
            rf"{{{VARIED[shape]}^{{{power:.1f}}} \text{{ ({method})}}}}"
            for power, method in (min(fitted), max(fitted))
        )
        lines.append(r"\text{time grows from }" + r"\allowbreak \text{ to }".join(growth))
    words = (
        f"SVC uses the RBF kernel, which {FOURIER_FEATURES} Fourier features imitate; the rest "
        "are linear. LinearSVC also penalises b. SGD, of the Pegasos family, stops early."
    )
    if any(not one.converged for one in timings if one.shape == shape):
        words += " Some fits hit their iteration limit."
    return Notes(lines, words)
