"""A run of SMO as a film, one frame to a step."""

from dataclasses import replace

import numpy as np

from svmviz.core import Solution, Trace
from svmviz.data.scene import Scene
from svmviz.data.window import Window
from svmviz.views.marks import Dots, Labels, xy
from svmviz.views.multipliers import alpha_bars, alpha_top
from svmviz.views.numbers import counted, number, sub
from svmviz.views.picture import Film, Panel, Picture
from svmviz.views.plane import MOST_LABELS, dot_size, legend, plane, point_tips, rings
from svmviz.views.sentences import scene_words
from svmviz.views.solver.panels import awaiting_pair, box, climb_backdrop, climb_marks, parabola
from svmviz.views.solver.words import BY_HAND, arithmetic, ending, move_sentence, other_alpha
from svmviz.views.theme import RING, Style

VIOLATOR = Style("ink", "cross")
SHARE = 0.47
OPENING = "Every α starts at 0. Σαy must stay 0, so they move two at a time."
LEGEND_OF_STEP = ((RING, "the pair"), (VIOLATOR, "violates KKT"))
# A run plays in about this many seconds, at no less than a readable step a second.
SECONDS = 20


def smo_film(
    scene: Scene,
    window: Window,
    trace: Trace,
    rule: str,
    exact: Solution | None = None,
    picked: int | None = None,
) -> Film:
    """`exact` is what Explore shows. `picked` is the first of a pair being chosen by hand."""
    last, final = len(trace) - 1, trace[-1].solution
    convex = (exact or final).convex
    climb = climb_backdrop(trace, convex)
    top = alpha_top(scene.C, final.alpha.max(), headroom=4)
    closing = (ending(trace), other_alpha(trace, exact))

    def frame(position: float) -> Picture:
        index = int(position)
        step = trace[index]
        solution, move = step.solution, step.move
        done = index == last and trace.status == "converged"
        ringed = [picked] if picked is not None and index == last else list(step.pair or ())
        if move:
            caption, lines = (
                move_sentence(move, trace.problem, rule),
                arithmetic(move, trace.problem),
            )
            step_panels = [box(move, trace.problem), parabola(move)]
        else:
            caption, lines, step_panels = _opening(trace, rule)
        if index == last and picked is not None:
            caption = f"Point {picked + 1} is picked. Now pick its partner."
        elif index == last and move:
            caption = " ".join(closing) if closing[1] else f"{caption} {closing[0]}"
        violators = np.zeros_like(solution.violators) if done else solution.violators
        panels = [
            _plane(scene, window, solution, ringed, np.flatnonzero(violators).tolist(), done),
            *step_panels,
            replace(alpha_bars(solution, max(top, solution.alpha.max())), wide=False).plus(
                Dots(np.add(ringed, 1), solution.alpha[ringed], 5, (Style("accent"),))
            ),
            replace(climb, marks=climb_marks(climb, index, solution, convex)),
        ]
        state = "converged" if done else f"{counted(violators.sum(), 'violator')} of KKT"
        if index == last and trace.status not in ("converged", "waiting"):
            state = f"not converged ({trace.status})"
        count, *settings = scene_words(scene)
        parts = [
            count,
            f"step {index} of {last}",
            *settings,
            f"W = {number(solution.dual_objective)}",
        ]
        entries = [*legend(scene.points), *LEGEND_OF_STEP]
        summary = " · ".join([*parts, state])
        return Picture(panels, summary, caption, entries, lines, point_tips(solution), SHARE)

    nbytes = 200 * len(trace) + 2_000 * len(scene.points)
    return Film(len(trace), frame, min(max(last / SECONDS, 0.8), 60), [climb], nbytes=nbytes)


def smo_poster(scene: Scene, window: Window, first_step: Trace, rule: str) -> Picture:
    """The first frame, to look at while the rest of the run is worked out."""
    film = smo_film(scene, window, first_step, rule)
    picture = film.frame(0)
    return replace(picture, summary=picture.summary.replace(f" of {film.length - 1} ", " ", 1))


def _opening(trace: Trace, rule: str) -> tuple[str, list[str], list[Panel]]:
    lines = [
        "Each point asks for the b that puts it on its margin:",
        "bᵢ = yᵢ − Σ α y k(x, xᵢ).",
        "",
    ]
    coming = trace[1].move if len(trace) > 1 else None
    if coming is None or rule == BY_HAND:
        return f"{OPENING} Click two points to move their α.", lines, awaiting_pair()
    panels = [box(coming, trace.problem, made=False), parabola(coming, made=False)]
    return f"{OPENING} Which pair would you move first?", lines, panels


def _plane(
    scene: Scene,
    window: Window,
    solution: Solution,
    pair: list[int],
    violators: list[int],
    done: bool,
) -> Panel:
    points, size = scene.points, dot_size(len(scene.points))
    corner = points.X[violators] + window.size * (size + 5) / 480 * [1, -1]
    panel = plane(points, window, solution, settled=done).plus(
        Dots(*xy(corner), max(0.55 * size, 2.5), (VIOLATOR,)), rings(points, pair)
    )
    if len(points) <= MOST_LABELS:
        return panel
    names = [f"α{sub(row)}" for row in pair]
    return panel.plus(
        Labels(*xy(points.X[pair]), names, "accent", "below", 2 * size + 8, bold=True)
    )
