"""The boundary that random features give, over the exact one."""

from dataclasses import dataclass, replace

import numpy as np

from svmviz.analysis.fourier import COUNTS, Fit, Waves
from svmviz.core import Floats, Solution
from svmviz.data.scene import Scene
from svmviz.data.window import Window
from svmviz.views.axes import log_axis
from svmviz.views.boundary import boundary, grid_of
from svmviz.views.field import tint
from svmviz.views.formulas import colored, kernel_formula
from svmviz.views.marks import Dots, Labels, Lines, Mark
from svmviz.views.notation import HANDLE
from svmviz.views.notes import Notes
from svmviz.views.numbers import number, tex
from svmviz.views.picture import Panel, Picture
from svmviz.views.plane import legend, plane
from svmviz.views.sentences import scene_words
from svmviz.views.theme import Style

PAIR = {"distance": r"\lVert x - x' \rVert^2"}


@dataclass(frozen=True)
class Imitation:
    """`fitted` is None where the waves' features allow no hard margin."""

    sampled: Scene
    exact: Solution
    waves: Waves
    fitted: Fit | None
    errors: Floats

    @property
    def count(self) -> int:
        return 2 * len(self.waves.frequencies)


def fourier_picture(scene: Scene, window: Window, imitation: Imitation) -> Picture:
    points, grid, count = imitation.sampled.points, grid_of(window), imitation.count
    exact = imitation.exact.decision_grid(*grid)
    under: list[Mark] = [
        tint(exact, window),
        replace(boundary(exact, window, "ink"), dash="dashed"),
    ]
    caption = f"No hard margin separates the classes in these {count:,} features. Raise D."
    if imitation.fitted:
        f = imitation.waves.decision_grid(imitation.fitted, *grid)
        under.append(boundary(f, window, "accent"))
        miss = number(float(np.abs(imitation.fitted.f - imitation.exact.f).mean()), 2)
        caption = (
            f"A linear SVM on {count:,} random features misses the exact f at the points by "
            f"{miss} on average.{' Raise D.' * (count < COUNTS[-1])}"
        )
    panel = plane(points, window, under=under)
    words = [*scene_words(scene), f"D = {count}"]
    if len(points) < len(scene.points):
        words.append(f"fitted to a sample of {len(points)}")
    keys = [(Style("accent", "square"), "features"), (Style("ink", "square"), "exact (dashed)")]
    return Picture(
        [panel, _errors(imitation)],
        " · ".join(words),
        caption,
        [*legend(points, categories=False), *keys],
        share=0.48,
    )


def _errors(imitation: Imitation) -> Panel:
    errors, counts = np.maximum(imitation.errors, 1e-16), np.log10(COUNTS)
    heights, at = np.log10(errors), COUNTS.index(imitation.count)
    guide = (heights + counts / 2).mean() - counts / 2
    marks: list[Mark] = [
        Lines(counts, guide, "muted", dash="dashed"),
        Lines(counts, heights, "accent", 3),
        Dots(counts[[at]], heights[[at]], 9, (HANDLE,)),
        Labels(counts[[at]], heights[[at]], [number(errors[at], 2)], "accent", gap=14, bold=True),
        Labels(counts[[-2]], guide[[-2]], ["∝ 1/√D"], "muted", "below", 16),
    ]
    x = log_axis(0.7 * COUNTS[0], 1.4 * COUNTS[-1], "D")
    y = log_axis(errors.min() / 2.5, 2.5 * errors.max())
    return Panel("errors", "Typical error of z(x)·z(x′) as a stand-in for k", x, y, marks)


def fourier_notes(imitation: Imitation) -> Notes:
    problem, count = imitation.exact.problem, imitation.count
    K = problem.kernel(problem.X[0], problem.X[1:])[0]
    j = 1 + int(np.abs(K - 0.5).argmin())  # a pair neither alike nor unrelated
    first, second = imitation.waves.features(problem.X[[0, j]])
    gamma = problem.kernel.parameters["gamma"]
    lines = [
        rf"z(x) = \sqrt{{2/{count}}}\; (\cos \omega_m \cdot x,\; \sin \omega_m \cdot x)"
        rf"_{{m \le {count // 2}}}, \quad \omega_m \sim \mathcal{{N}}(0, {tex(2 * gamma)}\, I)",
        rf"z(x) \cdot z(x') \approx {kernel_formula(problem.kernel, PAIR)}",
        rf"\text{{for one pair: }} {colored('accent', tex(float(first @ second)))}"
        rf" \approx {tex(K[j - 1])}",
    ]
    words = (
        f"The kernel's w has infinitely many entries; this one has {count:,}, however many "
        "points there are. So the primal can be solved, with no Gram matrix. Far from the points "
        "f is nearly flat, so the boundary settles there last."
    )
    return Notes(lines, words)
