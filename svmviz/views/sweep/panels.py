"""The charts of a sweep. Each is a backdrop for the whole sweep, and marks for one moment of it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from svmviz.analysis.errors import training_error
from svmviz.analysis.sweep import FEW_BREAKPOINTS, Sweep
from svmviz.core import CATEGORIES, Floats, Solution
from svmviz.views.axes import Axis, height_axis, linear_axis, log_axis
from svmviz.views.marks import Dots, Image, Labels, Lines, Mark
from svmviz.views.numbers import number
from svmviz.views.picture import Panel
from svmviz.views.plane import dot_size, point_styles
from svmviz.views.sentences import tally
from svmviz.views.theme import FILL_OPACITY, POINT_STYLES, Style, class_color

# α that ranges more widely than this over a sweep is drawn on a log scale.
MOST_LINEAR_RANGE = 20
MOST_VERTICES = 30_000
# So few can be told apart, and are drawn bolder, with a dot each on the cursor.
FEW_CURVES = 40
Reading = Callable[[Solution], float]


@dataclass(frozen=True)
class Chart:
    """`title` and `marks` tell of one moment: a solution and its position."""

    backdrop: Panel
    title: Callable[[Solution], str]
    marks: Callable[[Solution, float], list[Mark]] = lambda solution, position: []

    def at(self, solution: Solution | None, position: float) -> Panel:
        y = self.backdrop.y
        cursor = Lines([position, position], [y.low, y.high], "accent")
        if solution is None:
            return replace(self.backdrop, marks=[cursor])
        marks = [cursor, *self.marks(solution, position)]
        return replace(self.backdrop, title=self.title(solution), marks=marks)


def sweep_charts(sweep: Sweep) -> list[Chart]:
    solutions = [outcome.solution for outcome in sweep.samples.values()]
    wide, narrow = _course_axis(sweep, 6), _course_axis(sweep, 4)
    shared = replace(wide, ticks=tuple((place, "") for place, _ in wide.ticks))
    return [
        _curves(sweep, solutions, shared),
        _strips(sweep, solutions, shared),
        _counts(sweep, solutions, wide),
        _widths(sweep, solutions, narrow),
        _errors(sweep, solutions, narrow),
    ]


def _course_axis(sweep: Sweep, most: int) -> Axis:
    """An axis of positions, with ticks that name the values there."""
    course, dial = sweep.course, sweep.course.dial
    if dial.log:
        ticks = [
            (10**place, text) for place, text in log_axis(dial.low, dial.high, most=most).ticks
        ]
    else:
        ticks = list(linear_axis(dial.low, dial.high, most=most + 1, least_step=dial.whole).ticks)
    placed = tuple((course.position_of(value), text) for value, text in ticks)
    return Axis(-0.5, course.length - 0.5, dial.symbol if len(dial.symbol) == 1 else "", placed)


def _series(solutions: list[Solution | None], read: Reading) -> Floats:
    return np.array([np.nan if solution is None else read(solution) for solution in solutions])


def _curves(sweep: Sweep, solutions: list[Solution | None], x: Axis) -> Chart:
    labels = sweep.samples[0].scene.points.y
    picks = np.linspace(0, len(solutions) - 1, max(MOST_VERTICES // len(labels), 12)).round()
    shown = np.unique(np.array(list(sweep.samples))[picks.astype(int)])
    if len(sweep.events) <= FEW_BREAKPOINTS and len(labels) <= FEW_CURVES:
        shown = np.union1d(shown, list(sweep.events))
    chosen = (sweep.outcome_at(position).solution for position in shown)
    alphas = np.array([labels * np.nan if one is None else one.alpha for one in chosen]).T
    peaks = np.fmax.reduce(alphas, axis=0)
    peaks = peaks[peaks > 0] if (peaks > 0).any() else np.ones(1)
    y, floor = height_axis(peaks.max()), 0.0
    if peaks.max() > MOST_LINEAR_RANGE * peaks.min():
        floor = peaks.min() / 10
        y = log_axis(floor * 4, peaks.max() * 3, most=3)
        y = Axis(np.log10(floor / 2), y.high, ticks=((np.log10(floor), "≈ 0"), *y.ticks))

    def height(alpha: Floats) -> Floats:
        return np.log10(np.maximum(alpha, floor)) if floor else alpha

    marks: list[Mark] = []
    if sweep.events:
        stops = np.repeat(list(sweep.events), 3)
        reach = y.high if len(sweep.events) <= 20 else y.low + 0.07 * (y.high - y.low)
        marks.append(
            Lines(stops, np.tile([y.low, reach, np.nan], len(sweep.events)), "muted", 1, "dotted")
        )
    for label in (-1, 1):
        rows = np.flatnonzero((labels == label) & (np.fmax.reduce(alphas, axis=1) > 0))
        heights = np.column_stack([height(alphas[rows]), np.full(len(rows), np.nan)]).ravel()
        few = len(labels) <= FEW_CURVES
        width = (3.5 if label < 0 else 1.8) if few else 1  # mirrored classes overlap exactly
        places = np.tile(np.append(shown, np.nan), len(rows))
        marks.append(
            Lines(
                places,
                heights,
                class_color(label),
                width,
                opacity=0.9 if few else 0.4,
                id="point",
                ids=rows,
            )
        )

    def dots(solution: Solution, position: float) -> list[Mark]:
        if len(labels) > FEW_CURVES:
            return []
        size, styles = 0.6 * dot_size(len(labels)), point_styles(solution)
        return [
            Dots(
                np.full(len(labels), position),
                height(solution.alpha),
                size,
                POINT_STYLES,
                styles,
                "point",
            )
        ]

    title = "Every α" + ", with the breakpoints dotted" * bool(sweep.events)
    return Chart(Panel("curves", title, x, y, marks), lambda _: title, dots)


def _strips(sweep: Sweep, solutions: list[Solution | None], x: Axis) -> Chart:
    labels = sweep.samples[0].scene.points.y
    blank = np.zeros(len(labels), np.uint8)
    styles = np.array([blank if one is None else point_styles(one) for one in solutions]).T
    count = len(labels)
    if count <= 12:
        rows, ticks = np.arange(count), linear_axis(0.5, count + 0.5, most=4, least_step=1).ticks
    else:  # like rows together, so that hundreds of them read as bands
        negatives = float(np.sum(labels < 0))
        rows = np.lexsort((styles.mean(axis=1), labels))
        ticks = ((negatives / 2, "−1"), ((negatives + count) / 2, "+1"))
    colors = tuple((style.color, FILL_OPACITY[style.fill]) for style in POINT_STYLES)
    levels = (styles[rows] * (255 // (len(colors) - 1))).astype(np.uint8)
    y = Axis(0.5, count + 0.5, ticks=ticks)
    half = (sweep.course.length - 1) / (len(solutions) - 1) / 2
    image = Image(
        (-half, sweep.course.length - 1 + half),
        (y.low, y.high),
        levels,
        colors,
        id="point",
        ids=rows,
    )
    title = "Each point: solid is bounded, faint is free, blank is α = 0"
    return Chart(Panel("strips", title, x, y, [image]), lambda _: title)


def _counts(sweep: Sweep, solutions: list[Solution | None], x: Axis) -> Chart:
    bounded = np.nan_to_num(_series(solutions, lambda one: tally(one)[2]))
    support = np.nan_to_num(_series(solutions, lambda one: sum(tally(one)[1:])))
    places = np.pad(list(sweep.samples), 1, "edge")
    marks = [
        Lines(places, np.pad(counts, 1), "muted", 1, fill=opacity)
        for counts, opacity in ((support, FILL_OPACITY["light"]), (bounded, 0.85))
    ]
    y = linear_axis(0, 1.05 * max(support.max(), 1), most=3, least_step=1)

    def title(solution: Solution) -> str:
        return ", ".join(
            f"{count} {name}"
            for count, name in zip(tally(solution)[::-1], CATEGORIES[::-1], strict=True)
        )

    return Chart(Panel("counts", "How many in each category", x, y, marks), title)


def _widths(sweep: Sweep, solutions: list[Solution | None], x: Axis) -> Chart:
    widths = _series(solutions, lambda one: one.margin_width or np.nan)
    known = widths[np.isfinite(widths)]
    y = log_axis(known.min() / 1.5, known.max() * 1.5, most=3) if len(known) else Axis(0, 1)

    def title(solution: Solution) -> str:
        width = solution.margin_width
        return "No margin: indefinite" if width is None else f"Margin 2/‖w‖ = {number(width)}"

    marks = [Lines(list(sweep.samples), np.log10(widths))]
    return Chart(Panel("width", "Margin", x, y, marks, wide=False), title)


def _errors(sweep: Sweep, solutions: list[Solution | None], x: Axis) -> Chart:
    seen = 100 * _series(solutions, training_error)
    positions, unseen = sweep.held_out()
    top = np.nanmax([*seen, *(100 * unseen), 10])
    marks: list[Mark] = [Lines(list(sweep.samples), seen)]
    if np.isfinite(unseen).any():
        marks.append(Lines(positions, 100 * unseen, "muted", dash="dashed"))
    panel = Panel(
        "errors",
        "Training error, %",
        x,
        linear_axis(-0.07 * top, 1.45 * top, most=3),
        marks,
        wide=False,
    )

    def nearest_held_out(solution: Solution, position: float) -> list[Mark]:
        if not np.isfinite(unseen).any():
            return []
        nearest = np.where(np.isfinite(unseen), np.abs(positions - position), np.inf).argmin()
        place, error = [positions[nearest]], 100 * unseen[nearest]
        words = Labels([x.high / 2], [1.2 * top], [f"held out {error:.0f}%"], "muted", "centre")
        return [Dots(place, [error], 3.5, (Style("muted"),)), words]

    return Chart(
        panel,
        lambda one: f"Training error {number(100 * training_error(one), 3)}%",
        nearest_held_out,
    )
