"""Many models of the same points: one for each kernel, and a map of them over C and γ."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from svmviz.analysis.errors import HELD_OUT_SHARE, LEAST_PER_CLASS, wrong_count
from svmviz.analysis.outcome import Outcome
from svmviz.analysis.settings_map import CS, SettingsMap
from svmviz.core import Floats, NotSeparableError
from svmviz.data.scene import Scene
from svmviz.data.window import Window
from svmviz.views.axes import Axis
from svmviz.views.bare_plane import bare
from svmviz.views.cells import box, cell_axis, cell_frame, cell_labels, shades
from svmviz.views.formulas import GENERAL_PAIR, kernel_formula
from svmviz.views.marks import Dots, Labels, Lines, Mark, xy
from svmviz.views.notes import Notes
from svmviz.views.numbers import counted, number, tex
from svmviz.views.picture import Panel, Picture
from svmviz.views.plane import legend, plane, point_tips
from svmviz.views.sentences import scene_words, summary
from svmviz.views.solved import outcome_plane

SMALL_DOTS = 0.65


def compare_picture(scene: Scene, window: Window, outcomes: Sequence[Outcome]) -> Picture:
    words, shown = scene_words(scene), len(outcomes[0].scene.points)
    whole = shown == len(scene.points)
    if not whole:
        words.append(f"compared on a sample of {shown}")
    return Picture(
        [_candidate(one, window, one.scene.kernel == scene.kernel, whole) for one in outcomes],
        " · ".join(words),
        "The same points and the same C. Only k differs. Click a picture to use its kernel.",
        legend(scene.points, categories=False),
        share=0.245,
    )


def _candidate(outcome: Outcome, window: Window, chosen: bool, editable: bool) -> Panel:
    scene, solution = outcome.scene, outcome.solution
    title = scene.kernel.title
    if solution is None:
        verdict = "not separable" if isinstance(outcome.error, NotSeparableError) else "not solved"
    else:
        wrong = wrong_count(solution)
        support = int(np.count_nonzero(solution.alpha))
        verdict = f"{counted(support, 'support vector')}, {wrong} wrong"
        title += "" if solution.convex else " (indefinite)"
    drawn = plane(scene.points, window, solution, editable=editable)
    marks = [
        replace(mark, size=SMALL_DOTS * mark.size) if isinstance(mark, Dots) else mark
        for mark in bare(drawn).marks
    ]
    if chosen:
        marks.append(Lines(*xy(box(window.x, window.y)), "accent", 8))
    # A blank tick keeps room under the panel for its label.
    x, y = Axis(*window.x, verdict), Axis(*window.y)
    return Panel(scene.kernel.name, title, x, y, marks, square=True, wide=False, open=True)


def compare_notes(outcomes: Sequence[Outcome]) -> Notes:
    kernels = [outcome.scene.kernel for outcome in outcomes]
    named = [rf"{{\text{{{one.title}: }} {kernel_formula(one, GENERAL_PAIR)}}}" for one in kernels]
    words = (
        "One solver, four tables of k(x, z). Only the linear kernel leaves a w to read off. "
        "With an indefinite matrix, α meets the KKT conditions but may not be the best."
    )
    return Notes([r", \quad \allowbreak ".join(named[k : k + 2]) for k in (0, 2)], words)


def map_picture(outcome: Outcome, window: Window, found: SettingsMap) -> Picture:
    scene, solution = outcome.scene, outcome.solution
    cell = found.cell_of(scene)
    support = _table("support", "Support vectors", found, found.support, cell, number)
    errors = _table("errors", "Held-out error, %", found, 100 * found.errors, cell, "{:.0f}".format)
    if np.isnan(found.errors).all():
        text = f"needs {LEAST_PER_CLASS} points of each class"
        errors = replace(errors, marks=[Labels([3], [3], [text], "muted", "centre")])
    words = summary(outcome)
    if found.count < len(scene.points):
        words += f" · mapped on a sample of {found.count}"
    return Picture(
        [bare(outcome_plane(outcome, window)), support, errors],
        words,
        "The RBF kernel at every C and γ. Click a cell to load it. Where does it overfit?",
        legend(scene.points, categories=False),
        tips=point_tips(solution) if solution else None,
        share=0.32,
    )


def _table(
    name: str,
    title: str,
    found: SettingsMap,
    values: Floats,
    cell: tuple[int, int] | None,
    write: Callable[[float], str],
) -> Panel:
    texts = [["–" if np.isnan(value) else write(value) for value in row] for row in values]
    marks: list[Mark] = [shades(values), cell_labels(texts), *([cell_frame(*cell)] if cell else [])]
    x = cell_axis([number(C).replace("0000", "0k").replace("000", "k") for C in CS], "C")
    y = cell_axis([number(gamma) for gamma in found.gammas], "γ")
    return Panel(name, title, x, y, marks, square=True, wide=False, open=True)


def map_notes(scene: Scene, found: SettingsMap) -> Notes:
    lines = [rf"k(x, z) = \exp(-\gamma {GENERAL_PAIR['distance']}), \quad 0 \le \alpha_i \le C"]

    def line(name: str, row: int, column: int) -> str:
        support, error = found.support[row, column], found.errors[row, column]
        text = rf"\text{{{name}: }} C = {tex(CS[column])},\; \gamma = {tex(found.gammas[row])}"
        if not np.isnan(support):
            text += rf" \;\to\; {support:.0f} \text{{ support vectors}}"
        return text if np.isnan(error) else rf"{text},\; {100 * error:.0f}\%"

    if cell := found.cell_of(scene):
        lines.append(line("loaded", *cell))
    if not np.isnan(found.errors).all():
        best = np.lexsort((found.support.ravel(), found.errors.ravel()))[0]
        lines.append(line("least error", *divmod(int(best), len(CS))))
    words = (
        "A larger C usually means fewer support vectors, not more. The error is on "
        f"{HELD_OUT_SHARE:.0%} of the points, left out of a second fit. It is one split, so small "
        "differences are noise."
    )
    return Notes(lines, words)
