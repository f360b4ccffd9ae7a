"""The Gram matrix, the two points behind one of its cells, and its eigenvalues."""

from dataclasses import dataclass, replace

import numpy as np

from svmviz.analysis.gram_matrix import GramMatrix, rotation
from svmviz.analysis.outcome import Outcome
from svmviz.data.scene import Scene
from svmviz.data.window import Window
from svmviz.views import formulas
from svmviz.views.axes import linear_axis
from svmviz.views.bare_plane import numbered
from svmviz.views.cells import cell_axis, cell_frame, cell_labels, shades
from svmviz.views.marks import Bars, Labels, Lines, Mark, xy
from svmviz.views.multipliers import alpha_bars
from svmviz.views.notes import Notes
from svmviz.views.numbers import number, operand, sub, tex
from svmviz.views.picture import Panel, Picture
from svmviz.views.plane import legend, plane, point_tips, rings
from svmviz.views.sentences import scene_words
from svmviz.views.theme import Style, class_color

MOST_NUMBERED, MOST_TICKED, MOST_EIGENVALUES = 8, 16, 12


@dataclass(frozen=True)
class Turn:
    """The scene turned by `degrees`, and the largest change that made in K and in α."""

    outcome: Outcome
    degrees: float
    in_K: float
    in_alpha: float | None


def gram_picture(
    turn: Turn, window: Window, gram: GramMatrix, pair: tuple[int, int], original: Scene
) -> Picture:
    scene, solution = turn.outcome.scene, turn.outcome.solution
    points, (i, j) = scene.points, pair
    if turn.degrees:
        window = _following(original, turn.degrees)
    drawn = plane(points, window, solution, [Lines(*xy(points.X[[i, j]]), "accent", 2.5)])
    drawn = replace(numbered(drawn, points, sorted({i, j})).plus(rings(points, pair)), wide=False)
    value = number(float(scene.kernel(points.X[i], points.X[j])[0, 0]), noise=_noise(gram))
    cell = f"k(x{sub(i)}, x{sub(j)}) = {value}"
    caption = f"The dual sees the points only through this table. Pick a cell: {cell}."
    if turn.degrees:
        caption = f"Turned by {number(turn.degrees)}°. Largest change in K: {number(turn.in_K)}"
        caption += "." if turn.in_alpha is None else f". In α: {number(turn.in_alpha)}."
    words = [*scene_words(scene), cell]
    if len(gram.rows) < len(points):
        words.append(f"the matrix shows a sample of {len(gram.rows)}")
    shading = [(Style("accent", "square"), "k > 0"), (Style("muted", "square"), "k < 0")]
    return Picture(
        [_matrix(scene, gram, pair), drawn, _spectrum(gram), _multipliers(turn.outcome)],
        " · ".join(words),
        caption,
        [*legend(points, categories=False), *shading],
        tips=point_tips(solution) if solution else None,
        share=0.35,
    )


def _noise(gram: GramMatrix) -> float:
    return 1e-13 * float(np.abs(gram.K).max())


def _following(scene: Scene, degrees: float) -> Window:
    """A window that travels with the points and holds them at any angle."""
    X = scene.points.X
    centre = Window.around(X).centre
    radius = np.linalg.norm(X - centre, axis=1).max() * (0.85 if len(X) <= 12 else 0.7)
    return Window.around(centre @ rotation(degrees) + np.outer([-1, 1], [radius, radius]))


def _matrix(scene: Scene, gram: GramMatrix, pair: tuple[int, int]) -> Panel:
    """Drawn as matrices are written, with the first row on top."""
    count, labels = len(gram.rows), scene.points.y[gram.rows]
    names = [str(row + 1) if count <= MOST_TICKED else "" for row in gram.rows]
    marks: list[Mark] = [shades(gram.K[::-1])]
    x, y, strip = cell_axis(names), cell_axis(names[::-1]), 0.02 * count
    x, y = replace(x, low=x.low - 2 * strip), replace(y, high=y.high + 2 * strip)
    split = float((labels > 0).sum()) - 0.5
    for label, span in ((1, np.array([-0.5, split])), (-1, np.array([split, count - 0.5]))):
        marks += [
            Lines(span, [y.high - strip] * 2, class_color(label), 7),
            Lines([x.low + strip] * 2, count - 1 - span, class_color(label), 7),
        ]
    marks += [
        Lines([split] * 2, [y.low, y.high], width=1),
        Lines([x.low, x.high], [count - 1 - split] * 2, width=1),
    ]
    if set(pair) <= set(gram.rows.tolist()):
        row, column = (gram.rows.tolist().index(one) for one in pair)
        marks.append(cell_frame(count - 1 - row, column, max(0.5, count / 70)))
    if count <= MOST_NUMBERED and 0.1 < np.abs(gram.K).max() < 9_999:
        marks.append(cell_labels([[_brief(value) for value in row] for row in gram.K[::-1]]))
    return Panel("gram", "Gram matrix K, by class", x, y, marks, square=True, open=True)


def _brief(value: float) -> str:
    """As many decimals as fit a cell, or none for a whole number."""
    whole = abs(value - round(value)) < 1e-9 or abs(value) >= 10
    return (
        number(round(value))
        if whole
        else f"{value:.{2 if abs(value) < 1 else 1}f}".replace("-", "−")
    )


def _spectrum(gram: GramMatrix) -> Panel:
    values, title = gram.eigenvalues, "Eigenvalues of K"
    if len(values) > MOST_EIGENVALUES:
        values = np.sort(values[np.argsort(-np.abs(values))[:MOST_EIGENVALUES]])[::-1]
        title += f", {MOST_EIGENVALUES} largest in size"
    low, high = min(values.min(), 0), max(values.max(), 0)
    span = (high - low) or 1
    x = linear_axis(0.4, len(values) + 0.6, most=6, least_step=1)
    styles, negative = (Style("accent"), Style("muted")), (values < 0).astype(np.uint8)
    below = int((gram.eigenvalues < 0).sum())
    kept = gram.eigenvalues[gram.eigenvalues > 0]
    # Eigenvalues that fade gradually into rounding do not show the true rank.
    rank = f"rank {'≥ ' * bool(kept.min(initial=high) < 1e-8 * high)}{len(kept)}"
    verdict = f"{below} below 0" if below else rank
    marks: list[Mark] = [
        Bars(np.arange(1, len(values) + 1), values, styles, negative),
        Labels([x.high], [low + 0.9 * span], [verdict], side="left", bold=True),
    ]
    y = linear_axis(low - 0.07 * span, high + 0.1 * span, most=4)
    return Panel("spectrum", title, x, y, marks, wide=False)


def _multipliers(outcome: Outcome) -> Panel:
    panel = alpha_bars(outcome.solution) if outcome.solution else _no_bars()
    return replace(panel, wide=False)


def _no_bars() -> Panel:
    blank = [Labels([0], [0], ["no α to show"], "muted", "centre")]
    return Panel("bars", "α of each point", cell_axis([""]), cell_axis([""]), blank)


def gram_notes(scene: Scene, gram: GramMatrix, pair: tuple[int, int]) -> Notes:
    (i, j), kernel = pair, scene.kernel
    x, z = scene.points.X[[i, j]]
    names, noise = (f"x_{{{i + 1}}}", f"x_{{{j + 1}}}"), 1e-13 * np.abs([x, z]).max()
    first, second = ([operand(tex(part, noise=noise)) for part in point] for point in (x, z))
    if "$distance" in kernel.formula:
        measure, amount = rf"\lVert {names[0]} - {names[1]} \rVert^2", float((x - z) @ (x - z))
        working = " + ".join(f"({a} - {b})^2" for a, b in zip(first, second, strict=True))
    else:
        measure, amount = rf"{names[0]} \cdot {names[1]}", float(x @ z)
        working = " + ".join(rf"{a} \cdot {b}" for a, b in zip(first, second, strict=True))
    inner = tex(amount, noise=noise * np.abs([x, z]).max())
    value = tex(float(kernel(x, z)[0, 0]), noise=_noise(gram))
    filled = formulas.kernel_formula(
        kernel, dict.fromkeys(("dot", "distance"), rf"\cdot {operand(inner)}")
    )
    filled = measure if kernel.is_dot_product else filled.replace(r"\, \cdot", r" \cdot")
    lines = [
        f"{measure} = {working} = {inner}",
        rf"K_{{{i + 1},{j + 1}}} = k({', '.join(names)}) = {filled} = "
        + formulas.colored("accent", value),
    ]
    words = "Turning about the origin keeps every dot product and distance, so K and α stay. "
    if gram.eigenvalues.min() < 0:
        words = (
            f"An eigenvalue of {number(gram.eigenvalues.min())} makes K indefinite: it is no "
            "table of dot products, and KKT no longer proves a maximum. Turning keeps K, but the "
            "solver may then settle on another α."
        )
    elif len(gram.rows) < len(scene.points):
        words += "A valid kernel never has a negative eigenvalue, and this sample has none."
    else:
        words += "No eigenvalue is negative, so K is a table of dot products in some space."
    return Notes(lines, words)
