"""From the primal to the dual in six steps, with the optimum's own numbers in each."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from svmviz.core import Solution
from svmviz.data.scene import Scene
from svmviz.data.window import Window
from svmviz.views import formulas
from svmviz.views.field import field_marks, weight_marks
from svmviz.views.notation import HALF, SUM
from svmviz.views.notes import Notes
from svmviz.views.numbers import counted, tex
from svmviz.views.picture import Picture
from svmviz.views.plane import MOST_LABELS, legend, plane, point_tips, rings
from svmviz.views.sentences import scene_words


@dataclass(frozen=True)
class Terms:
    """What the steps share. With a kernel, φ(x) stands wherever x did."""

    solution: Solution

    @property
    def soft(self) -> bool:
        return bool(np.isfinite(self.solution.problem.C))

    @property
    def x(self) -> str:
        return "x_i" if self.solution.w is not None else r"\varphi(x_i)"

    def if_soft(self, text: str) -> str:
        return text if self.soft else ""


def _primal(terms: Terms) -> Notes:
    solution, soft = terms.solution, terms.if_soft
    unknowns, cost = "w, b" + soft(r", \xi"), soft(rf" + C {SUM} \xi_i")
    allowance = soft(r" - \xi_i, \quad \xi_i \ge 0")
    words = "A short w is a wide margin, 2/‖w‖ across. "
    words += soft("A point may fall short by ξ, at C a unit.") or "No point may enter it."
    if solution.w is None:
        words += " φ is the kernel's feature map, and w lives in its space."
    lines = [
        rf"\min_{{{unknowns}}} \; P = {HALF}{cost}",
        rf"\text{{with }} y_i (w \cdot {terms.x} + b) \ge 1{allowance}",
        formulas.objectives(solution)[1],
    ]
    return Notes(lines, words)


def _lagrangian(terms: Terms) -> Notes:
    solution, soft = terms.solution, terms.if_soft
    cost, slack, pledge = soft(rf" + C {SUM} \xi_i"), soft(r" + \xi_i"), r"\mu_i \xi_i"
    surplus = solution.margins - 1 + solution.slack
    noise = solution.tolerance * solution.alpha.sum()
    parts = [float(solution.alpha @ surplus)]
    if terms.soft:
        parts.append(float((solution.problem.C - solution.alpha) @ solution.slack))
    P = solution.primal_objective
    taken = " - ".join(tex(part, noise=noise) for part in parts)
    lines = [
        rf"L = {HALF}{cost} - {{{SUM} \alpha_i [y_i (w \cdot {terms.x} + b) - 1{slack}]}}"
        + soft(rf" - {SUM} {pledge}"),
        r"\alpha_i \ge 0" + soft(r", \quad \mu_i \ge 0"),
        rf"\text{{at the optimum: }} L = {tex(P)} - {taken} = {tex(P - sum(parts))}",
    ]
    words = (
        "Each constraint gets a multiplier. Break one, and its multiplier can drive L to ∞. Keep "
        "them all, and the most L can be is P. So the primal is min max L; the dual swaps the two."
    )
    return Notes(lines, words)


def _stationarity(terms: Terms) -> Notes:
    solution = terms.solution
    w = formulas.weights(solution) if solution.w is not None else ""
    lines = [
        r"\partial_w L = 0 \;\Rightarrow\; " + (w or rf"w = {SUM} \alpha_i y_i {terms.x}"),
        r"\partial_b L = 0 \;\Rightarrow\; " + formulas.balance(solution),
    ]
    if terms.soft:
        lines.append(r"\partial_{\xi_i} L = 0 \;\Rightarrow\; C - \alpha_i - \mu_i = 0")
    words = (
        "Hold α still and lower L. That gives w, but no formula for b: L is linear in b, so "
        "unless Σαy = 0 it falls without bound."
    )
    return Notes(lines, words + terms.if_soft(" It is linear in each ξ too."))


def _substitution(terms: Terms) -> Notes:
    gone = terms.if_soft(rf" + {SUM} \underbrace{{(C - \alpha_i - \mu_i)}}_{{0}} \xi_i")
    lines = [
        rf"L = {HALF} - w \cdot \underbrace{{{SUM} \alpha_i y_i {terms.x}}}_{{w}}"
        rf" - b \underbrace{{{SUM} \alpha_i y_i}}_{{0}} + {SUM} \alpha_i{gone}",
        formulas.objectives(terms.solution)[0],
    ]
    return Notes(lines, "Regroup L and put the conditions in. What is left is W, in α alone.")


def _dual(terms: Terms) -> Notes:
    solution, cap = terms.solution, terms.if_soft(r" \le C")
    pair = r"x_i \cdot x_j" if solution.w is not None else "k(x_i, x_j)"
    lines = [
        rf"\max_\alpha \; W = {SUM} \alpha_i - \tfrac12 {{\textstyle\sum_{{i,j}}}}\,"
        rf" \alpha_i \alpha_j y_i y_j \, {{{pair}}}",
        rf"\text{{with }} 0 \le \alpha_i{cap}, \quad {SUM} \alpha_i y_i = 0",
        rf"W = {tex(solution.dual_objective)}, \quad P = {tex(solution.primal_objective)}",
    ]
    words = (
        "Why maximise? Every W is a floor under P, and we want the highest. Setting its gradient "
        "to zero will not find it, because of the constraints. The points enter only through dot "
        "products, which is what lets a kernel in."
    )
    return Notes(lines, words)


def _box(terms: Terms) -> Notes:
    alpha, C = terms.solution.alpha, terms.solution.problem.C
    i = int(alpha.argmax())
    if not terms.soft:
        lines = [
            r"\text{no } \xi_i \;\Rightarrow\; \text{no } \mu_i \;\Rightarrow\; \text{no ceiling}",
            rf"\max_i \alpha_i = \alpha_{{{i + 1}}} = {tex(alpha[i])}",
        ]
        words = (
            "Nothing caps α, so if the classes cannot be separated, W grows without bound and "
            "there is no classifier. Turn **Hard margin** off to see the cap appear."
        )
        return Notes(lines, words)
    left = rf"{tex(C)} - {tex(alpha[i])} = {tex(C - alpha[i])}"
    lines = [
        r"C - \alpha_i - \mu_i = 0, \quad \mu_i \ge 0 \;\Rightarrow\; \alpha_i \le C",
        rf"\mu_{{{i + 1}}} = C - \alpha_{{{i + 1}}} = {left}",
        r"\mu_i \xi_i = (C - \alpha_i)\, \xi_i = 0",
    ]
    bounded = counted(int((alpha >= C).sum()), "bounded point")
    words = (
        "α and μ share a budget of C. Only a point with α = C may have slack, though it need "
        f"not. This scene has {bounded}."
    )
    return Notes(lines, words)


# The title of each step, what the picture asks, and its notes.
STEPS: tuple[tuple[str, str, Callable[[Terms], Notes]], ...] = (
    ("The primal", "Find the widest margin. Drag a point: what does it cost?", _primal),
    ("The Lagrangian", "Each point's constraint gets an α. Which are not 0?", _lagrangian),
    (
        "Stationarity",
        "w is built from the support vectors, and the classes balance.",
        _stationarity,
    ),
    ("Substitution", "w and b drop out. Everything here follows from α.", _substitution),
    ("The dual", "The highest W equals the lowest P. Can a drag part them?", _dual),
    ("Where α ≤ C comes from", "Lower C. Which points reach the ceiling first?", _box),
)


def derivation_notes(solution: Solution, step: int) -> Notes:
    title, _, write = STEPS[step]
    return replace(write(Terms(solution)), heading=f"{step + 1}. {title}")


def derivation_picture(scene: Scene, window: Window, solution: Solution, step: int) -> Picture:
    points, (title, caption, write) = scene.points, STEPS[step]
    panel = plane(points, window, solution, editable=True)
    if write is _primal:  # there is no α yet
        panel = plane(points, window, under=field_marks(solution, window), editable=True)
        panel = panel.plus(*weight_marks(solution, window))
    bounded = np.flatnonzero(solution.alpha >= scene.C).tolist()
    if write is _box and len(bounded) <= MOST_LABELS:
        panel = panel.plus(rings(points, bounded))
    return Picture(
        [replace(panel, open=False)],
        " · ".join([*scene_words(scene), f"step {step + 1} of {len(STEPS)}: {title}"]),
        caption,
        legend(points, categories=write is not _primal),
        tips=point_tips(solution),
    )
