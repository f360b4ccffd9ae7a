"""A small problem solved in full, as Markdown with LaTeX."""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from svmviz.core import Floats, Problem, Solution, SvmError, Trace, smo, solve
from svmviz.data.points import PLAIN_CLASSES, PLAIN_FEATURES, Points
from svmviz.data.scene import Scene
from svmviz.views import formulas
from svmviz.views.numbers import counted, tex
from svmviz.views.sentences import INDEFINITE, scene_words
from svmviz.views.solver import words as smo_words
from svmviz.views.table import point_table

MOST_POINTS = 12
MOST_STEPS = 40
RULE = "most violating"


def worked_solution(scene: Scene) -> str:
    """Raises `SvmError` past MOST_POINTS points, or where the scene has no solution."""
    points = scene.points
    if len(points) > MOST_POINTS:
        raise SvmError(
            f"A worked solution takes at most {MOST_POINTS} points, and this scene has "
            f"{len(points):,}. Delete some, or choose a smaller preset."
        )
    exact = solve(points.X, points.y, scene.C, scene.kernel)
    trace = smo(points.X, points.y, scene.C, scene.kernel, RULE, max_steps=MOST_STEPS)
    # Where SMO ends at another optimum, the reader's own arithmetic has led to that one.
    answer = trace[-1].solution if smo_words.other_alpha(trace, exact) else exact
    gram = scene.kernel(points.X, points.X)
    sections = {
        "The data": _data(scene),
        "The Gram matrix": _gram(exact.problem, gram),
        "The dual": _dual(exact.problem, gram),
        "SMO, step by step": _steps(trace, exact),
        "From α to the model": _model(answer),
        "The KKT check": _check(answer),
    }
    blocks = (
        block
        for place, (title, body) in enumerate(sections.items(), 1)
        for block in (f"### {place}. {title}", *body)
    )
    return "\n\n".join(blocks) + "\n"


def by_hand(scene: Scene) -> str:
    """The short way on paper: guess the categories, solve their equations, check the guess."""
    solution = solve(scene.points.X, scene.points.y, scene.C, scene.kernel)
    y, gram = scene.points.y, scene.kernel(scene.points.X, scene.points.X)
    support = np.flatnonzero(solution.alpha)
    names = [rf"\alpha_{{{row + 1}}}" for row in support]
    equations = [
        f"{name} &= {tex(scene.C)}"
        if solution.categories[row] == "bounded"
        else f"b {_sum((y * gram[row])[support], names, '+ ')} &= {y[row]:g}"
        for row, name in zip(support, names, strict=True)
    ]
    system = r" \\ ".join([*equations, f"{_sum(y[support], names)} &= 0"])
    guess = ", ".join(f"point {row + 1} is {solution.categories[row]}" for row in support)
    reaches = formulas.vector(solution.margins, solution.tolerance)
    blocks = [
        "#### By hand",
        f"Guess that {guess}, and any other α is 0. A bounded α is C, a free point has f(x) = y, "
        "and Σαy = 0. With the dot products filled in:",
        _display(rf"\begin{{aligned}} {system} \end{{aligned}}"),
        "Solve these, and build the model:",
        *_model(solution),
        f"Last, check the guess. The points have $y f = {reaches}$: at least 1 where α = 0, and at "
        "most 1 where α = C. Had that failed, we would guess again.",
    ]
    return "\n\n".join(blocks)


def _data(scene: Scene) -> list[str]:
    points = scene.points
    rows = (
        (str(row + 1), f"${formulas.vector(place)}$", f"${label:+.0f}$")
        for row, (place, label) in enumerate(zip(points.X, points.y, strict=True))
    )
    return [
        ", ".join(scene_words(scene)) + ".",
        *_names(points),
        _table(("$i$", "$x_i$", "$y_i$"), rows),
    ]


def _names(points: Points) -> list[str]:
    sentences = []
    if points.feature_names != PLAIN_FEATURES:
        first, second = (_verbatim(name) if name else "0" for name in points.feature_names)
        sentences.append(f"The coordinates are {first} and {second}.")
    if points.class_names != PLAIN_CLASSES:
        negative, positive = map(_verbatim, points.class_names)
        sentences.append(f"Class +1 is {positive} and class −1 is {negative}.")
    return sentences


def _gram(problem: Problem, gram: Floats) -> list[str]:
    noise = 1e-12 * np.abs(gram).max()
    rows = " \\\\\n".join(" & ".join(tex(value, noise=noise) for value in row) for row in gram)
    # An array, because LaTeX's matrix environments stop at ten columns.
    array = rf"\begin{{array}}{{{'r' * len(gram)}}}" + f"\n{rows}\n" + r"\end{array}"
    return [
        "The points enter the dual only through $K_{ij} = k(x_i, x_j)$.",
        _display(f"k(x, z) = {formulas.kernel_formula(problem.kernel)}"),
        _display(rf"K = \left({array}\right)"),
    ]


def _dual(problem: Problem, gram: Floats) -> list[str]:
    alphas = [rf"\alpha_{{{row + 1}}}" for row in range(len(gram))]
    signed = gram * np.outer(problem.y, problem.y)
    # The double sum meets each pair twice and each square once.
    factors = -np.triu(signed) + np.diag(signed.diagonal()) / 2
    factors[np.abs(factors) <= 1e-12 * np.abs(gram).max()] = 0
    lines = [_sum(np.ones(len(alphas)), alphas)] + [
        _sum(row, [f"{mine}^2" if other == mine else mine + other for other in alphas], "{}+ ")
        for mine, row in zip(alphas, factors, strict=True)
        if row.any()
    ]
    general = r"\sum_i \alpha_i - \tfrac12 \sum_{i,j} \alpha_i \alpha_j y_i y_j K_{ij}"
    written = rf"W(\alpha) = {{}}& {general} \\" + "\n= {}& " + " \\\\\n& ".join(lines)
    box = rf"0 \le \alpha_i \le {tex(problem.C)}" if np.isfinite(problem.C) else r"\alpha_i \ge 0"
    return [
        "Maximise",
        _display(f"\\begin{{aligned}}\n{written}\n\\end{{aligned}}"),
        f"subject to ${box}$ for every $i$, and",
        _display(f"{_sum(problem.y, alphas)} = 0"),
    ]


def _sum(factors: Floats, terms: Sequence[str], opening: str = "") -> str:
    """Σ factor · term, without its zeros and ones. `opening` goes before a positive first term."""
    parts = [
        ("- " if factor < 0 else "+ ")
        + ("" if tex(abs(factor)) == "1" else tex(abs(factor)))
        + term
        for factor, term in zip(factors.tolist(), terms, strict=True)
        if factor
    ]
    text = " ".join(parts)
    return opening + text[2:] if text.startswith("+") else "{}" + text


def _steps(trace: Trace, exact: Solution) -> list[str]:
    blocks = [
        r"Start from $\alpha = 0$. Point $i$ would lie on its margin if $b$ were "
        r"$b_i = y_i - \sum_j \alpha_j y_j K_{ij}$. Each step takes the highest $b_i$ whose "
        r"$\alpha_i y_i$ can rise and the lowest $b_j$ whose $\alpha_j y_j$ can fall, and moves "
        r"them by the same amount $t$. Along that line $W$ is a parabola with slope $b_i - b_j$ "
        r"and curvature $K_{ii} + K_{jj} - 2 K_{ij}$."
    ]
    for count, step in enumerate(trace):
        if move := step.move:
            sums = (
                re.sub(" {2,}", ", ", line) for line in smo_words.arithmetic(move, trace.problem)
            )
            state = rf"$\alpha = {formulas.vector(step.alpha)}$, $W = {tex(step.dual_objective)}$"
            blocks.append(f"**Step {count}.** {smo_words.move_sentence(move, trace.problem, RULE)}")
            blocks.append("\n".join(f"- {line}" for line in (*sums, state)))
    if trace.status == "converged":
        return [*blocks, f"{smo_words.ending(trace)} {smo_words.other_alpha(trace, exact)}".strip()]
    shown = counted(len(trace) - 1, "step")
    return [*blocks, f"SMO has not converged after these {shown}. An exact solver gives the rest."]


def _model(solution: Solution) -> list[str]:
    alpha = rf"\alpha = {formulas.vector(solution.alpha)}"
    lines = (
        alpha,
        formulas.weights(solution, MOST_POINTS),
        formulas.intercept(solution, MOST_POINTS),
    )
    return [*map(_display, lines), r"Predict $+1$ where $f(x) \ge 0$, and $-1$ elsewhere."]


def _check(solution: Solution) -> list[str]:
    columns = {"$i$": np.arange(1, len(solution.alpha) + 1), **point_table(solution)}
    del columns["αy"]
    cells = (
        [
            value if isinstance(value, str) else f"${tex(value)}$"
            for value in np.asarray(column).tolist()
        ]
        for column in columns.values()
    )
    verdict = "α is feasible and complementary slackness holds at every point, so α is optimal."
    return [
        _table(list(columns), zip(*cells, strict=True)),
        *map(_display, (formulas.balance(solution), *formulas.objectives(solution))),
        verdict if solution.convex else INDEFINITE,
    ]


def _display(latex: str) -> str:
    # The pages' colours are in a notation that LaTeX itself rejects.
    uncoloured = re.sub(r"\\textcolor\{#\w+\}", "", latex)
    return f"$$\n{uncoloured}\n$$"


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["--:"] * len(heads), *rows))


def _verbatim(name: str) -> str:
    """A code span, inside which no dialect of Markdown reads markup or mathematics."""
    fence = "`" * (max(map(len, re.findall("`+", name)), default=0) + 1)
    return f"{fence} {' '.join(name.split())} {fence}"
