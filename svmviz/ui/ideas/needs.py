"""What an idea asks of a scene. A need returns what is lacking, or None."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from svmviz.core import KERNELS
from svmviz.data.scene import Scene
from svmviz.ui.workbench import Workbench
from svmviz.views.sentences import remark


@dataclass(frozen=True)
class Lack:
    """`offers` are scenes that would do, by the label of their button."""

    reason: str
    offers: Mapping[str, Scene] = field(default_factory=dict)


Need = Callable[[Workbench], Lack | None]


def both_classes(bench: Workbench) -> Lack | None:
    return None if bench.scene.has_both_classes else Lack(remark(bench.outcome()))


def solved(bench: Workbench) -> Lack | None:
    outcome = bench.outcome()
    return None if outcome.solution else Lack(remark(outcome))


def convex(bench: Workbench) -> Lack | None:
    solution = bench.outcome().solution
    if solution is None or solution.convex:
        return solved(bench)
    return Lack(
        "This kernel matrix is indefinite: there is no w and no primal, so the argument fails.",
        _with_kernel(bench.scene, "rbf"),
    )


def a_boundary(bench: Workbench) -> Lack | None:
    outcome = bench.outcome()
    if outcome.solution and outcome.solution.margin_width == math.inf:
        return Lack(remark(outcome))
    return convex(bench)


def kernel(name: str, why: str) -> Need:
    def need(bench: Workbench) -> Lack | None:
        if bench.scene.kernel.name == name or not bench.scene.has_both_classes:
            return both_classes(bench)
        reason = f"{why}, so it needs the {KERNELS[name].title} kernel."
        return Lack(reason, _with_kernel(bench.scene, name))

    return need


def _with_kernel(scene: Scene, name: str) -> dict[str, Scene]:
    return {f"Try my points with {KERNELS[name].title}": scene.with_kernel(name)}
