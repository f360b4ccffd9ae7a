"""The numbers a lesson may quote, and the claims it may make about them.

A fact is written `name`, `name 3` or `name @ C=0.5`: its name, a point's number where it needs one,
and changes to the card's link.
"""

import math
import re
from collections.abc import Callable, Mapping
from urllib.parse import parse_qsl

import numpy as np

from svmviz.analysis.errors import wrong_count
from svmviz.analysis.outcome import attempt
from svmviz.core import Floats, NotSeparableError, Solution, SvmError, Trace, c_path, smo
from svmviz.data.link import from_query, one_of
from svmviz.data.scene import Scene
from svmviz.views.numbers import number, simple_fraction

Value = float | Floats
FACT = re.compile(r"\s*(\w+)(?:\s+(\d{1,5}))?\s*(?:@\s*(\S+)\s*)?", re.ASCII)
PLACEHOLDER = re.compile(r"\{\{([^{}]*)\}\}")
RELATIONS: dict[str, Callable[[Value, Value], bool]] = {
    "=": lambda a, b: np.shape(a) == np.shape(b) and np.allclose(a, b, rtol=1e-6, atol=1e-9),
    "<": lambda a, b: bool(np.all(np.less(a, b - 1e-9))),
    ">": lambda a, b: bool(np.all(np.greater(a, b + 1e-9))),
}


def _solved(scene: Scene) -> Solution:
    outcome = attempt(scene)
    if outcome.solution is None:
        raise outcome.error or SvmError("the scene needs points of both classes")
    return outcome.solution


def _run(scene: Scene) -> Trace:
    return smo(scene.points.X, scene.points.y, scene.C, scene.kernel)


def _known(value: Value | None, lack: str) -> Value:
    if value is None:
        raise SvmError(lack)
    return value


def _dual_coef(solution: Solution) -> Floats:
    """As scikit-learn orders it: the support vectors of class −1, then those of +1."""
    return np.concatenate([solution.coefs[solution.coefs < 0], solution.coefs[solution.coefs > 0]])


def _separable(scene: Scene) -> bool:
    return not isinstance(attempt(scene.with_setting("C", math.inf)).error, NotSeparableError)


def _of_solution(read: Callable[[Solution], Value]) -> Callable[[Scene], Value]:
    return lambda scene: read(_solved(scene))


FACTS: dict[str, Callable[[Scene], Value]] = {
    "points": lambda scene: len(scene.points),
    "C": lambda scene: scene.C,
    "separable": _separable,
    "steps": lambda scene: len(_run(scene)) - 1,
    "smo_support": lambda scene: int(np.count_nonzero(_run(scene)[-1].alpha)),
    "smo_W": lambda scene: _run(scene)[-1].dual_objective,
    "breakpoints": lambda scene: c_path(scene.points.X, scene.points.y, scene.kernel).breakpoints,
    "alpha": _of_solution(lambda one: one.alpha),
    "yf": _of_solution(lambda one: one.margins),
    "slack": _of_solution(lambda one: one.slack),
    "dual_coef": _of_solution(_dual_coef),
    "w": _of_solution(lambda one: _known(one.w, "only the linear kernel has a w")),
    "b": _of_solution(lambda one: one.b),
    "b_interval": _of_solution(lambda one: np.array(one.b_interval)),
    "W": _of_solution(lambda one: one.dual_objective),
    "P": _of_solution(lambda one: one.primal_objective),
    "margin": _of_solution(lambda one: _known(one.margin_width, "the kernel is indefinite")),
    "support": _of_solution(lambda one: int(np.count_nonzero(one.alpha))),
    "free": _of_solution(lambda one: int(np.count_nonzero(one.categories == "free"))),
    "bounded": _of_solution(lambda one: int(np.count_nonzero(one.categories == "bounded"))),
    "wrong": _of_solution(wrong_count),
    "unique": _of_solution(lambda one: one.unique),
    "convex": _of_solution(lambda one: one.convex),
}


def value_of(fact: str, query: Mapping[str, str]) -> Value:
    """A fact, or a plain number, for the scene in this link."""
    if re.fullmatch(r"\s*-?\d+(\.\d+)?\s*", fact):
        return float(fact)
    try:
        if not (parts := FACT.fullmatch(fact)):
            raise SvmError("write a fact like margin, alpha 3 or W @ C=0.5")
        name, item, changes = parts[1], parts[2], dict(parse_qsl(parts[3] or ""))
        opened = from_query({**query, **changes})
        if opened.ignored or opened.rest.keys() & changes:
            raise SvmError("what follows @ is not part of a scene's link")
        value = FACTS[one_of(FACTS, name)](opened.scene)
        if item and not (np.ndim(value) and 1 <= int(item) <= np.size(value)):
            raise SvmError(f"{name} has no entry {item}")
    except SvmError as error:
        raise SvmError(f"“{fact.strip()[:60]}”: {str(error).rstrip('.')}") from error
    return float(np.asarray(value)[int(item) - 1]) if item else value


def written(value: Value) -> str:
    if np.ndim(value):
        return f"({', '.join(written(part) for part in np.asarray(value).tolist())})"
    fraction = simple_fraction(float(value))
    return str(fraction).replace("-", "−") if fraction else number(float(value), noise=1e-12)


def fill(text: str, query: Mapping[str, str]) -> str:
    """The text with each {{fact}} replaced by what the solver finds."""
    return PLACEHOLDER.sub(lambda match: written(value_of(match[1], query)), text)


def check_claim(claim: str, query: Mapping[str, str]) -> None:
    parts = re.split(r" ([=<>]) ", claim)
    if len(parts) != 3:
        raise SvmError(f"“{claim[:60]}”: a claim is two facts with =, < or > between spaces")
    left, right = (value_of(side, query) for side in parts[::2])
    comparable = np.shape(left) == np.shape(right) or 0 in (np.ndim(left), np.ndim(right))
    if not (comparable and RELATIONS[parts[1]](left, right)):
        found = f"{written(left)[:40]} and {written(right)[:40]}"
        raise SvmError(f"the claim “{claim[:60]}” is false: the solver finds {found}")
