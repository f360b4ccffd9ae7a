"""Measured time and accuracy against size, on logarithmic axes."""

import math
from collections.abc import Sequence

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


def _series(timings: Sequence[Timing], shape: str) -> list[list[Timing]]:
    return [[t for t in timings if (t.shape, t.method) == (shape, method)] for method in METHODS]


def timings_picture(scene: Scene, timings: Sequence[Timing], shape: str, status: str) -> Picture:
    series, (n, d) = _series(timings, shape), LADDERS[shape][0]
    sizes = [pair[shape == "wide"] for pair in LADDERS[shape]]
    fixed = f"d = {d}" if shape == "tall" else f"n = {n}"
    shown = [one for line in series for one in line]
    times, scores, first = list[Mark](), list[Mark](), 0
    for method, style, line in zip(METHODS, STYLES, series, strict=True):
        if not line:
            continue
        x, seconds, accuracy = np.log10([(t.size, t.seconds, t.accuracy) for t in line]).T
        ids, first = first + np.arange(len(line)), first + len(line)
        for marks, y in ((times, seconds), (scores, accuracy)):
            marks += [Lines(x, y, style.color), Dots(x, y, 5, (style,), id="fit", ids=ids)]
        if (power := slope(line)) is not None:
            text = f"{method}: {power:.1f}"
            times.append(Labels(x[-1:], seconds[-1:], [text], style.color, "right", 9, True))
    times.sort(key=lambda mark: isinstance(mark, Labels))
    seconds = np.array([one.seconds for one in shown] or [1e-3, 1])
    worst = min([0.8, *(one.accuracy for one in shown)])
    ticks = tuple((math.log10(share / 100), f"{share}%") for share in range(40, 101, 10))
    floor = math.log10(0.97 * worst)
    accuracy_axis = Axis(floor, 0.005, "", tuple(tick for tick in ticks if tick[0] > floor))
    roomy = log_axis(0.8 * sizes[0], 12 * sizes[-1], VARIED[shape])
    snug = log_axis(0.8 * sizes[0], 1.25 * sizes[-1], VARIED[shape])
    time_axis = log_axis(seconds.min() / 2, 2 * seconds.max())
    tips = Tips(
        "fit",
        f"{{0}}, {VARIED[shape]} = {{1}}\n{{2}} s, {{3}}% right{{4}}",
        np.array(
            [
                (METHODS.index(t.method), t.size, t.seconds, 100 * t.accuracy, t.converged)
                for t in shown
            ]
        )
        .reshape(-1, 5)
        .T.tolist(),
        {0: METHODS, 4: (", stopped at its iteration limit", "")},
    )
    return Picture(
        [
            Panel("times", "Seconds to fit, with each slope", roomy, time_axis, times),
            Panel("accuracy", "Accuracy on new points", snug, accuracy_axis, scores),
        ],
        f"{counted(len(scene.points), 'point')} in your scene · timed on generated points, "
        f"{fixed} · {counted(len(shown), 'fit')}",
        status or _verdict(series, shape),
        list(zip(STYLES, METHODS, strict=True)),
        tips=tips,
        share=0.62,
    )


def _verdict(series: Sequence[Sequence[Timing]], shape: str) -> str:
    if not all(series):
        return f"Which solver grows fastest? Press Measure: it takes at most {SECONDS:.0f} s."
    rung = min(map(len, series)) - 1
    quick, *_, slow = sorted((line[rung] for line in series), key=lambda one: one.seconds)
    return (
        f"At {VARIED[shape]} = {quick.size:,}, {quick.method} is "
        f"{number(slow.seconds / quick.seconds, 2)} times as fast as {slow.method}. "
        "Is it as accurate?"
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
        "The problems differ. `SVC` uses the RBF kernel, which "
        f"{FOURIER_FEATURES} Fourier features imitate; the rest are linear. `LinearSVC` also "
        "penalises b. `SGDClassifier`, of the Pegasos family, stops near the optimum, not on it."
    )
    if any(not one.converged for one in timings if one.shape == shape):
        words += " Some fits hit their iteration limit."
    return Notes(lines, words)
