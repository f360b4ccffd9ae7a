"""Endless small problems whose answers are simple fractions, and the marking of them."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

import numpy as np

from svmviz.analysis.outcome import attempt
from svmviz.core import Floats, Linear, Solution
from svmviz.data.points import Points
from svmviz.data.scene import Scene
from svmviz.lessons.challenges import Verdict
from svmviz.lessons.facts import written
from svmviz.views.numbers import sub

GRID = 5
CHOICES_OF_C = (math.inf, math.inf, 1.0, 0.5, 0.25)
LARGEST_DENOMINATOR = 9
EXACT = 1e-9
# 0.33 is taken to mean 1/3.
ROUNDING = 0.0051


@lru_cache(maxsize=256)
def practice_scene(seed: int) -> Scene:
    random = np.random.RandomState(seed)
    count, C = random.randint(3, 6), float(random.choice(CHOICES_OF_C))
    y = np.where(np.arange(count) < (count + 1) // 2, 1.0, -1.0)
    while True:  # about one draw in four will do
        X = np.column_stack(np.divmod(random.permutation(GRID**2)[:count], GRID)).astype(float)
        scene = Scene(Points(X, y), Linear(), C)
        solution = attempt(scene).solution
        if solution and _is_simple(solution):
            return scene


def _is_simple(solution: Solution) -> bool:
    if solution.w is None or solution.margin_width == math.inf:
        return False
    numbers = np.array([*solution.alpha, *solution.w, solution.b])
    on_paper = int(np.count_nonzero(solution.alpha)) <= 3
    return on_paper and np.allclose(_nearest_simple(numbers), numbers, rtol=0, atol=EXACT)


def _nearest_simple(values: Floats) -> Floats:
    return np.array([float(Fraction(v).limit_denominator(LARGEST_DENOMINATOR)) for v in values])


def mark(scene: Scene, entered: Sequence[float]) -> Verdict:
    """Judge every α, then w₁, w₂ and b, by the KKT conditions, so any optimal answer passes."""
    typed = np.array(entered, dtype=float)
    simple = _nearest_simple(typed)
    meant = np.where(np.abs(simple - typed) <= ROUNDING, simple, typed)
    if fault := _broken_condition(scene, typed) and _broken_condition(scene, meant):
        return Verdict(False, fault)
    return Verdict(True, "Right: every KKT condition holds, so this is optimal.")


def _broken_condition(scene: Scene, answer: Floats) -> str:
    X, y, C = scene.points.X, scene.points.y, scene.C
    alpha, w, b = answer[:-3], answer[-3:-1], answer[-1]
    for row in np.flatnonzero((alpha < -EXACT) | (alpha > C + EXACT)).tolist():
        side = "below 0" if alpha[row] < 0 else "above C"
        return f"The box 0 ≤ α ≤ C is broken: α{sub(row)} = {written(alpha[row])} is {side}."
    if abs(alpha @ y) > EXACT:
        return f"Σαy must be 0, but yours is {written(alpha @ y)}."
    if np.abs((alpha * y) @ X - w).max() > EXACT:
        return f"Stationarity is broken: your α give w = Σαyx = {written((alpha * y) @ X)}."
    for row, reach in enumerate(y * (X @ w + b)):
        found = f"point {row + 1} has α = {written(alpha[row])} and y·f = {written(reach)}"
        if reach < 1 - EXACT and scene.hard:
            return f"A constraint is broken: {found}, but a hard margin needs y·f ≥ 1."
        if reach < 1 - EXACT and alpha[row] < C - EXACT:
            return f"Complementary slackness is broken: {found}, but slack needs α = C."
        if reach > 1 + EXACT and alpha[row] > EXACT:
            return f"Complementary slackness is broken: {found}, but beyond the margin α is 0."
    return ""
