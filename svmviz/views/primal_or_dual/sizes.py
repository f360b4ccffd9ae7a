"""A map of problems by n and d, and what each side of the chosen one would hold."""

import math

import numpy as np

from svmviz.analysis.sizes import MEMORY, MOST_GRAM_ROWS, Sizes
from svmviz.data.scene import Scene
from svmviz.views.axes import log_axis
from svmviz.views.cells import box
from svmviz.views.marks import Dots, Labels, Lines, Mark, xy
from svmviz.views.notation import HANDLE
from svmviz.views.notes import Notes
from svmviz.views.numbers import counted, number
from svmviz.views.picture import Panel, Picture
from svmviz.views.theme import Style

LARGEST = 1e8
ADVICE = {
    "tall": (
        "Solve the primal",
        "w is shorter than α, and a loss term can stand in for the slacks and constraints. "
        "Use `LinearSVC(dual=False)`, or `SGDClassifier` when a few passes are all you can afford.",
    ),
    "wide": (
        "Solve the dual",
        "α is no longer than w, and its constraints are a box and one equation. Use "
        "`LinearSVC(dual=True)`, which keeps w beside α and never builds K, or `SVC`.",
    ),
    "few": (
        "Solve the dual",
        "With a kernel, w may have infinitely many entries, but α still has n. Use `SVC`.",
    ),
    "many": (
        "Approximate the kernel, then solve the primal",
        "`SVC` would have to compute rows of K again and again. Random Fourier features give a "
        "w of a length you choose.",
    ),
}


def memory(size: float) -> str:
    units = ("bytes", "kB", "MB", "GB", "TB", "PB")
    power = min(int(math.log10(max(size, 1)) // 3), len(units) - 1)
    return f"{number(size / 1000**power, 3)} {units[power]}"


def sizes_picture(scene: Scene, sizes: Sizes) -> Picture:
    x = log_axis(0.5, 2 * LARGEST, "n points", most=9)
    y = log_axis(0.5, 2 * LARGEST, "d features", most=9)
    wall, here = math.log10(MOST_GRAM_ROWS), xy(np.log10([[sizes.n, sizes.d]]))
    gram = f"K: {memory(sizes.gram_bytes)}"
    marks: list[Mark] = [Labels(*here, [gram], "accent", gap=15, bold=True)]
    if sizes.linear:
        dual = np.array([[x.low, y.low], [x.high, y.high], [x.low, y.high], [x.low, y.low]])
        names = Labels([2, 6.4], [6.6, 3], ["wide: the dual", "tall: the primal"], bold=True)
    else:
        dual = box((x.low, wall), (y.low, y.high))
        names = Labels([2, 6.4], [6.6, 6.6], ["the dual", "approximate k"], bold=True)
    marks = [
        Lines(*xy(dual), "muted", 1.5, fill=0.16),
        Lines([wall, wall], [y.low, y.high], "muted", dash="dashed"),
        *marks,
        names,
        Labels([wall], [7.8], [f"K passes {memory(MEMORY)}"], "muted", "right"),
    ]
    if len(scene.points):
        own = xy(np.log10([[len(scene.points), 1 if scene.points.on_a_line else 2]]))
        marks += [Dots(*own, 6), Labels(*own, ["your scene"], gap=9)]
    marks.append(Dots(*here, 11, (HANDLE,), id="size", drag=True))
    words = [f"{counted(len(scene.points), 'point')} in your scene", f"n = {sizes.n:,}"]
    return Picture(
        [Panel("sizes", "", x, y, marks, square=True, open=True)],
        " · ".join([*words, f"d = {sizes.d:,}"]),
        f"{ADVICE[sizes.shape][0]}. Drag the diamond: when does that change?",
        [(HANDLE, "a problem"), (Style("muted", "square", "light"), "the dual is the choice")],
    )


def sizes_notes(sizes: Sizes) -> Notes:
    def count(value: int) -> str:
        return f"{value:,}".replace(",", "{,}")

    w = rf"d + 1 = {count(sizes.primal_unknowns)}" if sizes.linear else r"\dim \varphi + 1"
    slacks = rf"\text{{ and {sizes.slacks:,} slacks}}" * (not sizes.hard)
    bounds = f"{'n' if sizes.hard else '2n'} = {count(sizes.inequalities)}"
    lines = [
        rf"\textbf{{Primal }} \text{{unknowns: }} {w} \allowbreak {slacks}",
        rf"\quad \text{{constraints: }} {bounds}",
        rf"\textbf{{Dual }} \text{{unknowns: }} n = {count(sizes.n)}",
        rf"\quad \text{{bounds: }} {bounds} \allowbreak \text{{ and one equation}}",
        rf"\text{{Gram matrix: }} 8 n^2 = \text{{{memory(sizes.gram_bytes)}}}",
        rf"\text{{the points: }} 8 n d = \text{{{memory(sizes.data_bytes)}}}",
    ]
    verdict, why = ADVICE[sizes.shape]
    caution = (
        "This is a rule of thumb. No single big-O holds: time also depends on C, the tolerance, "
        "sparsity and how many points become support vectors."
    )
    return Notes(lines, f"{why}\n\n{caution}", verdict)
