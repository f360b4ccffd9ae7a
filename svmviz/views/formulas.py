"""Formulas in LaTeX with a solution's own numbers in them."""

from collections.abc import Iterable
from string import Template

import numpy as np

from svmviz.core import Floats, Kernel, Solution
from svmviz.views.numbers import operand, tex
from svmviz.views.sentences import b_is_interval
from svmviz.views.theme import PALETTES, Color, class_color

# Longer sums show their first terms and say how many there are.
MOST_TERMS = 4
GENERAL_PAIR = {"dot": r"x \cdot z", "distance": r"\lVert x - z \rVert^2"}


def colored(color: Color, latex: str) -> str:
    return rf"\textcolor{{{PALETTES['light'][color]}}}{{{latex}}}"


def vector(parts: Floats, noise: float = 0.0) -> str:
    return rf"({', '.join(tex(part, noise=noise) for part in parts)})"


def signed_sum(terms: Iterable[tuple[float, str]], count: int) -> str:
    """The first (label, term) pairs of `count`, each with its label's sign and colour."""
    signed = [
        ("{}-" if label < 0 else "{}+" if place else "") + colored(class_color(label), term)
        for place, (label, term) in enumerate(terms)
    ]
    more = rf" + \cdots \text{{ ({count} terms)}}" if count > len(signed) else ""
    return " ".join(signed).removeprefix("{}") + more if signed else "0"


def kernel_formula(kernel: Kernel, pair: dict[str, str] = GENERAL_PAIR) -> str:
    """k with its parameters filled in, and `pair` standing for the two points."""
    settings = {name: operand(tex(value)) for name, value in kernel.parameters.items()}
    return Template(kernel.formula).substitute(settings | pair)


def weights(solution: Solution, most: int = MOST_TERMS) -> str:
    """w from α or, where a kernel leaves no w to read off, f from α."""
    X, y, alpha = solution.problem.X, solution.problem.y, solution.alpha
    rows, count = np.flatnonzero(alpha)[:most], int(np.count_nonzero(alpha))
    if solution.w is None:
        terms = ((y[i], rf"{tex(alpha[i])}\,k(x_{{{i + 1}}}, x)") for i in rows)
        return rf"f(x) = \sum_i \alpha_i y_i\, k(x_i, x) + b = {signed_sum(terms, count)} + b"
    terms = ((y[i], rf"{tex(alpha[i])} \cdot {vector(X[i])}") for i in rows)
    w = np.zeros_like(solution.w) if solution.margin_width == np.inf else solution.w
    result = vector(w, noise=1e-12 * np.abs(w).max())
    return rf"w = \sum_i \alpha_i y_i x_i = {signed_sum(terms, count)} = {result}"


def intercept(solution: Solution, most: int = MOST_TERMS - 1) -> str:
    y, noise = solution.problem.y, solution.tolerance
    b, free = tex(solution.b, noise=noise), solution.free
    if len(free) == 0:
        low, high = (tex(end, noise=noise) for end in solution.b_interval)
        if b_is_interval(solution):
            return rf"\text{{no free vector: }} b \in [{low}, {high}], \text{{ midpoint }} b = {b}"
        return rf"\text{{no free vector, but the KKT conditions leave only }} b = {b}"
    reached = (
        r"w \cdot x_i" if solution.w is not None else r"\textstyle\sum_j \alpha_j y_j k(x_j, x_i)"
    )
    asked = [
        colored(
            class_color(y[i]),
            f"{y[i]:.0f} - {operand(tex(solution.f[i] - solution.b, noise=noise))}",
        )
        for i in free[:most]
    ]
    listed = r",\; ".join(asked + [r"\ldots"] * (len(free) > len(asked)))
    mean = r"\operatorname{mean}"
    rule = rf"\underset{{i \text{{ free}}}}{{{mean}}} \left(y_i - {reached}\right)"
    return f"b = {rule} = {mean}({listed}) = {b}"


def balance(solution: Solution) -> str:
    y, alpha = solution.problem.y, solution.alpha
    terms = ((label, tex(alpha[y == label].sum())) for label in (1, -1))
    total = tex(float(alpha @ y), noise=1e-9 * alpha.sum())
    return rf"\sum_i \alpha_i y_i = {signed_sum(terms, 2)} = {total}"


def objectives(solution: Solution) -> list[str]:
    """W and, where they mean something, P and the gap."""
    W, half = solution.dual_objective, solution.norm_squared / 2
    noise = 1e-12 * abs(W)
    quadratic = r"\tfrac12 \lVert w \rVert^2"
    if not solution.convex:
        quadratic = r"\tfrac12 \sum_{i,j} \alpha_i \alpha_j y_i y_j k_{ij}"
        half = solution.alpha.sum() - W
    numbers = f"{tex(solution.alpha.sum())} - {operand(tex(half, noise=noise))}"
    dual = rf"W = \sum_i \alpha_i - {quadratic} = {numbers} = {tex(W)}"
    if not solution.convex:
        return [dual]
    P, C = solution.primal_objective, solution.problem.C
    primal = rf"P = {quadratic} = {tex(P)}"
    if np.isfinite(C):
        slack = tex(solution.slack.sum())
        numbers = rf"{tex(half, noise=noise)} + {tex(C)} \cdot {slack}"
        primal = rf"P = {quadratic} + C \sum_i \xi_i = {numbers} = {tex(P)}"
    return [dual, primal, rf"\text{{gap}} = P - W = {tex(solution.gap, digits=2, noise=noise)}"]
