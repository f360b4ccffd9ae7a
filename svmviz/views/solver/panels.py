"""The panels of one SMO step: the box, the parabola, and the climb of W towards P."""

import numpy as np

from svmviz.core import Floats, Move, Problem, Solution, Trace
from svmviz.data.window import round_step
from svmviz.views.axes import Axis, height_axis, linear_axis
from svmviz.views.marks import Dots, Labels, Lines, Mark, xy
from svmviz.views.numbers import number, sub
from svmviz.views.picture import Panel
from svmviz.views.solver.words import is_clipped
from svmviz.views.theme import Style

START, TOP, END = Style(fill="none"), Style("muted", "diamond", "none"), Style("accent")
BOX_TITLE, PARABOLA_TITLE = "The box, and Σαy = 0", "Gain in W along the line"
# In a box this many times larger than the pair's α the move would not be seen, so it is cut short.
MOST_ROOM = 4
CURVE_SAMPLES = 40


def box(move: Move, problem: Problem, made: bool = True) -> Panel:
    """The square 0 ≤ α ≤ C, crossed by the line on which Σαy stays 0."""
    C, start = problem.C, np.array(move.before)
    heading = problem.y[[move.i, move.j]] * [1, -1]
    reach = max(*move.after, start.sum())
    near = round_step(reach) if reach > 0 else min(C, 1.0)
    shortened = MOST_ROOM * near < C
    side = 1.6 * near if shortened else C

    def line(*ts: float) -> tuple[Floats, Floats]:
        return xy(start + np.outer(np.clip(ts, -3 * side, 3 * side), heading))

    wall = side if np.isfinite(C) else 3 * side
    to_walls = np.sort(np.array([-start, wall - start]) * heading, axis=0)
    marks: list[Mark] = [
        Lines([0, wall, wall, 0, 0], [0, 0, wall, wall, 0], width=1.5, fill=0.05),
        Lines(*line(-np.inf, np.inf), "muted", 1.5, "dotted"),
        Lines(*line(to_walls[0].max(), to_walls[1].min()), "muted", 3),
    ]
    named = {0.0: "0"} | ({near: number(near)} if shortened else {})
    ticks = tuple((named | ({side: "C"} if np.isfinite(C) else {})).items())
    if shortened and np.isfinite(C):
        cut = 1.3 * near
        marks.append(Lines([-side, cut, cut], [cut, cut, -side], "paper", 7))
    if made and is_clipped(move):
        marks.append(Lines(*line(move.length, move.unclipped), "accent", dash="dashed"))
        marks.append(Dots(*line(move.unclipped), 5, (TOP,)))
    marks.append(Dots(*line(0), 5, (START,)))
    if made:
        marks += [Lines(*line(0, move.length), "accent", 4), Dots(*line(move.length), 5, (END,))]
    x, y = (Axis(-0.15 * side, 1.15 * side, f"α{sub(row)}", ticks) for row in (move.i, move.j))
    title = "The box (cut short), Σαy = 0" if shortened else BOX_TITLE
    return Panel(
        "box", title if np.isfinite(C) else "No ceiling, and Σαy = 0", x, y, marks, True, False
    )


def parabola(move: Move, made: bool = True) -> Panel:
    """The gain in W along that line, thick where the box allows it."""

    def gain(t: Floats) -> Floats:
        return move.slope * t - move.curvature * t**2 / 2

    peaked = 0 < move.unclipped < np.inf
    span = (move.unclipped if peaked else 0.7 * move.length) or 1.0
    ts = np.linspace(-0.35 * span, 2.2 * span, 41)
    allowed = np.clip(ts, *move.room)
    height = max(gain(np.clip(ts, 0, None)).max(), 0) or np.abs(gain(ts)).max() or 1.0
    marks: list[Mark] = [
        Lines(ts, gain(ts), "muted", 1.5, "dotted"),
        Lines(allowed, gain(allowed), width=3),
        Dots([0], [0], 5, (START,)),
    ]
    if made and peaked and is_clipped(move):
        top = np.array([move.unclipped])
        marks += [
            Dots(top, gain(top), 5, (TOP,)),
            Labels(top, gain(top), ["unclipped"], "muted", gap=8),
        ]
    if made:
        end = ([move.length], [move.gain])
        marks += [
            Dots(*end, 6, (END,)),
            Labels(*end, [f"t = {number(move.length)}"], "accent", gap=8),
        ]
    x = linear_axis(ts[0], ts[-1], "t", most=3)
    y = linear_axis(-0.5 * height, 1.4 * height, most=3)
    return Panel("parabola", PARABOLA_TITLE, x, y, marks, wide=False)


def awaiting_pair() -> list[Panel]:
    unit, words = Axis(0, 1), [Labels([0.5], [0.5], ["pick two points"], "muted", "centre")]
    return [
        Panel("box", BOX_TITLE, unit, unit, words, square=True, wide=False),
        Panel("parabola", PARABOLA_TITLE, unit, unit, words, wide=False),
    ]


def climb_backdrop(trace: Trace, convex: bool) -> Panel:
    """W and P over the whole run."""
    last = len(trace) - 1
    # Closer together at the start, where most of the climb is.
    steps = np.unique((last * np.linspace(0, 1, CURVE_SAMPLES) ** 2).round().astype(int))
    floor = trace.dual_objectives[steps]
    top = (2 if convex and trace.status != "unbounded" else 1) * floor.max() or 1.0
    marks: list[Mark] = [Lines(steps, floor, "accent", 2.5)]
    if convex:
        ceiling = np.array([trace[step].solution.primal_objective for step in steps.tolist()])
        marks.append(Lines(steps, np.minimum(ceiling, 1.3 * top), "muted"))
    x = linear_axis(-0.04 * max(last, 1), 1.04 * max(last, 1), "step", most=4, least_step=1)
    title = "W climbs to meet P" if convex and trace.status != "unbounded" else "W climbs"
    return Panel("climb", title, x, height_axis(top), marks, wide=False)


def climb_marks(backdrop: Panel, step: int, solution: Solution, convex: bool) -> list[Mark]:
    W = solution.dual_objective
    marks: list[Mark] = [
        Dots([step], [W], 5, (END,)),
        Labels([step], [W], [f"W = {number(W)}"], "accent", "below", 7, bold=True),
    ]
    if convex:
        P = solution.primal_objective
        shown = min(P, 0.85 * backdrop.y.high)
        if shown == P:
            marks.append(Dots([step], [P], 5, (Style("muted", "diamond"),)))
        marks.append(
            Labels(
                [step], [shown], [f"{'↑ ' if shown < P else ''}P = {number(P)}"], gap=7, bold=True
            )
        )
    return marks
